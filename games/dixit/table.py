"""One round on the table: who lays, who votes, and whose card is whose."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, Protocol, TypeVar

from games.dixit.round import PlayedRound
from games.dixit.rules import Rules
from games.dixit.turns import Narration


class SeatLike(Protocol):
    pk: int
    name: str


class PersonLike(Protocol):
    pk: int
    name: str
    phone: str  # blank without one
    away: bool


class RoundFacts(Protocol):
    narrator_id: int  # the seat
    narrated_by_id: int  # the person
    lineup: Mapping[str, Sequence[int]]  # each seat's id, as text, with its people's
    laid_no_card: Sequence[int]
    cards: int
    hints: int
    void: bool

    @property
    def revealed(self) -> bool: ...


class Ballot(NamedTuple):
    seat_id: int
    place: int | None  # none: marked as not voting
    by_phone: bool = False
    cast_by_id: int | None = None  # whose phone it was


class Laid(NamedTuple):
    """This holds whatever is known of one card on the table."""

    place: int | None  # none until dealt cards are shuffled
    seat_id: int | None = None
    decoy: bool = False
    card_id: int | None = None
    laid_by_id: int | None = None
    note: str = ""
    picture: str = ""
    id: int | None = None


S = TypeVar("S", bound=SeatLike)
P = TypeVar("P", bound=PersonLike)


class Table(Generic[S, P]):
    """A table holds every secret of its round, so it is never handed to a template."""

    def __init__(
        self,
        rules: Rules,
        seats: Mapping[int, S],
        people: Mapping[int, P],
        round_: RoundFacts,
        votes: Iterable[Ballot] = (),
        laid: Iterable[Laid] = (),
        claims: Mapping[int, list[int]] | None = None,
    ) -> None:
        self.rules, self.round = rules, round_
        self._seats, self._people = seats, people
        self.votes = {vote.seat_id: vote for vote in votes}
        self.laid = list(laid)
        # The places that each seat's phone has marked as its own, oldest first.
        self.claims = claims or {}

    @property
    def narrator(self) -> S:
        return self._seats[self.round.narrator_id]

    @property
    def narrated_by(self) -> P:
        return self._people[self.round.narrated_by_id]

    @cached_property
    def seats(self) -> list[S]:
        """List the seats that play in this round, in seat order."""
        return [seat for pk, seat in self._seats.items() if str(pk) in self.round.lineup]

    @cached_property
    def seat_of(self) -> dict[int, S]:
        """Map each person's id to their seat in this round, whatever team they are in now."""
        return {pk: seat for seat in self.seats for pk in self.round.lineup[str(seat.pk)]}

    def people_at(self, seat: S) -> list[P]:
        return [self._people[pk] for pk in self.round.lineup[str(seat.pk)]]

    def attended(self, seat: S) -> bool:
        """A seat is attended while anyone who began the round at it is still here."""
        return any(not person.away for person in self.people_at(seat))

    @property
    def places(self) -> range:
        return range(1, self.round.cards + 1)

    @cached_property
    def at(self) -> dict[int, Laid]:
        return {row.place: row for row in self.laid if row.place}

    @property
    def voters(self) -> list[S]:
        return [seat for seat in self.seats if seat != self.narrator]

    @property
    def yet_to_vote(self) -> list[S]:
        return [seat for seat in self.voters if seat.pk not in self.votes and self.attended(seat)]

    def vote_of(self, seat: S) -> int | None:
        return self.votes[seat.pk].place if seat.pk in self.votes else None

    def voters_for(self, place: int) -> list[S]:
        return [seat for seat in self.seats if self.vote_of(seat) == place]

    def share(self, seat: S) -> int:
        """Count the cards that the seat lays as its own, which leaves out a decoy."""
        if seat.pk in self.round.laid_no_card:
            return 0
        return 1 if seat == self.narrator else self.rules.cards_each(len(self.seats))

    @cached_property
    def claimants(self) -> dict[int, list[S]]:
        """Map each place to the seats that claim it, unless the facilitator has overruled them."""
        claimants = defaultdict(list)
        for seat in self.seats if self.claims else ():
            left = self.share(seat) - sum(row.seat_id == seat.pk for row in self.laid)
            open_places = [p for p in self.claims.get(seat.pk, ()) if not self.settled(p)]
            for place in open_places[: max(0, left)]:
                claimants[place].append(seat)
        return dict(claimants)

    def settled(self, place: int) -> bool:
        row = self.at.get(place)
        return row is not None and (row.decoy or row.seat_id is not None)

    @cached_property
    def owners(self) -> dict[int, S]:
        claimed = {place: seats[0] for place, seats in self.claimants.items() if len(seats) == 1}
        entered = {p: self._seats[row.seat_id] for p, row in self.at.items() if row.seat_id}
        return dict(sorted((claimed | entered).items()))

    def places_of(self, seat: S) -> list[int]:
        return [place for place, owner in self.owners.items() if owner.pk == seat.pk]

    @property
    def yet_to_own_up(self) -> list[S]:
        return [seat for seat in self.seats if len(self.places_of(seat)) < self.share(seat)]

    def own_places(self, seat: S) -> list[int]:
        """List the places that the seat knows as its own, whoever else claims them."""
        entered = [place for place, row in self.at.items() if row.seat_id == seat.pk]
        return entered + [place for place, seats in self.claimants.items() if seat in seats]

    def overruled_marks(self, seat: S, *, voting: bool) -> list[int]:
        """List the cards that the seat marked, but that the facilitator entered as not its own.

        While it can vote, a mark on the Narrator's card is left out: trying each card in turn
        would otherwise find that one.
        """
        unsaid = {seat.pk, self.narrator.pk} if voting else {seat.pk}
        marks = self.claims.get(seat.pk, ())
        return [p for p in marks if self.settled(p) and self.at[p].seat_id not in unsaid]

    def marked_by(self, seat: S, *, voting: bool) -> list[int]:
        """List the places that the seat's phone shows as its own."""
        entered = [place for place, row in self.at.items() if row.seat_id == seat.pk]
        settled = entered + self.overruled_marks(seat, voting=voting)
        marks = [place for place in self.claims.get(seat.pk, ()) if place not in settled]
        return entered + marks[: max(0, self.share(seat) - len(entered))]

    @property
    def contested(self) -> list[int]:
        return sorted(place for place, seats in self.claimants.items() if len(seats) > 1)

    @property
    def ownerless(self) -> list[int]:
        """List the places that drew a vote, and that nobody has called theirs or a decoy."""
        if self.rules.open_spread:
            return []  # all but the Narrator's are decoys
        voted = {vote.place for vote in self.votes.values() if vote.place}
        return sorted(p for p in voted if p not in self.owners and not self.settled(p))

    @property
    def unowned(self) -> list[int]:
        """List the voted places whose owner is missing. Once all have owned up, there are none."""
        return self.ownerless if self.yet_to_own_up else []

    def left_over(self, place: int, seat: S) -> tuple[int, S] | None:
        """Give the last voted card and its owner, if this entry leaves nothing else possible."""
        places, seats = set(self.places) - self.owners.keys(), self.yet_to_own_up
        if len(places) == len(seats) == 2 and place in places and seat in seats:
            [last], [owner] = places - {place}, [each for each in seats if each != seat]
            return (last, owner) if last in self.unowned else None
        return None

    @property
    def places_in_use(self) -> set[int]:
        """Return the places that have a vote, an owner, a claim or a note."""
        noted = {place for place, row in self.at.items() if row.seat_id or row.note}
        voted = {vote.place for vote in self.votes.values() if vote.place}
        return noted.union(voted, *self.claims.values())

    @property
    def cards_expected(self) -> int:
        if self.rules.open_spread:
            return len(self.at) or self.rules.open_spread
        decoys = len(self.people_at(self.narrator)) > 1
        return sum(map(self.share, self.seats)) + decoys

    @property
    def has_secrets(self) -> bool:
        """A round has secrets while the console knows something that the room does not."""
        by_phone = self.claims or any(vote.by_phone for vote in self.votes.values())
        return not self.round.revealed and bool(self.rules.dealt or by_phone)

    def adds_decoy(self, person: P) -> bool:
        """A person adds a decoy if they are in the Narrator's team but are not narrating."""
        return self.seat_of[person.pk] == self.narrator and person != self.narrated_by

    def marks_card(self, person: P) -> bool:
        return not self.adds_decoy(person) and self.share(self.seat_of[person.pk]) > 0

    def lays(self, person: P) -> int:
        """Count the dealt cards that this person and their teammates must lay between them."""
        return 1 if self.adds_decoy(person) else self.share(self.seat_of[person.pk])

    def laid_beside(self, person: P) -> list[Laid]:
        """List the dealt cards that this person and their teammates have laid so far."""
        if self.adds_decoy(person):
            return [row for row in self.laid if row.decoy]
        return [row for row in self.laid if row.seat_id == self.seat_of[person.pk].pk]

    @property
    def yet_to_lay(self) -> list[S]:
        def due(person: P) -> bool:
            return not person.away and len(self.laid_beside(person)) < self.lays(person)

        return [seat for seat in self.seats if any(map(due, self.people_at(seat)))]

    @property
    def all_laid(self) -> bool:
        narrators = any(row.seat_id == self.narrator.pk for row in self.laid)
        return narrators and len(self.laid) > 1 and not self.yet_to_lay

    def casts_vote(self, person: P) -> bool:
        """A member who laid a dealt card votes only if no teammate with a phone is left to vote."""
        layers = {row.laid_by_id for row in self.laid}
        team = self.people_at(self.seat_of[person.pk])
        others = [p for p in team if p.pk not in layers and p.phone and not p.away]
        return person.pk not in layers or not others

    @cached_property
    def played(self) -> PlayedRound:
        """Return the round in the form that is checked and scored."""
        laid: dict[str, list[int]] = {seat.name: [] for seat in self.seats if self.share(seat)}
        for place, owner in self.owners.items():
            laid.setdefault(owner.name, []).append(place)
        return PlayedRound(
            narrator=self.narrator.name,
            cards=self.round.cards,
            laid=laid,
            votes={seat.name: vote for seat in self.seats if (vote := self.vote_of(seat))},
            hints=self.round.hints,
            void=self.round.void,
        )

    @property
    def narration(self) -> Narration:
        """Return the round in the form that decides who narrates next."""
        present = (self._people[pk].name for pk in self.seat_of)
        return Narration(self.narrated_by.name, frozenset(present), self.round.void)
