"""Chooses clues to try at home: new to the group, in its terms, and near to what it missed."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import combinations
from random import Random
from statistics import mean
from typing import NamedTuple

from games.astrology.clue import FEWEST, Clue
from games.astrology.suggestions import pairs_of
from games.astrology.vocabulary import HOUSES, PLANETS, SIGNS
from games.astrology.wording import glyph_ids

CLUES = 4
FADING = 0.8  # of a miss, with each workshop since
# A term's need is the share of votes that missed its clues. These two are added to it.
MET = 0.2  # for having come up at all
THEME = 0.4  # for being the day's theme
TIES = 0.02  # chance and a clue's shape decide only between clues that are about equally needed


class Attempt(NamedTuple):
    """An attempt is a clue that the group has had."""

    clue: Clue
    missed: float = 0  # the share of votes that went to other cards
    workshops_ago: int = 0


def clues_for_home(
    attempts: Sequence[Attempt], theme: str | None, known: Collection[str] | None, chance: Random
) -> list[Clue]:
    """Choose clues from the `known` terms and the theme, the most needed first.

    With no terms marked as known, it takes those met in play, and the planets, signs and houses.
    """
    if known is None:
        met = (term for attempt in attempts for term in glyph_ids(attempt.clue))
        known = {*met, *PLANETS, *SIGNS, *HOUSES}
    pairs = pairs_of({*known, theme} if theme else {*known})
    luck = {clue: TIES * (weight + chance.random()) for weight, clue in pairs}
    need = _need_of_terms(attempts, theme)
    # "Mars in Leo" is not new after "Mars in Leo in the 5th house": their readings share a scene.
    had = {
        frozenset(pair) for each in attempts for pair in combinations(each.clue.archetypes, FEWEST)
    }
    chosen: list[Clue] = []
    while len(chosen) < CLUES and (new := [c for c in luck if frozenset(c.archetypes) not in had]):
        best = max(new, key=lambda clue: luck[clue] + sum(need[term] for term in clue.archetypes))
        chosen.append(best)
        had.add(frozenset(best.archetypes))
        for term in best.archetypes:  # so that the next clue brings other terms
            need[term] = need[term] / 2 - TIES
    return chosen


def _need_of_terms(attempts: Sequence[Attempt], theme: str | None) -> dict[str, float]:
    misses = defaultdict(list)
    for clue, missed, workshops_ago in attempts:
        for term in clue.archetypes:
            misses[term].append(missed * FADING**workshops_ago)
    need = defaultdict(float, {term: MET + mean(shares) for term, shares in misses.items()})
    if theme:
        need[theme] += THEME
    return need
