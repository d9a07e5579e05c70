"""Puts Python and the packages together as the folder that the installer unpacks.

Usage: assemble.py CONDA_ENVIRONMENT PACKAGES OUTPUT
"""

import shutil
import sys
from pathlib import Path

from PIL import Image

# Windows 10 has the rest of the C runtime itself.
PYTHON = ("python*.exe", "python*.dll", "vcruntime140.dll", "vcruntime140_1.dll", "msvcp140.dll")
# Beside python.exe, Windows finds them without an activated environment.
LIBRARIES = (
    *("ffi-*.dll", "libbz2.dll", "libcrypto-*.dll", "libexpat.dll", "liblzma.dll"),
    *("libssl-*.dll", "sqlite3.dll", "zlib.dll"),
)
UNUSED_IN_PYTHON = (
    *("__pycache__", "site-packages", "*.pdb", "test", "_test*", "_ctypes_test*", "xxlimited*"),
    *("ensurepip", "idlelib", "lib2to3", "pydoc_data", "tkinter", "_tkinter*", "turtle*", "venv"),
)
UNUSED_IN_PACKAGES = (
    *("bin", "**/*.pyi", "**/*.po", "**/direct_url.json", "numpy/**/tests", "numpy/**/*.lib"),
    *("cv2/opencv_videoio_ffmpeg*", "cv2/data/*.xml"),
    *("django/contrib/admin/static", "django/contrib/gis"),
)


def copy_python(conda: Path, app: Path) -> None:
    for name in ("Lib", "DLLs"):
        shutil.copytree(conda / name, app / name, ignore=shutil.ignore_patterns(*UNUSED_IN_PYTHON))
    for folder, patterns in ((conda, PYTHON), (conda / "Library" / "bin", LIBRARIES)):
        for pattern in patterns:
            for file in list(folder.glob(pattern)) or sys.exit(f"Python has no {pattern}"):
                shutil.copy(file, app)


def trim(packages: Path) -> None:
    spoken = {"en", *(folder.name for folder in (packages / "workshop" / "locale").iterdir())}
    unused = [path for pattern in UNUSED_IN_PACKAGES for path in packages.glob(pattern)]
    catalogues = packages.glob("django/**/locale/*/LC_MESSAGES")
    unused += [folder for folder in catalogues if folder.parent.name not in spoken]
    for path in unused:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


if __name__ == "__main__":
    conda, installed, app = map(Path, sys.argv[1:])
    copy_python(conda, app)
    packages = Path(shutil.move(installed, app / "Lib" / "site-packages"))
    trim(packages)
    Image.open(packages / "workshop" / "static" / "img" / "icon.png").save(app / "astrodixit.ico")
