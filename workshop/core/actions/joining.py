"""A phone taking a seat, in any game."""

from collections.abc import Collection
from contextlib import nullcontext

from games.refusal import Refusal
from workshop import limits
from workshop.core.actions import seating as seats
from workshop.core.actions.sessions import changing
from workshop.core.catalogue import game_named
from workshop.core.hall import WholeClass, room_of
from workshop.core.names import called, one_line
from workshop.core.room import Room
from workshop.core.write_lock import teachers_turn
from workshop.models import Person, Session


def holder(room: Room, phone: str) -> Person:
    """Return the only person for whom this phone may act, or refuse if it has no seat."""
    if (person := room.holder_of(phone)) is None:
        raise Refusal("This phone has no seat. Tap your name first.")
    return person


def take_seat(session: Session, phone: str, person_id: int) -> None:
    with changing(session):
        room = room_of(session)
        if (person := seats.person_in(room, person_id)) not in room.takeable:
            raise Refusal("That person is no longer on the list.")
        _take_or_ask(room, phone, person)


def join(session: Session, phone: str, name: str) -> None:
    """Add a name and seat the phone as it. Typing a listed name is the same as tapping it."""
    with teachers_turn(session.owner_id), changing(session):
        room = room_of(session)
        if listed := called(one_line(name, limits.NAME), room.takeable):
            _take_or_ask(room, phone, listed)
            return
        _check_welcome(room, phone)
        if session.door != Session.Door.OPEN:
            raise Refusal("Ask the facilitator to add your name.")
        _stop_waiting(room, phone)
        person = seats.admit_latecomer(session, name)
        _update(room, person, phone=phone)


def let_in(session: Session, phones: Collection[str]) -> None:
    """Give each of these phones the seat that it waits for, as the facilitator has agreed."""
    with changing(session):
        for person in (room := room_of(session)).asked_for:
            if person.wanted_by in phones:
                _update(room, person, phone=person.wanted_by, wanted_by="")


def turn_away(session: Session, phone: str) -> None:
    with changing(session):
        _stop_waiting(room_of(session), phone)


def pick_pawn(session: Session, phone: str, pawn: int) -> None:
    with changing(session):
        seats.set_pawn(session, holder(Room(session), phone).seat_id, pawn)


def give_up_seat(session: Session, phone: str) -> None:
    with changing(session):
        _stop_waiting(room := room_of(session), phone)
        if person := room.holder_of(phone):
            _update(room, person, phone="")


def _take_or_ask(room: Room, phone: str, person: Person) -> None:
    """Seat the phone, or ask the facilitator if the seat has a secret or another phone."""
    if room.holder_of(phone) == person:
        return
    _check_welcome(room, phone)
    _stop_waiting(room, phone)
    game = game_named(room.session.game)
    if person.phone or game.has_secret(game.read(_table_of(room, person)), person):
        _update(room, person, wanted_by=phone)
    else:
        _update(room, person, phone=phone)


def _stop_waiting(room: Room, phone: str) -> None:
    for person in room.people.values():
        if phone and person.wanted_by == phone:
            _update(room, person, wanted_by="")


def _table_of(room: Room, person: Person) -> Session:
    return room.table_of(person) if isinstance(room, WholeClass) else room.session


def _update(room: Room, person: Person, **fields: str) -> None:
    """Store whose a seat is. In a hall, that changes the person's table too."""
    with changing(_table_of(room, person)) if room.session.is_hall else nullcontext():
        Person.objects.filter(pk=person.pk).update(**fields)


def _check_welcome(room: Room, phone: str) -> None:
    if not phone:
        raise Refusal("Allow cookies in this browser, then reload the page.")
    if seated := (room_of(room.session.hall) if room.session.hall else room).holder_of(phone):
        raise Refusal("This phone already plays as %(name)s.", name=seated.name)
    if room.session.door == Session.Door.CLOSED:
        raise Refusal("The facilitator has closed the door. You can still watch.")
