"""Keeps a reserve file, which is deleted so that the app can still start on a full disk."""

import math
import os
import shutil
from pathlib import Path

from django.conf import settings

from games.refusal import Refusal
from workshop.core.files import write_whole

MEGABYTE = 2**20
RESERVE = 4 * MEGABYTE
# SQLite needs a little even to read: its write-ahead log, and that log's index.
TO_START = MEGABYTE


def free() -> int:
    return shutil.disk_usage(settings.DATA_DIR).free


def is_short() -> bool:
    return free() < TO_START


def keep_reserve() -> None:
    if not _reserve().exists() and free() > 4 * RESERVE:
        write_whole(_reserve(), os.urandom(RESERVE))  # zeros might be compressed to nothing


def use_reserve_if_short() -> None:
    if is_short():
        _reserve().unlink(missing_ok=True)


def too_little(needed: int = 0) -> Refusal:
    return Refusal(
        "The disk is full, so astrodixit cannot open its data, which is safe. "
        "Free at least %(megabytes)s MB on the disk that holds %(folder)s, and start again.",
        code="disk-full",
        megabytes=math.ceil((needed + 2 * RESERVE) / MEGABYTE),
        folder=settings.DATA_DIR,
    )


def _reserve() -> Path:
    return Path(settings.DATA_DIR) / "reserve"
