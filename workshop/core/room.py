"""A session's seats and people, read once."""

from django.db.models import QuerySet
from django.utils.functional import cached_property

from workshop import limits
from workshop.core.first_names import room_names
from workshop.core.reading import kept_rows
from workshop.models import Person, Seat, Session


@kept_rows
def _seats(session: Session) -> QuerySet[Seat]:
    return Seat.objects.filter(session=session)


@kept_rows
def _people(session: Session) -> QuerySet[Person]:
    return Person.objects.filter(seat__session=session)


class Room:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.seats: dict[int, Seat] = {}
        self.people: dict[int, Person] = {}
        self._members: dict[int, list[Person]] = {}
        for seat in _seats(session):
            self.add_seat(seat)
        for person in _people(session):
            self.add_person(person)

    def add_seat(self, seat: Seat) -> None:
        self.seats[seat.pk] = seat
        self._members[seat.pk] = []

    def add_person(self, person: Person) -> None:
        person.seat = self.seats[person.seat_id]
        self.people[person.pk] = person
        self._members[person.seat_id].append(person)

    def members(self, seat: Seat) -> list[Person]:
        return self._members[seat.pk]

    def names_at(self, seat: Seat) -> list[str]:
        return [person.name for person in self.members(seat)]

    def unlisted_at(self, seat: Seat) -> list[str]:
        """The names at a seat, unless its own name already lists them."""
        names = self.names_at(seat)
        return [] if " + ".join(names) == seat.name else names

    def present(self, seat: Seat) -> list[Person]:
        return [person for person in self.members(seat) if not person.away]

    @property
    def playing(self) -> list[Seat]:
        """The seats at which somebody is present."""
        return [seat for seat in self.seats.values() if self.present(seat)]

    @property
    def remaining(self) -> list[Seat]:
        """The seats that have not been given up for good."""
        seats = self.seats.values()
        return [seat for seat in seats if any(not p.removed for p in self.members(seat))]

    @property
    def everyone_present(self) -> list[Person]:
        return [person for seat in self.seats.values() for person in self.present(seat)]

    @property
    def has_teams(self) -> bool:
        return any(seat.team for seat in self.seats.values())

    def holder_of(self, phone: str) -> Person | None:
        return self._holders.get(phone)

    @cached_property
    def _holders(self) -> dict[str, Person]:
        return {person.phone: person for person in self.people.values() if person.phone}

    @property
    def takeable(self) -> list[Person]:
        """Those as whom a phone can play, in the order of their seats."""
        people = (person for seat in self.seats.values() for person in self.members(seat))
        return [person for person in people if not person.computer and not person.removed]

    def asked_for_by(self, phone: str) -> Person | None:
        return next((p for p in self.asked_for if p.wanted_by == phone), None)

    @property
    def asked_for(self) -> list[Person]:
        """Those whose seat a phone is waiting for."""
        return [p for p in self.people.values() if p.wanted_by and not p.removed]

    @property
    def phones(self) -> set[str]:
        """Those with a screen of their own: each holds a seat, or is waiting for one."""
        return set(self._holders) | {person.wanted_by for person in self.asked_for}

    @property
    def free_pawns(self) -> list[int]:
        return sorted(set(range(limits.PAWNS)) - {seat.pawn for seat in self.seats.values()})


class FirstNameRoom(Room):
    """In this room everybody goes by their first name. It is for screens: never save its rows."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        names = room_names({seat.name: self.names_at(seat) for seat in self.seats.values()})
        for seat in self.seats.values():
            seat.name = names.seats[seat.name]
        for person in self.people.values():
            person.name = names.people[person.name]
