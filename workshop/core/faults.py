"""Plain words for what the disk and the database can do wrong."""

import errno
import sqlite3

from django.db import Error as DatabaseError

from games.refusal import Refusal

DAMAGED = "damaged"
# Not every system has every name.
NO_ROOM = {getattr(errno, name, errno.ENOSPC) for name in ("ENOSPC", "EDQUOT", "EFBIG")}
POSTGRES_DISK_FULL = "53100"
# SQLite reports a full disk as an I/O error when it is the write-ahead log that cannot grow.
SQLITE_NO_ROOM = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE}


def is_disk_full(error: BaseException | None) -> bool:
    while error is not None:
        if (
            getattr(error, "errno", None) in NO_ROOM
            or getattr(error, "sqlite_errorcode", None) in SQLITE_NO_ROOM
            or getattr(error, "sqlstate", None) == POSTGRES_DISK_FULL
        ):
            return True
        error = error.__cause__ or error.__context__
    return False


def is_damaged(error: BaseException) -> bool:
    code = getattr(error.__cause__ or error, "sqlite_errorcode", None) or 0
    return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def disk_full() -> Refusal:
    return Refusal(
        "The disk is full, so this was not saved. Everything before it is safe. "
        "Free some space and try again.",
        code="disk-full",
    )


def database_damaged() -> Refusal:
    return Refusal(
        "The database is damaged. Bring back its newest automatic copy: astrodixit recover. "
        "Or bring back a backup: astrodixit restore FILE",
        code=DAMAGED,
    )


def as_refusal(error: Refusal | OSError | DatabaseError | sqlite3.Error) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if is_disk_full(error):
        return disk_full()
    if is_damaged(error):
        return database_damaged()
    if not isinstance(error, OSError):
        cause = " ".join(str(error).split())
        return Refusal("The database cannot be used: %(cause)s", cause=cause)
    if error.filename is None:
        return Refusal("Cannot read or write: %(cause)s.", cause=error.strerror or error)
    return Refusal("Cannot use %(file)s: %(cause)s.", file=error.filename, cause=error.strerror)
