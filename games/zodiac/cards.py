"""Playing cards, and how a record writes them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from games.refusal import Refusal

# Black and red alternate, so that neighbouring suits in a sorted hand are easy to tell apart.
SUITS = ("S", "H", "C", "D")
SUIT_SIGNS = dict(zip(SUITS, "♠♥♣♦", strict=True))
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
ACE, EIGHT = "A", "8"


class PlayingCard(NamedTuple):
    rank: str
    suit: str

    @property
    def code(self) -> str:
        """A record writes a card as its rank and then its suit: 10H."""
        return self.rank + self.suit

    def __str__(self) -> str:
        return self.rank + SUIT_SIGNS[self.suit]


DECK = tuple(PlayingCard(rank, suit) for suit in SUITS for rank in RANKS)

_BY_CODE = {card.code: card for card in DECK}
# Text pasted from a chat has suit signs, each perhaps with a mark that selects its emoji form.
_TO_CODES = str.maketrans("♠♥♣♦,", "SHCD ", "\ufe0e\ufe0f")


def read_suit(text: str) -> str:
    suit = text.upper().translate(_TO_CODES).strip()
    if suit not in SUITS:
        raise Refusal("“%(text)s” is not a suit. Write S, H, D or C.", text=text.strip())
    return suit


def read_cards(text: str) -> tuple[PlayingCard, ...]:
    """Read cards such as "2S 10H". They come from one deck, so none may come twice."""
    codes = text.upper().translate(_TO_CODES).split()
    for code in codes:
        if code not in _BY_CODE:
            raise Refusal("“%(text)s” is not a card. Write cards like 2S, 10H or QD.", text=code)
    cards = tuple(_BY_CODE[code] for code in codes)
    refuse_repeats(cards)
    return cards


def write_cards(cards: Iterable[PlayingCard]) -> str:
    return " ".join(card.code for card in cards)


def refuse_repeats(cards: Iterable[PlayingCard]) -> None:
    for card, count in Counter(cards).items():
        if count > 1:
            raise Refusal("%(card)s appears more than once.", card=str(card))
