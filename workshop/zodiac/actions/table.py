"""Who plays, and by which of the table's options."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from games.refusal import Refusal
from games.zodiac.rules import GAME, MAX_TARGET, TableOptions, check_player_count
from workshop.core.actions import seating
from workshop.core.actions.sessions import changing, store, too_late
from workshop.core.catalogue import InHistory
from workshop.core.names import likeness, new_names
from workshop.core.room import Room
from workshop.models import Person, Session
from workshop.models.zodiac import Did
from workshop.zodiac.actions import steps
from workshop.zodiac.state import ZodiacGame


def in_history(session: Session) -> InHistory:
    game = ZodiacGame(session)
    seats = {seat for hand in game.hands for seat in hand.lineup}
    return InHistory(
        seats, {pk for pk, person in game.room.people.items() if person.seat_id in seats}
    )


def refuse_teams(session: Session) -> None:
    if Room(session).has_teams:
        raise Refusal("Zodiac is not played in teams.")


@transaction.atomic
def open_table(
    owner: User,
    *,
    title: str,
    language: str,
    rules: TableOptions,
    names: Sequence[str],
    computers: int = 0,
    group: str = "",
) -> Session:
    """Open a game of Zodiac. With no names, the players add their own from their phones."""
    _check_target(rules.target)
    if computers and not rules.dealt:
        raise Refusal("The computer cannot hold real cards. Let the app deal, or play without it.")
    if names or not rules.dealt:
        check_player_count(len(names) + computers)
    session = seating.open_session(
        owner,
        GAME,
        title=title,
        group=group,
        language=language,
        rules=asdict(rules),
        seats=[seating.NewSeat([name]) for name in new_names(names)],
        door=Session.Door.LISTED if names else Session.Door.OPEN,
    )
    for seats in range(len(names), len(names) + computers):
        add_computer(session, seats)
    return session


def add_computer(session: Session, seats: int) -> None:
    """Add a computer player. `seats` is how many there were, so that a double tap adds one."""
    with seating.reseating(session) as room:
        if seats != len(room.seats):
            raise too_late()
        if not TableOptions(**session.rules).dealt:
            raise Refusal("This game is played with real cards.")
        taken = {likeness(seat.name) for seat in room.seats.values()}
        with translation.override(session.language):
            names = [_("Computer %(number)s") % {"number": n + 1} for n in range(seats + 1)]
        name = next(name for name in names if likeness(name) not in taken)
        person = seating.seat_newcomer(room, name)
        Person.objects.filter(pk=person.pk).update(computer=True)


def set_options(session: Session, target: int, hints: bool) -> None:
    """Set the target and hints. The other options decide which moves were legal, so they stay."""
    _check_target(target)
    with changing(session):
        rules = TableOptions(**session.rules)
        store(session, rules=asdict(replace(rules, target=target, hints=hints)))
        if target != rules.target:
            steps.note(session, Did.TARGET, target=rules.target)


def _check_target(target: int) -> None:
    if not 1 <= target <= MAX_TARGET:
        raise Refusal("The target must be from 1 to %(most)s points.", most=MAX_TARGET)
