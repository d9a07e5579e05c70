"""Seating a class at several tables, moving its people, and choosing who keeps a score."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from django.contrib.auth.models import User
from django.utils import timezone

from games.dixit.rules import Rules
from games.refusal import Refusal
from workshop.access.keys import KEY_LIFE
from workshop.core.actions import seating
from workshop.core.actions.enrolling import put_in_group
from workshop.core.actions.seating import NewSeat
from workshop.core.actions.sessions import changing, store, table_title
from workshop.core.catalogue import InHistory
from workshop.core.hall import whole_class
from workshop.core.names import likeness
from workshop.core.room import Room
from workshop.core.write_lock import teachers_turn
from workshop.dixit.actions.class_rounds import check_hall
from workshop.dixit.actions.length import length_of
from workshop.dixit.actions.lineup import in_history
from workshop.dixit.actions.setup import change_rules, set_up
from workshop.models import Deck, Person, Session


def set_up_class(
    owner: User,
    *,
    title: str,
    language: str,
    rules: Rules,
    tables: Sequence[Collection[NewSeat]],
    group: str = "",
    decks: Collection[Deck] = (),
) -> Session:
    """Open a hall, and a game for each of its tables."""
    with teachers_turn(owner.pk):
        hall = set_up(owner, title=title, language=language, rules=rules, seats=(), decks=decks)
        store(hall, is_hall=True, door=Session.Door.LISTED)
        for number, seats in enumerate(tables, 1):
            title = table_title(hall, number)
            table = set_up(
                owner, title=title, language=language, rules=rules, seats=seats, decks=decks
            )
            store(table, hall=hall, table_number=number, created_at=hall.created_at)
        put_in_group(hall, group)
        return hall


def change_class_rules(session: Session, rules: Rules, decks: Collection[Deck]) -> None:
    """Change a game's rules and decks, and in a hall those of its tables.

    A table keeps a deck that is only its own, as one that its photos have started.
    """
    shared = list(session.decks.values_list("pk", flat=True))
    same_length = length_of(rules) == length_of(Rules(**session.rules))
    change_rules(session, rules, decks)
    for table in session.its_tables:
        length: dict[str, Any] = length_of(Rules(**table.rules) if same_length else rules)
        change_rules(table, replace(rules, **length), [*decks, *table.decks.exclude(pk__in=shared)])


def in_any_history(hall: Session) -> InHistory:
    found = list(map(in_history, hall.its_tables))
    return InHistory({s for f in found for s in f.seats}, {p for f in found for p in f.people})


def add_to_class(hall: Session, name: str) -> None:
    check_hall(hall)
    seating.admit_latecomer(hall, name)


def move_to_table(hall: Session, person_id: int, number: int) -> None:
    """Move a person, with their phone. What they have played stays in their old table's record."""
    check_hall(hall)
    with teachers_turn(hall.owner_id), changing(hall):
        room = whole_class(hall)
        person = room.people.get(person_id)
        table = next((each for each in room.tables.values() if each.table_number == number), None)
        if table is None:
            raise Refusal("That table is no longer in the class.")
        if person is None or person.removed or room.table_of(person) == table:
            return  # a repeated tap
        Person.objects.filter(pk=person_id).update(removed=True)  # which frees the name
        arrived = _seat_again(table, person) or _seat_anew(table, person)
        with changing(table):
            Person.objects.filter(pk=arrived.pk).update(phone=person.phone)
        seating.remove_person(room.table_of(person), person_id)


def _seat_again(table: Session, person: Person) -> Person | None:
    """Bring back somebody who has played at this table before, to their seat and its points."""
    for earlier in Room(table).people.values():
        if earlier.removed and likeness(earlier.name) == likeness(person.name):
            seating.set_away(table, earlier.pk, False)
            return earlier
    return None


def _seat_anew(table: Session, person: Person) -> Person:
    with seating.reseating(table) as room:
        arrived = seating.seat_latecomer(room, person.name)
        Person.objects.filter(pk=arrived.pk).update(member=person.member_id)
        return arrived


def set_scorer(hall: Session, person_id: int, scores: bool) -> None:
    """Give a person's phone the key to their table's console, or take it back. A table has one."""
    check_hall(hall)
    with changing(hall):
        room = whole_class(hall)
        person = seating.person_in(room, person_id)
        if scores and not person.phone:
            raise Refusal("%(name)s has not taken a seat with a phone yet.", name=person.name)
        with changing(table := room.table_of(person)):
            if scores:
                store(table, scorer=person.phone, scorer_until=timezone.now() + KEY_LIFE)
            elif table.scorer == person.phone:
                store(table, scorer="", scorer_until=None)
