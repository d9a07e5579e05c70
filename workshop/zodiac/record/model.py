"""The shape of a Zodiac record. The JSON Schema is made from it."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from games.zodiac import rules as game
from workshop.records.record import Name, Names, Record, RecordPart, RulesRecord, Text

DEFAULT = game.TableOptions()


def _as_text(cards: object) -> object:
    return " ".join(map(str, cards)) if isinstance(cards, list) else cards


Cards = Annotated[Text, Field(max_length=400), BeforeValidator(_as_text)]


class ZodiacRules(RulesRecord):
    ace: Literal["low", "high"] = DEFAULT.ace
    free_draw: bool = DEFAULT.free_draw
    """A player who can discard may draw instead."""
    target: Annotated[int, Field(ge=1, le=1_000_000_000)] = DEFAULT.target
    dealt: bool = DEFAULT.dealt
    """The app deals the next hand. If absent, it does so unless the last was with real cards."""
    hints: bool = DEFAULT.hints
    """Phones offer to show the longest run."""


class HandRecord(RecordPart):
    """Dealt by the app (`deck`, `reshuffles`, `moves`), or with real cards (`winner`, `left`)."""

    dealer: Name
    lineup: Names | None = None
    """The players in this hand, clockwise. If absent, all."""
    deck: Cards | None = None
    """All 52 cards, top first."""
    reshuffles: Annotated[list[Cards], Field(max_length=game.MAX_MOVES)] | None = None
    """Each new stock, top first."""
    moves: Annotated[list[Cards], Field(max_length=game.MAX_MOVES)] | None = None
    """A run (`2S 3S`), a wild eight (`8H>D`) or `draw`."""
    by_computer: Annotated[list[int], Field(max_length=game.MAX_MOVES)] = []
    """The numbers, from 1, of the moves that the computer made."""
    winner: Name | None = None
    """Who went out. Null, or absent with nothing `left`, if the hand was blocked."""
    left: dict[Name, Cards] | None = None
    """The cards left in the other hands."""
    void: bool = False
    """It scores nothing, and may have been broken off."""


class ZodiacRecord(Record):
    """A game of Zodiac."""

    game: Literal["zodiac"]
    rules: ZodiacRules = ZodiacRules()
    hands: Annotated[list[HandRecord], Field(max_length=game.MAX_HANDS)]
