"""An icon on the desktop. It starts the installed copy, so it needs no internet."""

import re
import shlex
import sys
from pathlib import Path

import platformdirs
from django.conf import settings

from games.refusal import Refusal

# -P keeps a folder that happens to be called "workshop" on the desktop from being imported.
ARGUMENTS = ("-P", "-m", "workshop")


def shortcut_file(platform: str = sys.platform) -> Path:
    suffix = {"win32": "cmd", "darwin": "command"}.get(platform, "desktop")
    return platformdirs.user_desktop_path() / f"astrodixit.{suffix}"


def has_shortcut() -> bool:
    """Say whether there is a desktop icon. The Windows installer makes its own, windowless one."""
    return shortcut_file().exists() or Path(sys.executable).with_name("uninstall.exe").exists()


def make_shortcut(platform: str = sys.platform) -> Path:
    file = shortcut_file(platform)
    if not file.parent.is_dir():
        raise Refusal("There is no desktop folder at %(folder)s.", folder=file.parent)
    write = {"win32": _batch_file, "darwin": _shell_script}.get(platform, _desktop_entry)
    file.write_bytes(write(sys.executable, str(Path(settings.DATA_DIR).resolve())).encode())
    file.chmod(0o755)
    return file


def _batch_file(python: str, data: str) -> str:
    lines = [
        "@echo off",
        "chcp 65001 >nul",  # the rest is UTF-8, for a user called Żaneta
        f'set "ASTRODIXIT_DATA={data}"',
        f'"{python}" {" ".join(ARGUMENTS)} || pause',
    ]
    return "".join(line.replace("%", "%%") + "\r\n" for line in lines)


def _shell_script(python: str, data: str) -> str:
    return f"#!/bin/sh\nexec {shlex.join(_command(python, data))}\n"


def _desktop_entry(python: str, data: str) -> str:
    # The Exec key is unescaped twice: as a value, and then as a command line.
    words = (re.sub(r'(["`$\\])', r"\\\1", word) for word in _command(python, data))
    command = " ".join(f'"{word}"' for word in words).replace("\\", "\\\\").replace("%", "%%")
    # Entries that are already on desktops name this path, so the icon stays where it is.
    icon = Path(settings.ASSETS_DIR) / "static" / "img" / "icon.png"
    return (
        "[Desktop Entry]\nType=Application\nName=astrodixit\n"
        f"Exec={command}\nIcon={icon}\nTerminal=true\n"
    )


def _command(python: str, data: str) -> list[str]:
    return ["env", f"ASTRODIXIT_DATA={data}", python, *ARGUMENTS]
