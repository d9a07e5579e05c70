"""The people of a class that plays at several tables, read as one room."""

from collections.abc import Sequence

from games.refusal import Refusal
from workshop.core.alphabet import by_name
from workshop.core.first_names import room_names
from workshop.core.room import Room
from workshop.models import Person, Session


class WholeClass(Room):
    """This room holds the seats of all a hall's tables. An action belongs to one of those."""

    def __init__(self, hall: Session, tables: Sequence[Session]) -> None:
        super().__init__(hall)
        self.tables = {table.pk: table for table in tables}
        for room in map(Room, tables):
            for seat in room.seats.values():
                self.add_seat(seat)
            for person in room.people.values():
                self.add_person(person)

    @property
    def takeable(self) -> list[Person]:
        """A long list is in the order of the alphabet, so that people find themselves."""
        return by_name(super().takeable)

    def table_of(self, person: Person) -> Session:
        return self.tables[person.seat.session_id]

    def people_at(self, table: Session) -> list[Person]:
        people = (person for seat in self.seats.values() for person in self.members(seat))
        return [p for p in people if p.seat.session_id == table.pk and not p.removed]

    def emptiest_table(self) -> Session:
        def present(table: Session) -> int:
            return sum(not person.away for person in self.people_at(table))

        if not self.tables:
            raise Refusal("That table is no longer in the class.")
        return min(self.tables.values(), key=lambda table: (table.ended, present(table)))


class FirstNameClass(WholeClass):
    """Here first names are told apart across all tables. It is for screens: never save its rows."""

    def __init__(self, hall: Session, tables: Sequence[Session]) -> None:
        super().__init__(hall, tables)
        names = room_names({person.name: [person.name] for person in self.people.values()})
        for person in self.people.values():
            person.name = names.people[person.name]


def whole_class(hall: Session) -> WholeClass:
    return WholeClass(hall, hall.its_tables)


def room_of(session: Session) -> Room:
    """Read everybody who joins by the session's code: for a hall, those at all its tables."""
    return whole_class(session) if session.is_hall else Room(session)
