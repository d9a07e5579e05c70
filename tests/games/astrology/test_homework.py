from random import Random

import pytest

from games.astrology.homework import Attempt, clues_for_home
from games.astrology.parser import parse
from games.astrology.vocabulary import HOUSES, MAIN_TERMS, PLANETS, SIGNS
from games.astrology.wording import glyph_ids

SEEDS = range(10)


def attempt(clue, missed=0, workshops_ago=0):
    return Attempt(parse(clue).clue, missed, workshops_ago)


def terms_of(clues):
    return {term for clue in clues for term in glyph_ids(clue)}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("known", [None, MAIN_TERMS])
def test_the_missed_terms_come_first_and_the_found_ones_last(seed, known):
    had = [attempt("Saturn in Aries", 1), attempt("Moon in Cancer", 0.9), attempt("Sun in Libra")]
    clues = clues_for_home(had, None, known, Random(seed))
    assert len(set(clues)) == 4
    assert terms_of(clues[:2]) >= {"saturn", "aries", "moon", "cancer"}
    assert not terms_of(clues[:2]) & {"sun", "libra"}
    assert not set(clues) & {each.clue for each in had}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_recent_miss_counts_for_more_than_an_old_one(seed):
    had = [attempt("Mars in Aries", 1, workshops_ago=6), attempt("Venus in Aries", 1)]
    first = clues_for_home(had, "leo", ["mars", "venus"], Random(seed))[0]
    assert first == parse("Venus in Leo").clue


@pytest.mark.parametrize("seed", SEEDS)
def test_it_keeps_to_the_terms_taught_and_repeats_no_part_of_a_longer_clue(seed):
    had = [attempt("Mars in Leo in the 5th house", 1), attempt("Pluto in Virgo", 1)]
    clues = clues_for_home(had, "leo", ["mars", "moon", "house-5"], Random(seed))
    assert set(clues) == {parse("Moon in Leo").clue, parse("Moon in the 5th house").clue}


@pytest.mark.parametrize("seed", SEEDS)
def test_with_no_terms_ticked_it_brings_no_aspect_or_point_that_the_group_has_not_met(seed):
    clues = clues_for_home([attempt("Chiron in Leo", 1)], "leo", None, Random(seed))
    assert {"chiron", "leo"} <= terms_of(clues) <= {*PLANETS, *SIGNS, *HOUSES, "chiron"}
