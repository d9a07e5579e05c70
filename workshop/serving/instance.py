"""How a second process finds the server that is running on this data folder."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from django.conf import settings
from filelock import Timeout

from games.refusal import Refusal
from workshop.serving import data

STOPPING_SECONDS = 15


@contextmanager
def noted() -> Iterator[Callable[[str, int], None]]:
    """Yield a function that notes the server's address, so that other processes can find it."""

    def note(host: str, port: int) -> None:
        with suppress(OSError):  # a full disk must not keep the teacher from their data
            _file("process").write_text(str(os.getpid()), encoding="ascii")
            _file("listening").write_text(f"{host} {port}", encoding="ascii")

    _forget()
    try:
        yield note
    finally:
        _forget()


def address(wait_seconds: float) -> tuple[str, int]:
    deadline = time.monotonic() + wait_seconds
    while time.monotonic() < deadline:
        with suppress(OSError, ValueError):
            host, port = _file("listening").read_text(encoding="ascii").split()
            return host, int(port)
        time.sleep(0.1)
    raise Refusal("astrodixit is already starting. Try again in a moment.")


def stop() -> bool:
    """Stop the server, and say whether it was running. Every tap is already on the disk."""
    if not _file("process").exists():
        return False
    # After a power cut the file is stale, and its number may be another program's.
    with suppress(Timeout), data.lock("serve.lock"):
        return False
    with suppress(psutil.NoSuchProcess):
        psutil.Process(int(_file("process").read_text(encoding="ascii"))).terminate()
    try:
        with data.lock("serve.lock", STOPPING_SECONDS):
            return True
    except Timeout:
        raise Refusal("astrodixit did not stop. Close its window.") from None


def _forget() -> None:
    for name in ("listening", "process"):
        with suppress(OSError):
            _file(name).unlink()


def _file(name: str) -> Path:
    return Path(settings.DATA_DIR) / name
