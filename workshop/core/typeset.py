"""PDFs from the typst sources among the templates."""

import json
import shutil
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import typst
from django.conf import settings
from django.utils import translation

from workshop.core.files import scratch_folder


def typeset(
    source: str,
    data: Mapping[str, object],
    pictures: Mapping[str, Path | bytes] | None = None,
    *,
    tagged: bool = True,
) -> bytes:
    """Compile a source, named without its folder, in the active language.

    The source imports `data` and `sheet` from base.typ and shows a picture with
    `image(name)`. Users' text travels as JSON, so it is never read as markup.
    Tags serve screen readers, but make a long document several times larger.
    """
    job = {
        "language": (translation.get_language() or settings.LANGUAGE_CODE).partition("-")[0],
        "rtl": translation.get_language_bidi(),
        "data": data,
    }
    with scratch_folder() as scratch:
        root = Path(scratch)
        for template in (settings.ASSETS_DIR / "templates").rglob("*.typ"):
            shutil.copyfile(template, root / template.name)
        (root / "job.json").write_text(
            json.dumps(job, ensure_ascii=False, default=str), encoding="utf-8", errors="replace"
        )
        for name, picture in (pictures or {}).items():
            content = picture if isinstance(picture, bytes) else picture.read_bytes()
            (root / name).write_bytes(content)
        return typst.compile(root / source, root=root, font_paths=_fonts(), pdf_tags=tagged)


@cache
def _fonts() -> typst.Fonts:
    """Search the system's fonts once, since that takes longer than most documents do."""
    return typst.Fonts()
