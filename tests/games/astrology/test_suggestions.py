from random import Random

import pytest

from games.astrology.sky import sky_note
from games.astrology.suggestions import suggest
from games.astrology.vocabulary import MAIN_ARCHETYPES


def evening(level, rounds, theme=None):
    played, chance = [], Random(level)
    for _ in range(rounds):
        played.append(suggest(level, played, chance, theme))
    return played


@pytest.mark.parametrize("level", [2, 3])
def test_any_theme_gives_a_possible_clue_at_the_sessions_level(level):
    for theme in MAIN_ARCHETYPES:
        [clue] = evening(level, 1, theme)
        assert (theme in clue.archetypes, len(clue.archetypes), sky_note(clue)) == (True, level, "")


@pytest.mark.parametrize(("level", "rounds"), [(2, 12), (3, 6)])
def test_no_archetype_comes_back_while_fresh_ones_are_left(level, rounds):
    used = [archetype for clue in evening(level, rounds) for archetype in clue.archetypes]
    assert len(set(used)) == level * rounds


def test_a_theme_meets_a_new_partner_each_time():
    partners = [set(clue.archetypes) - {"leo"} for clue in evening(2, 20, "leo")]
    assert len(set().union(*partners)) == 20


def test_suggestions_vary_in_kind_and_are_all_possible():
    clues = evening(2, 60)
    assert {clue.kind for clue in clues} == {"placement", "aspect", "dwad"}
    assert [clue for clue in clues if sky_note(clue)] == []


@pytest.mark.parametrize("level", [2, 3])
def test_suggestions_keep_to_what_has_been_taught_and_to_the_theme(level):
    known = {"sun", "moon", "mars", "aries", "house-1", "square"}
    clues = [suggest(level, [], Random(seed), "leo", known) for seed in range(20)]
    assert {term for clue in clues for term in clue.archetypes} <= known | {"leo"}
    assert {(clue.kind, "leo" in clue.archetypes) for clue in clues} == {("placement", True)}


def test_too_few_terms_give_a_shorter_clue_rather_than_an_unknown_term():
    assert suggest(3, [], Random(1), None, {"sun", "leo"}).archetypes == ("sun", "leo")
    assert suggest(2, [], Random(1), "leo", {"aries", "taurus", "dwad"}).kind == "dwad"
