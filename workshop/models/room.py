"""A session's seats and people, read once."""

from workshop.models.sessions import Person, Seat, Session


class Room:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.seats = {seat.pk: seat for seat in Seat.objects.filter(session=session)}
        self.people = {person.pk: person for person in Person.objects.filter(seat__in=self.seats)}
        self._members: dict[int, list[Person]] = {pk: [] for pk in self.seats}
        for person in self.people.values():
            person.seat = self.seats[person.seat_id]
            self._members[person.seat_id].append(person)

    def members(self, seat: Seat) -> list[Person]:
        return self._members[seat.pk]

    def present(self, seat: Seat) -> list[Person]:
        return [person for person in self.members(seat) if not person.away]

    @property
    def playing(self) -> list[Seat]:
        """The seats at which somebody is present."""
        return [seat for seat in self.seats.values() if self.present(seat)]

    @property
    def everyone_present(self) -> list[Person]:
        return [person for seat in self.seats.values() for person in self.present(seat)]

    @property
    def has_teams(self) -> bool:
        return any(seat.team for seat in self.seats.values())

    def holder_of(self, phone: str) -> Person | None:
        return next((p for p in self.people.values() if phone and p.phone == phone), None)
