"""Finding that an SQLite database is damaged, and going back to one of its copies."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from django.contrib.sessions.models import Session as SignIn
from django.db import connection, transaction
from django.db.models import F

from games.refusal import Refusal
from workshop.core.files import place_to_keep, written_whole
from workshop.models import Session
from workshop.models.access import Handover, SignInLink
from workshop.serving import copies
from workshop.serving.copies import Copy, database

LOST_CHANGES = 1_000_000  # more than a session can have had since its copy


def has_vanished() -> bool:
    """Say whether the database has gone, although it was once copied."""
    return connection.vendor == "sqlite" and not _is_there() and bool(copies.listed())


def is_needed() -> bool:
    if connection.vendor != "sqlite" or not _is_there():
        return has_vanished()
    with closing(copies.open_database()) as opened:
        return not copies.is_sound(opened)


def is_usable(copy: Copy) -> bool:
    # To SQLite, an empty file is a sound database.
    with suppress(OSError, sqlite3.DatabaseError), copy.open() as opened:
        return copy.path.stat().st_size > 0 and copies.is_sound(opened)
    return False


def best_copy() -> Copy | None:
    """Return the newest sound copy. With none, a damaged index can still be built afresh."""
    if not (copy := _newest_usable()) and _is_there():
        with suppress(Refusal):
            copies.make(reindex=True)
        return _newest_usable()
    return copy


def go_back_to(copy: Copy | None) -> Path:
    """Put the copy, or else an empty database, in place, and return where the old one is kept.

    Call this only while no connection is open. The old write-ahead log goes too, since SQLite
    would apply it to the copy.
    """
    folder = place_to_keep("unusable")
    folder.mkdir()
    for file in database().parent.glob(f"{database().name}*"):
        file.replace(folder / file.name)
    if (newest := _newest_usable()) and newest != copy:
        shutil.copy(newest.path, folder)  # later copies will soon push it out
    if copy:
        with copy.path.open("rb") as source, written_whole(database()) as target:
            shutil.copyfileobj(source, target)
    else:
        with closing(sqlite3.connect(database())) as empty:
            empty.execute("VACUUM")  # writes its header, so that it has not "vanished"
    return folder


@transaction.atomic
def leave_lost_state() -> None:
    """Sign out all whom the copy lets in, and have open pages take it as newer than theirs."""
    for table in (SignIn, SignInLink, Handover):
        table.objects.all().delete()
    Session.objects.update(revision=F("revision") + LOST_CHANGES)


def _newest_usable() -> Copy | None:
    return next(filter(is_usable, copies.listed()), None)


def _is_there() -> bool:
    return database().exists() and database().stat().st_size > 0
