"""A round's discussion, cut into spreads: what the board shows at each press of Next."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, pairwise
from typing import NamedTuple, TypeVar

from workshop.core.showing import Showing
from workshop.core.words import Word
from workshop.dixit.screens.cards import ShownCard
from workshop.dixit.screens.lines import Said, words_in

T = TypeVar("T")

OPENING = Showing("discuss")
READING = replace(OPENING, reading=True)
LINES, WORDS = 3, 24  # the most on one spread
CARDS = 3  # the most that Next leads through after the opening


class Spread(NamedTuple):
    view: Showing
    kind: str  # "opening", "card", "words" or "reading"
    cards: Sequence[ShownCard] = ()
    lines: Sequence[Said] = ()
    words: Sequence[Word] = ()
    step: int | None = None  # its number among those that Next leads through


def spreads(cards: Sequence[ShownCard], said: Sequence[Said], *, has_reading: bool) -> list[Spread]:
    """Cut a discussion into spreads. Of what phones sent, they hold only what was picked.

    The group speaks first, and the reading comes last. Spreads with no step are a tap away.
    """
    ranked = sorted(cards, key=lambda card: (not card.narrators, -len(card.voters)))
    rivals = [card for card in ranked[1:2] if card.voters]
    opening = Spread(OPENING, "opening", ranked[:1] + rivals)
    of_cards = [each for card in ranked for each in _of_card(card, said, opening)]
    picked = [word for word in words_in(said) if word.shown]
    of_words = [
        Spread(replace(OPENING, words=True, page=page), "words", words=some)
        for page, some in enumerate(parts(picked, WORDS), start=1)
    ]
    reading = [Spread(READING, "reading")] if has_reading else []

    route = [opening, *reading]
    if any(card.picture for card in cards):
        worthy = [s for s in of_cards if s.view.page == 1 and (s.lines or s.cards[0].voters)]
        route += sorted(worthy, key=lambda spread: not spread.lines)[:CARDS] + of_words[:1]
    steps = count(1)
    every = [opening, *of_cards, *of_words, *reading]
    return [each._replace(step=next(steps)) if each in route else each for each in every]


def _of_card(card: ShownCard, said: Sequence[Said], opening: Spread) -> list[Spread]:
    """The two cards that open the discussion come again only for what was said of them."""
    lines = [each for each in said if each.shown and each.place == card.place]
    pages = parts(lines, LINES) or ([] if card in opening.cards else [[]])
    return [
        Spread(replace(OPENING, number=card.place, page=page), "card", [card], lines=part)
        for page, part in enumerate(pages, start=1)
    ]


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
    needed = -(-len(items) // most)
    cuts = [-(-len(items) * part // needed) for part in range(needed + 1)] if items else []
    return [items[start:end] for start, end in pairwise(cuts)]
