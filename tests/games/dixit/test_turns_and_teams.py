from itertools import pairwise

import pytest

from games.dixit.teams import Hands, form_teams, hands_that_fit
from games.dixit.turns import Narration, count_laps, narrating_order, next_narrators


@pytest.mark.parametrize("people", range(6, 61))
def test_teams_hold_everyone_in_order_and_alternate_in_narrating(people):
    names = [str(n) for n in range(people)]
    teams = form_teams(names)
    assert [name for team in teams for name in team] == names
    assert len(teams) == min(20, people // 2)
    assert max(map(len, teams)) - min(map(len, teams)) <= 1
    order = narrating_order(teams)
    assert sorted(order) == sorted(names)
    assert not any({a, b} <= set(team) for a, b in pairwise(order) for team in teams)


def test_seventeen_people_with_one_box_are_offered_smaller_or_shared_hands():
    assert hands_that_fit(84, people=17, seats=8) == [Hands(4), Hands(7, one_a_team=True)]
    assert hands_that_fit(84, people=60, seats=20) == [Hands(4, one_a_team=True)]


def turns(narrators, present):
    return [Narration(narrator, frozenset(present)) for narrator in narrators]


def test_a_lap_ends_when_everyone_present_has_narrated():
    assert not count_laps(turns("AB", "ABC"), "ABC").just_ended
    assert count_laps(turns("ABC", "ABC"), "ABC").just_ended
    assert count_laps(turns("AB", "ABC"), present="AB").just_ended
    assert count_laps(turns("ABCAB", "ABC"), "ABC").played == 1


def test_someone_who_never_narrates_does_not_hold_the_lap_open():
    assert count_laps(turns("ABA", "ABC"), "ABC").played == 1


def test_someone_who_was_skipped_narrates_before_the_lap_ends():
    laps = count_laps(turns("ACD", "ABCD"), "ABCD")
    assert next_narrators("ABCD", "ABCD", "D", laps) == list("BACD")
