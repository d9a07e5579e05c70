"""What a player does in a turn, and how a record writes it."""

from dataclasses import dataclass

from games.refusal import Refusal
from games.zodiac.cards import PlayingCard, read_cards, read_suit, write_cards


@dataclass(frozen=True)
class Move:
    """A move discards a run, naming a suit if it is a wild eight. With no cards, it is a draw."""

    run: tuple[PlayingCard, ...] = ()
    named_suit: str | None = None

    @property
    def code(self) -> str:
        if self.named_suit:
            return f"{write_cards(self.run)}>{self.named_suit}"
        return write_cards(self.run) or "draw"


DRAW = Move()


def read_move(text: str) -> Move:
    """Read "2S 3S 3C", "8H>D" or "draw"."""
    if text.strip().lower() == "draw":
        return DRAW
    cards, names_a_suit, suit = text.partition(">")
    run = read_cards(cards)
    if not run:
        raise Refusal("A move needs at least one card, or the word “draw”.")
    return Move(run, read_suit(suit) if names_a_suit else None)
