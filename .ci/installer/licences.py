"""Gathers the licences of all that the installer carries, and says where the source is.

Usage: licences.py CONDA_ENVIRONMENT PACKAGES UNPACKED_DEBIAN_PACKAGES OUTPUT
"""

import json
import shutil
import sys
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path

UNUSED_CONDA_PACKAGES = {"pip", "setuptools", "wheel", "packaging", "tk", "ucrt", "vcomp14"}
# The wheels lack these texts, so they come from the Debian packages that .ci/windows unpacks.
TEXTS = {
    "GPL-2.txt": "common-licenses/GPL-2",
    "GPL-3.txt": "common-licenses/GPL-3",
    "LGPL-3.txt": "common-licenses/LGPL-3",
    "GCC.txt": "doc/gcc-mingw-w64-base/copyright",
    "MinGW-w64.txt": "doc/mingw-w64-common/copyright",
    "OFL.txt": "doc/fonts-linuxlibertine/copyright",
    "GUST.txt": "doc/fonts-lmodern/copyright",
    "DejaVu.txt": "doc/fonts-dejavu-core/copyright",
}
NOTICE = """\
astrodixit is installed with the programs and fonts below, each under its own
licence. The licences of Python and its libraries are in this folder. Those of
the Python packages are in ..\\Lib\\site-packages, in each one's .dist-info folder.

typst holds these fonts. Their files are at https://github.com/typst/typst-assets

Libertinus Serif: OFL.txt
  Copyright 2012-2024 The Libertinus Project Authors
  Source: https://github.com/alerque/libertinus
New Computer Modern, New Computer Modern Math: GUST.txt, and for one face
  GPL-3.txt with the font exception and a distribution exception
  Copyright 2019-2026 Antonis Tsolomitis
  Source: https://ctan.org/pkg/newcomputermodern
DejaVu Sans Mono: DejaVu.txt
  Copyright 2003 Bitstream, Inc.
  Source: https://github.com/dejavu-fonts/dejavu-fonts

pillow-heif holds these libraries, as DLLs that you may replace.

x265: GPL-2.txt
libheif, libde265: LGPL-3.txt, which adds to GPL-3.txt
MinGW-w64 runtime: MinGW-w64.txt, and GPL-3.txt with the exception in GCC.txt

Its own notice follows, with the address of each one's source.

{bundled}

The programs are:

{programs}
"""


def conda_packages(conda: Path, folder: Path) -> Iterator[str]:
    """Copy each package's licences into the folder, and yield its line for the notice."""
    for file in sorted((conda / "conda-meta").glob("*.json")):
        part = json.loads(file.read_bytes())
        texts = Path(part["extracted_package_dir"]) / "info" / "licenses"
        if part["name"] not in UNUSED_CONDA_PACKAGES:
            if texts.is_dir():
                shutil.copytree(texts, folder / part["name"])
            yield f"{part['name']} {part['version']}: {part.get('license')}"


def python_packages(packages: Path) -> Iterator[str]:
    for each in sorted(distributions(path=[str(packages)]), key=lambda each: each.name.lower()):
        about = each.metadata
        named = [c.split(" :: ")[-1] for c in about.get_all("Classifier", []) if "License" in c]
        licence = about.get("License-Expression") or ", ".join(named) or about.get("License", "")
        yield f"{each.name} {each.version}: {licence[:60].strip()}"


def gather(conda: Path, packages: Path, debian: Path, folder: Path) -> None:
    folder.mkdir()
    for name, source in TEXTS.items():
        shutil.copy(debian / "usr" / "share" / source, folder / name)
    [bundled] = packages.glob("pillow_heif-*.dist-info/licenses/LICENSES_bundled.txt")
    programs = "\n".join([*conda_packages(conda, folder), *python_packages(packages)])
    notice = NOTICE.format(bundled=bundled.read_text("utf-8").strip(), programs=programs)
    (folder / "README.txt").write_text(notice, "utf-8", newline="\r\n")


if __name__ == "__main__":
    gather(*map(Path, sys.argv[1:]))
