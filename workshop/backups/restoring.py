"""Putting a checked backup's rows in place, in one transaction. No database file is swapped."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib.auth.models import User
from django.core.management.color import no_style
from django.db import DataError, connection
from django.db.models import F, Max

from games.refusal import Refusal
from workshop.backups import tables
from workshop.backups.copying import RowCopier
from workshop.backups.reading import BATCH, DAMAGE, SCRATCH, Backup, scratch_as_default_database
from workshop.backups.writing import keep_backup
from workshop.core import changes
from workshop.core.catalogue import game_named
from workshop.core.names import likeness
from workshop.core.write_lock import teachers_turn
from workshop.decks import starter_deck
from workshop.decks.actions import create_deck, find_deck
from workshop.models import Card, Deck, Session
from workshop.records.importing import store_game
from workshop.records.reading import read_record
from workshop.records.record import Record

# The session's other fields are not in its record, and are copied as they are.
SET_BY_IMPORT = (
    *("id", "owner", "code", "revision", "showing"),
    *("game", "title", "workshop", "language", "rules", "ended"),
)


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
        raise Refusal(
            "This file is damaged, or is not a backup. Nothing has been changed."
        ) from error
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

        Session.objects.all().delete()  # first, since rounds hold on to their cards
        for table in ours:
            table._base_manager.all().delete()
        for table in ours:
            _copy(table, teacher)
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), ours):
                cursor.execute(statement)

        # An open page never goes back to an older revision.
        Session.objects.update(revision=F("revision") + newest)
        return Restored(Session.objects.count(), kept)


def _copy(table: tables.ModelClass, teacher: User) -> None:
    owned = {"owner": teacher} if tables.has_owner(table) else {}
    rows = table._base_manager.using(SCRATCH).values(*tables.columns_of(table))
    table._base_manager.bulk_create((table(**row, **owned) for row in rows), BATCH)


def _add(backup: Backup, teacher: User) -> Restored:
    """Add the backup to what is here. Ids would clash, so sessions are imported as records."""
    with scratch_as_default_database():
        sessions = [(session, _record_of(session)) for session in Session.objects.order_by("pk")]
        decks = [(deck, list(deck.cards.all())) for deck in Deck.objects.filter(removed=False)]
    backup.keep_pictures()
    with teachers_turn(teacher.pk):
        for deck, cards in decks:
            _add_deck(teacher, deck, cards)
        copier, added = RowCopier(teacher), 0
        twins = [_twin_of(teacher, *pair) for pair in sessions]
        for (session, record), twin in zip(sessions, twins, strict=True):
            added += twin is None
            copier.pair(session, twin or _add_session(teacher, session, record))
        copier.copy_the_rest()
        copier.relate()
    return Restored(added)


def _add_session(teacher: User, session: Session, record: Record) -> Session:
    added = store_game(teacher, record)
    beside_the_record = [f.name for f in Session._meta.fields if f.name not in SET_BY_IMPORT]
    same = {name: getattr(session, name) for name in beside_the_record}
    Session.objects.filter(pk=added.pk).update(**same)
    return added


def _record_of(session: Session) -> Record:
    try:
        game = game_named(session.game).record
        return read_record(game.of_session(session).as_json())
    except (Refusal, AttributeError, *DAMAGE) as error:
        raise Refusal(
            "The session “%(title)s” in this backup is damaged. Nothing has been changed.",
            title=session.title[:120],
        ) from error


def _twin_of(teacher: User, session: Session, record: Record) -> Session | None:
    """Find the same session here, so that restoring twice adds nothing.

    A game that has moved on since is no twin, so the backup's is kept beside it.
    """
    game = game_named(session.game).record
    twins = Session.objects.filter(owner=teacher, game=session.game, created_at=session.created_at)
    return next((t for t in twins if _played(game.of_session(t)) == _played(record)), None)


def _played(record: Record) -> dict[str, Any]:
    # A deck may have come in under another name, and a group under other capitals.
    played = record.model_dump(exclude={"decks": {"__all__": {"name"}}})
    return played | {"group": likeness(record.group)}


def _add_deck(teacher: User, deck: Deck, cards: list[Card]) -> None:
    library = Deck.objects.filter(owner=teacher, removed=False)
    wanted = {(card.name, card.picture) for card in cards if not card.removed}
    if not wanted and find_deck(teacher, deck.name):
        return
    if wanted and any(
        set(own.kept_cards.values_list("name", "picture")) == wanted for own in library
    ):
        return
    starter = deck.starter and not library.filter(starter=True).exists()
    added = create_deck(teacher, deck.name, starter=starter)
    Card.objects.bulk_create(
        Card(deck=added, name=card.name, picture=card.picture, removed=card.removed)
        for card in cards
    )
