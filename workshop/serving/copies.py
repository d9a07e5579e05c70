"""Automatic copies of an SQLite database, and going back to one when it is damaged."""

import shutil
import sqlite3
import threading
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from workshop.core.faults import is_damaged
from workshop.core.files import place_to_keep, written_whole
from workshop.core.write_lock import write_lock
from workshop.serving import space

KEPT = 7
NAME = "%Y-%m-%d-%H%M%S-%f-utc.sqlite3"

_copying = threading.RLock()


def database() -> Path:
    return Path(connection.settings_dict["NAME"])


def is_damaged_database() -> bool:
    """A database that has vanished counts as damaged, or the teacher would find the app empty."""
    if connection.vendor != "sqlite":
        return False
    if not (database().exists() and database().stat().st_size):
        return newest() is not None
    return not _is_sound(database())


def newest() -> Path | None:
    return max(_all(), default=None)


def made_at(copy: Path) -> datetime:
    return datetime.strptime(copy.name, NAME).replace(tzinfo=UTC)


def newest_sound() -> Path | None:
    return next(filter(_is_sound, sorted(_all(), reverse=True)), None)


def erase_deleted_text() -> None:
    """Rebuild an SQLite database's file, which keeps what was deleted, and replace its copies."""
    if connection.vendor != "sqlite":
        return
    with _copying:
        with write_lock(), connection.cursor() as cursor:  # copying only reads, so taps may go on
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        earlier = _all()
        if earlier:
            make()
        for copy in earlier:
            copy.unlink(missing_ok=True)


def make() -> None:
    """Copy the database, unless it is damaged: a bad copy must never push out a good one."""
    with _copying:  # or a copy that was begun before an erasing could outlast it
        _copy()


def _copy() -> None:
    if space.free() < 2 * database().stat().st_size + space.RESERVE:
        return
    with closing(sqlite3.connect(database())) as source, closing(sqlite3.connect("")) as copy:
        source.backup(copy)
        if copy.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("The database is damaged, so it was not copied.")
        content = copy.serialize()
    with written_whole(_folder() / timezone.now().strftime(NAME)) as file:
        file.write(content)
    for old in sorted(_all())[:-KEPT]:
        old.unlink()


def set_database_aside() -> Path:
    """Move the database's files to `backups/`. Call this only while no connection is open."""
    folder = place_to_keep("unusable")
    folder.mkdir()
    for file in database().parent.glob(f"{database().name}*"):
        file.replace(folder / file.name)
    return folder


def go_back_to(copy: Path | None) -> None:
    """Set the database aside and put the copy in its place. With no copy, the app starts empty."""
    set_database_aside()
    if copy:
        with copy.open("rb") as source, written_whole(database()) as file:
            shutil.copyfileobj(source, file)


def _is_sound(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file, timeout=20)) as opened:
            return bool(opened.execute("PRAGMA quick_check").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if is_damaged(error):
            return False
        raise


def _all() -> list[Path]:
    return list(_folder().glob("????-??-??-??????-??????-utc.sqlite3"))


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "copies"
