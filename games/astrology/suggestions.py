"""A clue for a Narrator who is stuck."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import combinations, product
from random import Random

from games.astrology.clue import FEWEST, Clue
from games.astrology.sky import sky_note
from games.astrology.vocabulary import (
    ANGLES,
    ARCHETYPES,
    BODIES,
    DWAD,
    HOUSES,
    MAJOR_ASPECTS,
    SIGNS,
)


def suggest(
    archetypes: int,
    played: Iterable[Clue],
    chance: Random,
    theme: str | None = None,
    known: Collection[str] | None = None,
) -> Clue:
    """Pick a possible clue that holds the theme, and otherwise the least used archetypes.

    It keeps to the `known` terms and the theme, even if it must then be shorter or lack the theme.
    """
    used = Counter(archetype for clue in played for archetype in clue.archetypes)
    pinned = {theme} if theme in ARCHETYPES else set()

    def wear(clue: Clue) -> int:
        return sum(used[archetype] for archetype in set(clue.archetypes) - pinned)

    taught = None if known is None else {*known, *pinned}
    choices = (
        _fitting(count, held, terms)
        for terms in (taught, None)
        for held in (pinned, set())
        for count in (archetypes, FEWEST)
    )
    fitting = next(choice for choice in choices if choice)
    shapes = [(weight, [(wear(clue), clue) for clue in clues]) for weight, clues in fitting]
    least = min(worn for _, clues in shapes for worn, _ in clues)
    freshest = [(weight, [c for worn, c in clues if worn == least]) for weight, clues in shapes]
    # The shape is drawn first, or the many aspects would crowd out the plain placements.
    [clues] = chance.choices(
        [clues for _, clues in freshest], [weight * bool(clues) for weight, clues in freshest]
    )
    return chance.choice(clues)


def can_suggest(known: Collection[str]) -> bool:
    return bool(_fitting(FEWEST, set(), set(known)))


def pairs_of(terms: set[str]) -> list[tuple[int, Clue]]:
    """List the possible clues of two archetypes in these terms, each with its shape's weight."""
    return [(weight, clue) for weight, clues in _fitting(FEWEST, set(), terms) for clue in clues]


def _fitting(
    archetypes: int, held: set[str], known: set[str] | None
) -> list[tuple[int, list[Clue]]]:
    """List the clues that hold `held` and use only `known` terms, grouped by weighted shape."""

    def fits(clue: Clue) -> bool:
        links = (clue.aspect, clue.host and DWAD)
        terms = (*clue.archetypes, *filter(None, links))
        return held.issubset(clue.archetypes) and (known is None or known.issuperset(terms))

    shapes = ((weight, list(filter(fits, clues))) for weight, clues in _shapes(archetypes))
    return [(weight, clues) for weight, clues in shapes if clues]


@cache
def _shapes(archetypes: int) -> list[tuple[int, list[Clue]]]:
    """List every clue worth suggesting, grouped by shape, each shape with its weight."""
    shapes = _pairs() if archetypes == 2 else _triples()
    return [(weight, [c for c in clues if not sky_note(c)]) for weight, clues in shapes]


# The angles are the cusps of houses, so placing them in one says nothing.
_MOVING = [body for body in BODIES if body not in ANGLES]
_Shapes = Iterator[tuple[int, Iterable[Clue]]]


def _dwads(*before: str) -> Iterator[Clue]:
    for host, sub in product(SIGNS, SIGNS):
        if host != sub:
            yield Clue((*before, host, sub), host=host, sub=sub)


def _pairs() -> _Shapes:
    yield 4, map(Clue, product(BODIES, SIGNS))
    yield 3, map(Clue, product(_MOVING, HOUSES))
    yield 3, (Clue(pair, aspect) for pair in combinations(BODIES, 2) for aspect in MAJOR_ASPECTS)
    yield 1, _dwads()


def _triples() -> _Shapes:
    yield 6, map(Clue, product(_MOVING, SIGNS, HOUSES))
    for bodies, places in ((BODIES, SIGNS), (_MOVING, HOUSES)):
        pairs = combinations(bodies, 2)
        yield 2, [Clue((*pair, place), "conjunction") for pair, place in product(pairs, places)]
    yield 1, (clue for body in BODIES for clue in _dwads(body))
