"""Who sits where: coming, going and renaming, in any game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from django.contrib.auth.models import User
from django.utils import translation
from django.utils.translation import gettext as _

from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.enrolling import drop_unlisted, enrol, put_in_group
from workshop.core.actions.sessions import changing, tidy_details, unused_code
from workshop.core.catalogue import game_named
from workshop.core.hall import whole_class
from workshop.core.names import Key, likeness, new_name, spelling
from workshop.core.room import Room
from workshop.core.write_lock import teachers_turn
from workshop.models import Person, Seat, Session

LONGEST_JOINED_NAME = 24


class NewSeat(NamedTuple):
    people: Sequence[str]
    team: str = ""  # blank to name the seat after its people


def open_session(
    owner: User,
    game: str,
    *,
    title: str,
    language: str,
    rules: Mapping[str, object],
    seats: Iterable[NewSeat] = (),
    group: str = "",
    door: str = Session.Door.LISTED,
) -> Session:
    details = tidy_details(title, language)
    with teachers_turn(owner.pk):
        session = Session.objects.create(
            owner=owner, code=unused_code(), game=game, rules=dict(rules), door=door, **details
        )
        room = Room(session)
        # Typed names have been through `new_names`. A group's own may differ only in a mark.
        for people, team in seats:
            name = team or (people[0] if len(people) == 1 else team_name(room, people))
            seat = new_seat(room, name, team=bool(team) or len(people) > 1, key=spelling)
            for person in people:
                _new_person(room, seat, person, key=spelling)
        put_in_group(session, group)
        return session


@contextmanager
def reseating(session: Session) -> Iterator[Room]:
    """Open the transaction of an action that changes who plays. Newcomers join the group."""
    if session.is_hall:
        raise Refusal("This class sits at several tables. Choose a table first.")
    with teachers_turn(session.owner_id), changing(session):
        yield Room(session)
        enrol(session)
        game_named(session.game).after_reseating(session)
        empty = Seat.objects.filter(session=session, people=None)
        if empty.exists():
            empty.exclude(pk__in=game_named(session.game).in_history(session).seats).delete()


def person_in(room: Room, person_id: int) -> Person:
    if person_id not in room.people:
        raise Refusal("That person is no longer on the list.")
    return room.people[person_id]


def seat_in(room: Room, seat_id: int) -> Seat:
    if seat_id not in room.seats:
        raise Refusal("That seat is no longer on the list.")
    return room.seats[seat_id]


def new_seat(room: Room, name: str, *, team: bool = False, key: Key = likeness) -> Seat:
    seats = room.seats.values()
    _check_room_at_the_table(room)
    if len(seats) >= limits.SEATS:
        raise Refusal(
            "A session holds %(most)s seats at most, with those who have left.", most=limits.SEATS
        )
    seat = Seat.objects.create(
        session=room.session,
        name=new_name(name, (seat.name for seat in seats), key),
        position=max((seat.position + 1 for seat in seats), default=0),
        pawn=min(set(range(limits.PAWNS)) - {seat.pawn for seat in seats}),
        team=team,
    )
    room.add_seat(seat)
    return seat


def _check_room_at_the_table(room: Room) -> None:
    if len(room.remaining) >= (most := game_named(room.session.game).most_seats):
        raise Refusal("This game has room for %(most)s seats at most.", most=most)


def _new_person(room: Room, seat: Seat, name: str, key: Key = likeness) -> Person:
    taken = [person.name for person in room.people.values()] + _at_other_tables(room.session)
    if len(taken) >= limits.PEOPLE:
        raise Refusal("A session has room for %(most)s people at most.", most=limits.PEOPLE)
    person = Person.objects.create(
        seat=seat,
        name=new_name(name, taken, key),
        position=max((member.position + 1 for member in room.members(seat)), default=0),
    )
    room.add_person(person)
    return person


def _at_other_tables(session: Session) -> list[str]:
    """List the names in the rest of a table's class, since all are on one list."""
    if session.hall_id is None:
        return []
    people = Person.objects.filter(seat__session__hall=session.hall_id, removed=False)
    return list(people.exclude(seat__session=session).values_list("name", flat=True))


def team_name(room: Room, people: Sequence[str]) -> str:
    """Name a team after its people while that fits on the board, and otherwise by a number."""
    taken = {likeness(seat.name) for seat in room.seats.values()}
    joined = " + ".join(people)
    if len(joined) <= LONGEST_JOINED_NAME and likeness(joined) not in taken:
        return joined
    with translation.override(room.session.language):
        names = (_("Team %(number)s") % {"number": n} for n in range(1, len(taken) + 2))
        return next(name for name in names if likeness(name) not in taken)


