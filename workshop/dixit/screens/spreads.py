"""A round's discussion, cut into spreads: what the board shows at each press of Next."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, TypeVar

from workshop.core.showing import Showing
from workshop.dixit.screens.cards import ShownCard
from workshop.dixit.screens.lines import Said, Word, words_in

T = TypeVar("T")

OPENING = Showing("discuss")
LINES, WORDS = 3, 20  # the most on one spread


class Spread(NamedTuple):
    view: Showing
    kind: str  # "opening", "card" or "words"
    cards: Sequence[ShownCard]
    lines: Sequence[Said] = ()
    words: Sequence[Word] = ()


def spreads(cards: Sequence[ShownCard], said: Sequence[Said]) -> list[Spread]:
    """Cut a discussion into spreads. Of what phones sent, they hold only what was picked."""
    ranked = sorted(cards, key=lambda card: (not card.narrators, -len(card.voters)))
    narrators, others = ranked[:1], ranked[1:]
    rivals = [card for card in others[:1] if card.voters]
    found = [Spread(OPENING, "opening", narrators + rivals)]
    for card in ranked:
        lines = [each for each in said if each.shown and each.place == card.place]
        # The two that open the discussion come again only for what was said of them.
        if lines or card not in found[0].cards:
            for page, part in enumerate(parts(lines, LINES) or [[]], start=1):
                view = replace(OPENING, number=card.place, page=page)
                found.append(Spread(view, "card", [card], lines=part))
    words = [word for word in words_in(said) if word.shown]
    for page, some in enumerate(parts(words, WORDS), start=1):
        found.append(
            Spread(replace(OPENING, part="words", page=page), "words", narrators, words=some)
        )
    return found


def position(among: Sequence[Spread], showing: Showing) -> int | None:
    """Give the index of the spread that is on the board, if any is."""
    if showing.view != OPENING.view:
        return None
    for index, spread in enumerate(among):
        if showing == spread.view or any(line.id == showing.line for line in spread.lines):
            return index
    return 0  # the spread that it named has been taken back


def parts(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Split the items into as few parts as will hold them, and as evenly as can be."""
    count = -(-len(items) // most)
    cuts = [-(-len(items) * part // count) for part in range(count + 1)] if items else []
    return [items[start:end] for start, end in pairwise(cuts)]
