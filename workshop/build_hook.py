"""Compiles the translations, and puts the project's other folders inside the wheel."""

from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # polib rather than msgfmt, which teachers' laptops do not have.
        for catalogue in root.glob("workshop/locale/*/LC_MESSAGES/*.po"):
            polib.pofile(str(catalogue)).save_as_mofile(str(catalogue.with_suffix(".mo")))
        if version != "editable":
            for folder in ("templates", "static", "fixtures", "docs"):
                build_data["force_include"][str(root / folder)] = f"workshop/{folder}"
