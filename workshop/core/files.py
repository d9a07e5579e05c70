"""Files that are there whole or not at all, and clearing up after a process that was killed."""

import os
import re
import shutil
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO

import psutil
from django.conf import settings
from django.utils import timezone

LEFTOVER = re.compile(r"astrodixit-(?P<process>\d{1,9})-\w{8}(\.part)?")
ABANDONED_SECONDS = 3600
KEPT_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-\d{6}-(?P<label>[^.]*)(\.zip)?")


@contextmanager
def written_whole(path: Path) -> Iterator[IO[bytes]]:
    """Write to a temporary file, sync it and rename it, so that a failure keeps the old file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=_own_prefix(), suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def write_whole(path: Path, content: bytes) -> None:
    with written_whole(path) as file:
        file.write(content)


@contextmanager
def file_to_send() -> Iterator[IO[bytes]]:
    """Yield a temporary file to write, which is then left at its start to be read and closed."""
    with ExitStack() as on_failure:
        file = on_failure.enter_context(tempfile.TemporaryFile())
        yield file
        file.seek(0)
        on_failure.pop_all()


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix=_own_prefix(), ignore_cleanup_errors=True)


def place_to_keep(label: str, suffix: str = "") -> Path:
    folder = Path(settings.DATA_DIR) / "backups"
    folder.mkdir(exist_ok=True)
    return folder / f"{timezone.localtime():%Y-%m-%d-%H%M%S-%f}-{label}{suffix}"


def remove_leftovers(paths: Iterable[Path]) -> None:
    """Delete those paths that are our part-files or scratch folders, if nobody uses them."""
    for path in list(paths):
        with suppress(OSError):
            if not _is_abandoned(path):
                continue
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()


def _is_abandoned(path: Path) -> bool:
    if not (ours := LEFTOVER.fullmatch(path.name)):
        return False
    # A school's processes may be in containers, which cannot see each other's.
    if not settings.HOSTED:
        return not psutil.pid_exists(int(ours["process"]))
    return time.time() - path.stat().st_mtime > ABANDONED_SECONDS


def _own_prefix() -> str:
    return f"astrodixit-{os.getpid()}-"
