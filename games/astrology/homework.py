"""Chooses clues to try at home: new to the group, in its terms, and near to what it missed."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from games.astrology.clue import Clue
from games.astrology.suggestions import pairs_of
from games.astrology.vocabulary import HOUSES, PLANETS, SIGNS
from games.astrology.wording import glyph_ids

CLUES = 4
FADING = 0.8  # of a miss, with each workshop since
THEME = 0.4  # the day's theme counts as a term that this share of votes missed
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

    With no terms marked as known, it takes those that the group has met. If they give too few
    clues, it adds the planets, signs and houses.
    """
    met = {term for attempt in attempts for term in glyph_ids(attempt.clue)}
    vocabularies = [met, {*met, *PLANETS, *SIGNS, *HOUSES}] if known is None else [known]
    had = {frozenset(attempt.clue.archetypes) for attempt in attempts}
    need = _need_of_terms(attempts, theme)
    chosen: list[Clue] = []
    for terms in vocabularies:
        pairs = pairs_of({*terms, theme or ""})
        luck = {clue: TIES * (weight + chance.random()) for weight, clue in pairs}
        while len(chosen) < CLUES and (new := [clue for clue in luck if _is_new(clue, had)]):
            scores = [luck[clue] + sum(need[term] for term in clue.archetypes) for clue in new]
            chosen.append(best := new[scores.index(max(scores))])
            had.add(frozenset(best.archetypes))
            for term in best.archetypes:  # so that the next clue brings other terms
                need[term] = need[term] / 2 - TIES
    return chosen


def _need_of_terms(attempts: Sequence[Attempt], theme: str | None) -> dict[str, float]:
    misses = defaultdict(list)
    for clue, missed, workshops_ago in attempts:
        for term in clue.archetypes:
            misses[term].append(missed * FADING**workshops_ago)
    need = defaultdict(float, {term: mean(shares) for term, shares in misses.items()})
    if theme:
        need[theme] += THEME
    return need


def _is_new(clue: Clue, had: Collection[frozenset[str]]) -> bool:
    """A pair is not new after a longer clue that holds it, since their readings share a scene."""
    return not any(terms.issuperset(clue.archetypes) for terms in had)
