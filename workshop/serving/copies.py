"""Automatic copies of an SQLite database: making them, and choosing which to keep."""

import re
import sqlite3
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.utils import timezone
from filelock import FileLock

from workshop.core.faults import database_damaged, is_damaged
from workshop.core.files import write_whole
from workshop.core.write_lock import write_lock
from workshop.decks import unused
from workshop.serving import space

MOMENT = "%Y-%m-%d-%H%M%S-%f"
# Release 1.1 gave its copies no number.
NAME = re.compile(r"(?:(?P<number>\d+)_)?(?P<moment>\d{4}-\d\d-\d\d-\d{6}-\d{6})-utc\.sqlite3")


class Copy(NamedTuple):
    """Copies are ordered by their numbers, since a laptop's clock may be wrong."""

    number: int
    made_at: datetime
    path: Path

    def open(self) -> closing[sqlite3.Connection]:
        """Open it so that SQLite neither changes it nor puts files beside it."""
        return closing(sqlite3.connect(f"{self.path.as_uri()}?immutable=1", uri=True))


# The last copy of so many periods is kept. Only periods with a copy count, so none ever expires.
KEPT: list[tuple[int, Callable[[Copy], Hashable]]] = [
    (3, lambda copy: copy.number),
    (5, lambda copy: copy.made_at.date()),
    (6, lambda copy: copy.made_at.isocalendar()[:2]),
]


def database() -> Path:
    return Path(connection.settings_dict["NAME"])


def open_database() -> sqlite3.Connection:
    """Open a connection beside Django's. Where the file has gone, none is created."""
    return sqlite3.connect(f"{database().as_uri()}?mode=rw", timeout=20, uri=True)


def listed() -> list[Copy]:
    """List the copies, the newest first."""
    return sorted(filter(None, map(copy_at, _folder().glob("*.sqlite3"))), reverse=True)


def copy_at(path: Path) -> Copy | None:
    if not (name := NAME.fullmatch(path.name)):
        return None
    made_at = datetime.strptime(name["moment"], MOMENT).replace(tzinfo=UTC)
    return Copy(int(name["number"] or 0), made_at, path.absolute())


def is_sound(opened: sqlite3.Connection) -> bool:
    try:
        # Unlike `quick_check`, this compares each index with its table.
        return bool(opened.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if is_damaged(error):
            return False
        raise


def make(*, reindex: bool = False) -> bool:
    """Copy the database, and say whether the disk had room. A damaged one is refused."""
    with _turn():
        return _copy(reindex=reindex)


def erase_deleted_text() -> None:
    """Rebuild an SQLite database's file, which keeps what was deleted, and replace its copies."""
    if connection.vendor != "sqlite":
        return
    with _turn():  # or a copy that was begun before the erasing could outlast it
        with write_lock(), connection.cursor() as cursor:  # copying only reads, so taps may go on
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if earlier := listed():
            _copy()
        for copy in earlier:
            copy.path.unlink(missing_ok=True)


def empty_the_log(opened: sqlite3.Connection) -> None:
    """Move commits from the write-ahead log to the main file, which then needs no other."""
    opened.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()  # it holds up no tap


def _copy(*, reindex: bool = False) -> bool:
    if space.free() < 2 * database().stat().st_size + space.RESERVE:
        return False
    content = _checked_content(reindex=reindex)
    number = max((copy.number for copy in listed()), default=0) + 1
    write_whole(_folder() / f"{number:06}_{timezone.now():{MOMENT}}-utc.sqlite3", content)
    _prune()
    unused.delete_but(_pictures_in_copies)
    return True


def _checked_content(*, reindex: bool) -> bytes:
    try:
        with closing(open_database()) as source, closing(sqlite3.connect("")) as copy:
            source.backup(copy)
            if reindex:
                copy.execute("REINDEX")
            if not is_sound(copy):
                raise database_damaged()
            empty_the_log(source)
            return copy.serialize()
    except sqlite3.DatabaseError as error:
        if is_damaged(error) or isinstance(error, sqlite3.IntegrityError):
            raise database_damaged() from error
        raise


def _prune() -> None:
    copies, kept = listed(), set[Copy]()
    for count, period_of in KEPT:
        last_of: dict[Hashable, Copy] = {}
        for copy in copies:
            last_of.setdefault(period_of(copy), copy)
        kept.update(list(last_of.values())[:count])
    for copy in set(copies) - kept:
        copy.path.unlink()


def _pictures_in_copies() -> set[str]:
    shown: set[str] = set()
    for copy in listed():
        with suppress(sqlite3.DatabaseError), copy.open() as opened:  # a damaged one needs none
            shown.update(each for (each,) in opened.execute("SELECT picture FROM workshop_card"))
    return shown


def _turn() -> FileLock:
    """Return a lock on the copies, for threads and commands alike."""
    return FileLock(Path(settings.DATA_DIR) / "copies.lock")


def _folder() -> Path:
    return Path(settings.DATA_DIR) / "copies"
