"""The installer's notice must keep up with what the locked wheels carry."""

import re
import runpy
from pathlib import Path

import typst

LICENCES = runpy.run_path(str(Path(__file__).parents[2] / ".ci" / "installer" / "licences.py"))


def test_each_bundled_font_and_library_has_its_licence_and_its_source(tmp_path):
    for source in LICENCES["TEXTS"].values():
        file = tmp_path / "usr" / "share" / source
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    folder = tmp_path / "licences"
    LICENCES["gather"](tmp_path, Path(typst.__file__).parents[1], tmp_path, folder)
    notice = (folder / "README.txt").read_text(encoding="utf-8")

    fonts = {font.family for font in typst.Fonts(include_system_fonts=False).fonts()}
    libraries = set(re.findall(r"^Name: ([^(\n]*\w)", notice, re.MULTILINE))
    assert {"x265", "libheif"} <= libraries
    for part in fonts | libraries:
        [text] = re.findall(rf"^(?:.*, )?{part}(?:, .*)?: (\S+\.txt)", notice, re.MULTILINE)
        assert (folder / text).exists(), part
    for library in ("x265", "libheif", "libde265"):
        assert re.search(rf"Source code: https://\S+/{library}/", notice)
