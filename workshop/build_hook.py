"""Compiles the translations, and puts the project's other folders inside the wheel."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# fixtures/art draws the starter deck's pictures, and the app never runs it.
LEFT_OUT = ("art", "__pycache__")


class BuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # polib rather than msgfmt, which teachers' laptops do not have.
        for catalogue in root.glob("workshop/locale/*/LC_MESSAGES/*.po"):
            polib.pofile(str(catalogue)).save_as_mofile(str(catalogue.with_suffix(".mo")))
        if version != "editable":
            fixtures = [path for path in root.glob("fixtures/*") if path.name not in LEFT_OUT]
            for path in (root / "templates", root / "static", root / "docs", *fixtures):
                inside = path.relative_to(root).as_posix()
                build_data["force_include"][str(path)] = f"workshop/{inside}"
