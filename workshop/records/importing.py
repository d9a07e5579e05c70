"""Storing a checked record as a new session."""

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.translation import get_language, get_supported_language_variant, gettext

from workshop.core.actions.enrolling import put_in_group
from workshop.core.actions.sessions import unused_code
from workshop.core.catalogue import game_named
from workshop.core.room import Room
from workshop.core.write_lock import teachers_turn
from workshop.models import Person, Seat, Session
from workshop.records.record import Record


def import_record(owner: User, record: Record) -> Session:
    with teachers_turn(owner.pk):
        session = _store_game(owner, record)
        put_in_group(session, record.group)
        return session


def _store_game(owner: User, record: Record) -> Session:
    session = Session.objects.create(
        owner=owner,
        code=unused_code(),
        game=record.game,
        title=record.title if record.title.strip() else gettext("Imported game"),
        sample=record.sample,
        language=record.language or get_supported_language_variant(get_language() or "en"),
        rules=record.rules.model_dump(),
        door=Session.Door.LISTED if record.people else Session.Door.OPEN,
        ended=record.ended,
        created_at=record.started_at or timezone.now(),
    )
    teams = {team.name for team in record.teams}
    seats = Seat.objects.bulk_create(
        Seat(session=session, name=name, position=n, pawn=record.pawn_of(name), team=name in teams)
        for n, name in enumerate(record.seats)
    )
    Person.objects.bulk_create(
        Person(
            seat=seat,
            name=name,
            position=position,
            away=name in record.away or name in record.removed,
            removed=name in record.removed,
            computer=name in record.computers,
        )
        for seat in seats
        for position, name in enumerate(record.seats[seat.name])
    )
    game_named(record.game).record.store(record, Room(session))
    return session
