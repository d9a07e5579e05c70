"""The table's options, and which card follows which."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from games.refusal import Refusal
from games.zodiac.cards import ACE, RANKS, SUITS, PlayingCard

GAME = "zodiac"
MIN_PLAYERS, MAX_PLAYERS = 2, 4
HAND_SIZE = 7
CARDS_PER_ACE = 2
MAX_TARGET = 9999
MAX_HANDS = 1000
MAX_MOVES = 20_000  # in one hand

_HEIGHTS = {
    "low": {rank: height for height, rank in enumerate(RANKS)},
    "high": {rank: height for height, rank in enumerate((*RANKS[1:], ACE))},
}


@dataclass(frozen=True)
class TableOptions:
    ace: Literal["low", "high"] = "low"
    free_draw: bool = False
    target: int = 100
    dealt: bool = True  # by the app; otherwise it only keeps the score of real cards
    hints: bool = True

    def height(self, card: PlayingCard) -> int:
        """A card's height is from 0 to 12. The ace is at one end, so no run wraps around."""
        return _HEIGHTS[self.ace][card.rank]

    def follows(self, card: PlayingCard, previous: PlayingCard) -> bool:
        """Within a run, a card follows one of the same rank, or its neighbour in the same suit."""
        if card.suit == previous.suit:
            return abs(self.height(card) - self.height(previous)) == 1
        return card.rank == previous.rank

    def sort(self, cards: Iterable[PlayingCard]) -> tuple[PlayingCard, ...]:
        return tuple(sorted(cards, key=lambda card: (SUITS.index(card.suit), self.height(card))))


def check_player_count(count: int) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise Refusal("Zodiac is for 2 to 4 players, not %(count)s.", count=count)
