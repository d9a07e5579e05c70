"""Recognising a record whose game the teacher has already."""

from typing import NamedTuple

from django.contrib.auth.models import User

from workshop.core.catalogue import game_named
from workshop.models import Session
from workshop.records.record import Record


class Repeat(NamedTuple):
    session: Session
    differs: bool  # one of the two has been played on or corrected


def find_repeat(owner: User, record: Record, after: int = 0) -> Repeat | None:
    """Find the same game among the sessions whose ids are above `after`, in the teacher's turn.

    A game is known by when it began, which outlasts new names, a new title and pseudonyms.
    """
    if record.sample:
        return None
    own = Session.objects.filter(owner=owner, game=record.game, pk__gt=after, sample=False)
    began, game, found = record.started_at, game_named(record.game).record, []
    alike = own.filter(created_at=began) if began else own.filter(title=record.title)
    for session in alike.order_by("pk"):
        ours = game.of_session(session)
        if began and began.microsecond:
            played = [each.as_played() | {"group": ""} for each in (ours, record)]
            found.append(Repeat(session, played[0] != played[1]))
        elif ours.people == record.people:  # a time that somebody typed may be several tables'
            differs = game.score(ours) != game.score(record)
            if began or not differs:
                found.append(Repeat(session, differs))
    return min(found, key=lambda repeat: repeat.differs, default=None)
