"""Putting a checked backup's rows in place, in one transaction. No database file is swapped."""

from dataclasses import dataclass
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.color import no_style
from django.db import DataError, connection, connections
from django.db.models import F, Max

from workshop.backups import rows, tables
from workshop.backups.copying import RowCopier
from workshop.backups.reading import Backup, damaged
from workshop.backups.scratch import SCRATCH
from workshop.backups.twins import TwinSearch
from workshop.backups.writing import keep_backup
from workshop.core import changes
from workshop.core.write_lock import teachers_turn
from workshop.decks import starter_deck
from workshop.models import Session


@dataclass(frozen=True)
class Restored:
    sessions: int
    replaced: Path | None = None  # a backup of what was there


def replaces() -> bool:
    """Say whether a restore replaces the data, as on a laptop. A shared database is added to."""
    return not settings.HOSTED and User.objects.count() == 1


def restore(backup: Backup, teacher: User) -> Restored:
    try:
        restored = _replace(backup, teacher) if replaces() else _add(backup, teacher)
    except DataError as error:
        raise damaged() from error
    starter_deck.resume()
    return restored


def _replace(backup: Backup, teacher: User) -> Restored:
    backup.keep_pictures()
    ours = tables.tables_in(apps)
    with teachers_turn(teacher.pk):
        # Like any action, this takes its turn at each session.
        Session.objects.update(revision=F("revision") + 1)
        changes.announce_each(Session.objects.all())  # heard only after the commit
        newest = Session.objects.aggregate(Max("revision"))["revision__max"] or 0
        has_data = any(table._base_manager.exists() for table in ours)
        kept = keep_backup(teacher.pk, "before-restore") if has_data else None

        for table in reversed(ours):
            rows.delete_all(table)
        for table in ours:
            rows.insert(connections["default"], table, _rows_for(teacher, table))
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), ours):
                cursor.execute(statement)

        # An open page never goes back to an older revision.
        Session.objects.update(revision=F("revision") + newest)
        return Restored(Session.objects.count(), kept)


def _rows_for(teacher: User, table: tables.ModelClass) -> list[rows.Row]:
    theirs = rows.read(connections[SCRATCH], table)
    if not tables.has_owner(table):
        return theirs
    at = [field.name for field in table._meta.fields].index("owner")
    return [(*row[:at], teacher.pk, *row[at + 1 :]) for row in theirs]


def _add(backup: Backup, teacher: User) -> Restored:
    """Add the backup to what is here. All that is slow comes first, while nobody waits for it."""
    search, copier = TwinSearch(teacher), RowCopier(teacher)
    backup.keep_pictures()
    while True:
        search.read_ours()
        with teachers_turn(teacher.pk):
            if (twins := search.found()) is not None:
                return Restored(copier.copy(twins))
