"""What the voting cards and tokens in a photo mean for a round.

Nothing is guessed. A piece that is in doubt becomes a question, and is left out until that is
answered.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from games.dixit.kit import VotingCard
from games.dixit.table import SeatLike, Table


class LaidToken(NamedTuple):
    pawn: int
    places: tuple[int, ...]  # of the cards that it touches
    clearly: bool = True  # on just one


class Doubt(StrEnum):
    NOT_PLAYING = "not-playing"  # answered with the id of the seat that used this pawn's set
    NARRATORS_VOTE = "narrators-vote"
    NO_SUCH_CARD = "no-such-card"
    TWO_VOTES = "two-votes"  # answered with a place
    BETWEEN_CARDS = "between-cards"  # with a place
    TWO_TOKENS = "two-tokens"  # with a place
    TWO_OWNERS = "two-owners"  # with a seat's id
    OWN_VOTE = "own-vote"  # with TOKEN or VOTE, whichever is right
    OTHER_VOTE = "other-vote"  # with VOTE, to replace what was entered
    OTHER_OWNER = "other-owner"  # with TOKEN, likewise


TOKEN, VOTE = "token", "vote"


@dataclass(frozen=True)
class Question:
    """A question holds only what lies open on the table, never a phone's or console's entry."""

    doubt: Doubt
    pawn: int | None
    seat: int | None
    places: tuple[int, ...]
    choices: tuple[int | str, ...]

    @property
    def key(self) -> str:
        return "-".join(map(str, (self.doubt, self.pawn, *self.places)))


class Reading:
    """A photo gives `votes` by seat id and `owners` by place. A value of None clears an entry."""

    def __init__(
        self,
        table: Table[Any, Any],
        seat_ids: Mapping[int, int],
        cards: int,
        voting_cards: Sequence[VotingCard],
        tokens: Sequence[LaidToken],
        answers: Mapping[str, str],
    ) -> None:
        """`seat_ids` maps each pawn in the round to its seat, and `answers` is by question key."""
        self._table, self._answers = table, answers
        self._seats: dict[int, SeatLike] = {seat.pk: seat for seat in table.seats}
        self._pawns = {seat: pawn for pawn, seat in seat_ids.items()}
        self.questions: list[Question] = []
        self.votes: dict[int, int | None] = {}
        self.owners: dict[int, int | None] = {}

        pieces: list[VotingCard | LaidToken] = [*voting_cards, *tokens]
        self.holders = self._holders(seat_ids, {(piece.pawn, type(piece)) for piece in pieces})
        self._read_votes(voting_cards, cards)
        self._read_tokens(tokens)
        self._check_own_votes()
        self._check_entered_owners()
        self._check_entered_votes()

    def _ask(
        self,
        doubt: Doubt,
        seat: int | None,
        places: Iterable[int] = (),
        choices: Iterable[int | str] = (),
        pawn: int | None = None,
    ) -> Any:
        """Note a question, and return the facilitator's answer, or None if there is none yet."""
        pawn = pawn if seat is None else self._pawns[seat]
        question = Question(doubt, pawn, seat, tuple(places), tuple(choices))
        self.questions.append(question)
        answer = self._answers.get(question.key)
        return next((choice for choice in question.choices if str(choice) == answer), None)

    def _holders(self, seat_ids: Mapping[int, int], seen: set[tuple[int, type]]) -> dict[int, int]:
        """Map each pawn to its seat. A seat whose own pieces are missing may have used spares."""
        holders = dict(seat_ids)
        for pawn in sorted({pawn for pawn, _ in seen} - seat_ids.keys()):
            kinds = {kind for other, kind in seen if other == pawn}
            unseen = [
                seat
                for own, seat in seat_ids.items()
                if any((own, kind) not in seen for kind in kinds)
                and (seat != self._table.narrator.pk or LaidToken in kinds)
            ]
            if seat := self._ask(Doubt.NOT_PLAYING, None, choices=unseen, pawn=pawn):
                holders[pawn] = seat
        return holders

    def _read_votes(self, voting_cards: Sequence[VotingCard], cards: int) -> None:
        shown = defaultdict(set)
        for card in voting_cards:
            if card.pawn in self.holders:
                shown[self.holders[card.pawn]].add(card.number)
        for seat, numbers in sorted(shown.items()):
            places = sorted(numbers)
            if seat == self._table.narrator.pk:
                self._ask(Doubt.NARRATORS_VOTE, seat)
            elif len(places) > 1:
                possible = [place for place in places if place <= cards]
                if place := self._ask(Doubt.TWO_VOTES, seat, places, possible):
                    self.votes[seat] = place
            elif places[0] > cards:
                self._ask(Doubt.NO_SUCH_CARD, seat, places)
            else:
                self.votes[seat] = places[0]

    def _read_tokens(self, tokens: Sequence[LaidToken]) -> None:
        laid = defaultdict(set)
        for pawn, places, clearly in sorted(set(tokens)):
            if (seat := self.holders.get(pawn)) is None:
                continue
            place = places[0] if clearly else self._ask(Doubt.BETWEEN_CARDS, seat, places, places)
            if place:
                laid[seat].add(place)
        claimants = defaultdict(list)
        for seat, own in laid.items():
            if len(own) > self._share(seat):
                own = {self._ask(Doubt.TWO_TOKENS, seat, sorted(own), sorted(own))} - {None}
            for place in own:
                claimants[place].append(seat)
        for place, seats in sorted(claimants.items()):
            alone = len(seats) == 1
            if seat := seats[0] if alone else self._ask(Doubt.TWO_OWNERS, None, [place], seats):
                self.owners[place] = seat

    def _check_own_votes(self) -> None:
        for seat, place in list(self.votes.items()):
            if place and self.owners.get(place) == seat:
                right = self._ask(Doubt.OWN_VOTE, seat, [place], (TOKEN, VOTE))
                if right == TOKEN:
                    self.votes[seat] = None
                    continue
                del self.owners[place]
                if right != VOTE:
                    del self.votes[seat]

    def _check_entered_owners(self) -> None:
        for place, seat in list(self.owners.items()):
            disputed = seat and self._owner_disputed(place, self._seats[seat])
            if disputed and not self._ask(Doubt.OTHER_OWNER, seat, [place], [TOKEN]):
                del self.owners[place]
        # A seat whose token is believed gives up the card that it was thought to own.
        for seat in set(filter(None, self.owners.values())):
            room = self._share(seat) - list(self.owners.values()).count(seat)
            entered = [p for p, row in sorted(self._table.at.items()) if row.seat_id == seat]
            self.owners |= dict.fromkeys([p for p in entered if p not in self.owners][room:])

    def _owner_disputed(self, place: int, seat: SeatLike) -> bool:
        table = self._table
        own = table.own_places(seat)
        if place in own:
            return len(table.claimants.get(place, ())) > 1
        taken = table.settled(place) or place in table.claimants
        voted_for = self.votes.get(seat.pk, table.vote_of(seat))
        return taken or len(own) >= table.share(seat) or voted_for == place

    def _check_entered_votes(self) -> None:
        table = self._table
        for seat, place in list(self.votes.items()):
            if place is None:
                continue
            entered = table.votes.get(seat)
            other = entered is not None and entered.place != place
            settled_here = seat in self.owners.values() or place in self.owners
            own = not settled_here and place in table.own_places(self._seats[seat])
            if (other or own) and not self._ask(Doubt.OTHER_VOTE, seat, [place], [VOTE]):
                del self.votes[seat]

    def _share(self, seat: int) -> int:
        """A seat whose token is on the table laid a card, even if it was marked as laying none."""
        return max(1, self._table.share(self._seats[seat]))
