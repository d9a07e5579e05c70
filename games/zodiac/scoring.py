"""What a finished hand is worth. The values are borrowed from Crazy Eights."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain

from games.refusal import Refusal
from games.zodiac.cards import ACE, EIGHT, PlayingCard, refuse_repeats

_SPECIAL_VALUES = {EIGHT: 50, "K": 10, "Q": 10, "J": 10, ACE: 1}


def value(cards: Iterable[PlayingCard]) -> int:
    return sum(_SPECIAL_VALUES.get(card.rank) or int(card.rank) for card in cards)


@dataclass(frozen=True)
class Outcome:
    """An outcome says who went out, and what the others held. A blocked hand has no winner."""

    winner: int | None
    left: Mapping[int, tuple[PlayingCard, ...]]

    @property
    def points(self) -> int:
        return 0 if self.winner is None else value(chain(*self.left.values()))


def reported_outcome(winner: int | None, left: Mapping[int, tuple[PlayingCard, ...]]) -> Outcome:
    """Check the outcome that was entered for a hand with real cards, whose moves are unknown."""
    if winner is not None and left.get(winner):
        raise Refusal("The player who went out cannot have cards left.")
    others = {player: cards for player, cards in left.items() if player != winner}
    if winner is not None and not (others and all(others.values())):
        raise Refusal("Everyone but the player who went out has at least one card left.")
    refuse_repeats(chain(*others.values()))
    return Outcome(winner, others)
