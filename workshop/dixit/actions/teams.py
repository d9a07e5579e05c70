"""Forming and rearranging teams."""

from dataclasses import asdict, replace

from games.dixit import teams
from games.dixit.rules import Rules
from games.refusal import Refusal
from workshop.core.actions import seating
from workshop.core.actions.sessions import changing, store
from workshop.core.names import likeness, new_name
from workshop.core.room import FirstNameRoom, Room
from workshop.models import Person, Round, Seat, Session


def regroup(session: Session, size: int) -> None:
    """Seat everyone anew in teams of that size, or alone, with the hands that go with it."""
    with seating.reseating(session) as room:
        if Round.objects.filter(session=session).exists():
            raise Refusal("The game has begun. Move people between teams one at a time.")
        people = [person for seat in room.seats.values() for person in room.members(seat)]
        if not people or size < 1:
            raise Refusal("There is nobody to put in teams yet.")
        _free_the_names(room)
        room.seats.clear()
        for members in teams.form_teams(people, size):
            names = [person.name for person in members]
            name = names[0] if len(names) == 1 else seating.team_name(room, names)
            seat = seating.new_seat(room, name, team=len(names) > 1)
            for position, person in enumerate(members):
                Person.objects.filter(pk=person.pk).update(seat=seat, position=position)
        Seat.objects.filter(session=session).exclude(pk__in=room.seats).delete()
        hand = teams.TEAM_HAND if room.has_teams else teams.SOLO_HAND
        rules = replace(Rules(**session.rules), hand_size=hand, one_hand_a_team=False)
        store(session, rules=asdict(rules))


def _free_the_names(room: Room) -> None:
    """Rename the old seats, which stay until their people move, to names nobody can type."""
    for seat in room.seats.values():
        Seat.objects.filter(pk=seat.pk).update(name=f"\t{seat.pk}")


def move_person(session: Session, person_id: int, seat_id: int | None) -> None:
    """Move a person to that seat, or with none to their own. Points stay with the seats."""
    with seating.reseating(session) as room:
        person = seating.person_in(room, person_id)
        old, left = person.seat, room.names_at(person.seat)
        if seat_id == old.pk or (seat_id is None and len(left) == 1):
            return
        new = _own_seat(room, person) if seat_id is None else seating.seat_in(room, seat_id)
        joined = room.names_at(new)
        position = max((member.position + 1 for member in room.members(new)), default=0)
        Person.objects.filter(pk=person.pk).update(seat=new, position=position)
        Seat.objects.filter(pk=new.pk).update(team=bool(joined) or new.name != person.name)
        seating.rename_after_members(session, old.pk, left)
        seating.rename_after_members(session, new.pk, joined)


def _own_seat(room: Room, person: Person) -> Seat:
    """Find a person a seat alone. If they had one before, they get it back with its points."""
    for seat in room.seats.values():
        if likeness(seat.name) == likeness(person.name) and not room.members(seat):
            return seat
    return seating.new_seat(room, person.name)


def rename_team(session: Session, seat_id: int, name: str) -> None:
    with changing(session):
        room = Room(session)
        seat = seating.seat_in(room, seat_id)
        called = FirstNameRoom(session).seats
        if name == called[seat_id].name:  # so that it goes on following its people
            return
        others = [*room.seats.values(), *called.values()]
        seat.name = new_name(name, (other.name for other in others if other != seat))
        seat.team = room.names_at(seat) != [seat.name]
        seat.save(update_fields=["name", "team"])
