"""A Zodiac session's facts, read once and handed to the rules."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from games.zodiac.cards import read_cards
from games.zodiac.hand import Hand, replay
from games.zodiac.match import Match, next_dealer, score_match
from games.zodiac.rules import Rules
from games.zodiac.scoring import Outcome
from workshop.models.room import Room
from workshop.models.sessions import Seat, Session
from workshop.models.zodiac import ZodiacHand, ZodiacMove


@dataclass
class StoredHand:
    row: ZodiacHand
    moves: list[ZodiacMove]
    rules: Rules

    @cached_property
    def table(self) -> Hand:
        """Where the moves have left every card. Only for a hand that the app dealt."""
        dealt = Hand(self.rules, self.row.lineup, self.row.dealer_id, read_cards(self.row.deck))
        return replay(dealt, (m.code for m in self.moves), (m.reshuffle for m in self.moves))

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.row.deck:
            return self.table.outcome
        winner, left = self.row.reports[-1]["winner"], self.row.reports[-1]["left"]
        seats = [seat for seat in self.row.lineup if str(seat) in left]
        return Outcome(winner, {seat: read_cards(left[str(seat)]) for seat in seats})


class ZodiacGame:
    """Players are seats' ids. Each part is read when first asked for."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.rules = Rules(**session.rules)

    @cached_property
    def room(self) -> Room:
        return Room(self.session)

    @cached_property
    def hands(self) -> list[StoredHand]:
        rows = list(ZodiacHand.objects.filter(session=self.session))
        moves = defaultdict(list)
        for move in ZodiacMove.objects.filter(hand__session=self.session):
            moves[move.hand_id].append(move)
        return [StoredHand(row, moves[row.pk], self.rules) for row in rows]

    @property
    def latest(self) -> StoredHand | None:
        return self.hands[-1] if self.hands else None

    @property
    def in_play(self) -> StoredHand | None:
        hand = self.latest
        return hand if hand and hand.row.open and not self.session.ended else None

    @cached_property
    def counted(self) -> dict[int, Outcome]:
        """How each finished hand ended, by its number. A void hand does not count."""
        return {h.row.number: h.outcome for h in self.hands if not h.row.void and h.outcome}

    @cached_property
    def match(self) -> Match:
        # Hands before seats: a hand can only name seats that were there before it.
        outcomes = self.counted.values()
        return score_match(self.rules, list(self.room.seats), outcomes, self.session.ended)

    @property
    def over(self) -> bool:
        return self.session.ended or bool(self.match.winners and not self.in_play)

    @property
    def next_number(self) -> int:
        return len(self.hands) + 1

    @property
    def next_lineup(self) -> list[int]:
        """The computer stands in for whoever is away, but it cannot hold real cards."""
        seats = self.room.seats.values() if self.rules.dealt else self.room.playing
        return [seat.pk for seat in seats]

    @property
    def next_dealer(self) -> int:
        last = next((h.row.dealer_id for h in reversed(self.hands) if not h.row.void), None)
        lineup = self.next_lineup
        return next_dealer([pk for pk in self.room.seats if pk in lineup or pk == last], last)

    def computer_plays(self, seat: Seat) -> bool:
        return self.rules.dealt and all(p.computer or p.away for p in self.room.members(seat))

    def seats(self, players: Iterable[int]) -> list[Seat]:
        return [self.room.seats[player] for player in players]