def rename_after_members(session: Session, seat_id: int, before: Sequence[str]) -> None:
    """Rename a seat after its present people, if it was named after its earlier ones."""
    room = Room(session)
    seat = room.seats[seat_id]
    people = [person.name for person in room.members(seat)]
    if people and people != list(before) and seat.name == " + ".join(before):
        del room.seats[seat_id]
        seat.name = team_name(room, people)
        seat.team = len(people) > 1 or seat.name != people[0]
        seat.save(update_fields=["name", "team"])


def seat_newcomer(room: Room, name: str, seat_id: int | None = None) -> Person:
    """Add a person to that seat, or without an id to a new one. Call inside `reseating`."""
    game = game_named(room.session.game)
    if game.is_over(game.read(room.session)):
        raise Refusal("The game is over, so no name can be added unless it is played on.")
    if seat_id is None:
        return _new_person(room, new_seat(room, name), name)
    seat = seat_in(room, seat_id)
    before = room.names_at(seat)
    person = _new_person(room, seat, name)
    Seat.objects.filter(pk=seat.pk).update(team=True)
    rename_after_members(room.session, seat.pk, before)
    return person


def seat_latecomer(room: Room, name: str) -> Person:
    """Add a person, to the smallest team if there are teams. Call inside `reseating`."""
    team = min(room.playing, key=lambda seat: len(room.present(seat)), default=None)
    return seat_newcomer(room, name, team.pk if team and room.has_teams else None)


def admit_latecomer(session: Session, name: str) -> Person:
    """Add a person as `seat_latecomer` does. In a hall, they go to the emptiest table."""
    with teachers_turn(session.owner_id):
        table = whole_class(session).emptiest_table() if session.is_hall else session
        with reseating(table) as room:
            return seat_latecomer(room, name)


def add_person(session: Session, name: str) -> Person:
    with reseating(session) as room:
        return seat_newcomer(room, name)


def rename_person(session: Session, person_id: int, name: str) -> None:
    with changing(session):
        room = Room(session)
        person = person_in(room, person_id)
        before = room.names_at(person.seat)
        taken = [other.name for other in room.people.values() if other != person]
        taken += _at_other_tables(session)
        if not person.seat.team:
            taken += [seat.name for seat in room.seats.values() if seat != person.seat]
        person.name = new_name(name, taken)
        person.save(update_fields=["name"])
        if person.seat.team:
            rename_after_members(session, person.seat_id, before)
        else:
            Seat.objects.filter(pk=person.seat_id).update(name=person.name)


def set_away(session: Session, person_id: int, away: bool) -> None:
    """Mark a person as away or back. A removed one can return too, if the table has room."""
    with reseating(session) as room:
        person = person_in(room, person_id)
        if not away and person.removed:
            new_name(person.name, _at_other_tables(session))  # they may have moved there
        if not away and person.seat not in room.remaining:
            _check_room_at_the_table(room)
        Person.objects.filter(pk=person_id).update(away=away, removed=away and person.removed)


def remove_person(session: Session, person_id: int) -> None:
    """Remove a person. Someone who has played stays in the history, as having left."""
    with reseating(session) as room:
        if (person := room.people.get(person_id)) is None:
            return
        Person.objects.filter(pk=person_id).update(away=True, removed=True, phone="")
        game_named(session.game).after_reseating(session)
        if person_id not in game_named(session.game).in_history(session).people:
            Person.objects.filter(pk=person_id).delete()
            drop_unlisted([person.member])
            rename_after_members(session, person.seat_id, room.names_at(person.seat))


def move_seat(session: Session, seat_id: int, position: int) -> None:
    """Move a seat to another position, counted from 0."""
    with reseating(session) as room:
        moved = seat_in(room, seat_id)
        seats = [seat for seat in room.seats.values() if seat != moved]
        seats.insert(max(0, position), moved)
        for index, seat in enumerate(seats):
            seat.position = index
        Seat.objects.bulk_update(seats, ["position"])


def set_pawn(session: Session, seat_id: int, pawn: int) -> None:
    with changing(session):
        room = Room(session)
        seat = seat_in(room, seat_id)
        if pawn != seat.pawn and pawn not in room.free_pawns:
            raise Refusal("That pawn is taken. Pick another.")
        Seat.objects.filter(pk=seat_id).update(pawn=pawn)


def release(session: Session, person_id: int | None = None) -> None:
    """Free a name, or all of them, for another phone to take."""
    with changing(session):
        people = Person.objects.filter(seat__session=session)
        (people if person_id is None else people.filter(pk=person_id)).update(phone="")
        for table in session.its_tables:
            release(table, person_id)
