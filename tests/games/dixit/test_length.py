from datetime import UTC, datetime, timedelta

import pytest

from games.dixit.game import Game
from games.dixit.round import PlayedRound
from games.dixit.rules import Rules
from games.dixit.tally import PointsByHand
from games.dixit.turns import Narration
from games.standings import places

START = datetime(2014, 7, 19, 18, tzinfo=UTC)
SEATS = {name: [name] for name in "ABC"}


def narration(narrator, minutes=(0, 0), **facts):
    announced, revealed = (START + timedelta(minutes=minute) for minute in minutes)
    return Narration(
        narrator, frozenset("ABC"), announced_at=announced, revealed_at=revealed, **facts
    )


def won_by(narrator, minutes=(0, 0), **facts):
    """A round that gives its Narrator 3, unless it is void."""
    voter = "B" if narrator == "A" else "A"
    played = PlayedRound(narrator, 3, {narrator: [1]}, {voter: 1}, void=facts.get("void", False))
    return played, narration(narrator, minutes, **facts)


def game(played, under_way=None, **length):
    return Game(Rules(target=None, **length), SEATS, played, under_way)


def test_a_game_of_rounds_does_not_count_void_ones():
    played = [won_by("A"), won_by("B", void=True), won_by("C")]
    assert not game(played[:2], rounds=2).over
    assert game(played, rounds=2).winners == ["A", "C"]


def test_a_game_of_minutes_ends_with_the_first_reveal_after_its_time():
    in_time = [won_by("A", (0, 10)), won_by("B", (20, 29))]
    assert game(in_time, minutes=30).deadline == START.timestamp() + 30 * 60
    assert not game(in_time, minutes=30).over
    assert not game(in_time, narration("C", (45, 45)), minutes=30).over
    assert not game([*in_time, won_by("C", (45, 50), void=True)], minutes=30).over
    assert game([*in_time, won_by("A", (29, 30))], minutes=30).winners == ["A"]


def test_rounds_without_times_never_run_out_of_time():
    untimed = (won_by("A")[0], Narration("A", frozenset("ABC")))
    assert not game([untimed], minutes=1).over


@pytest.mark.parametrize(
    ("length", "to_come"),
    [({"rounds": 5}, 3), ({"laps": 1}, 1), ({"laps": 2}, 4), ({"rounds": 1}, 0), ({}, None)],
)
def test_the_rounds_to_come_after_the_second(length, to_come):
    assert game([won_by("A")], narration("B"), **length).rounds_to_come == to_come


def test_only_a_round_that_says_so_keeps_the_turn():
    lap = [won_by("A"), won_by("B")]
    assert game([*lap, won_by("C", void=True)], laps=1).over
    kept = game([*lap, won_by("C", void=True, keeps_turn=True)], laps=1)
    assert (kept.over, kept.narrators_after(3)) == (False, ["C", "A", "B"])


def test_a_removed_seat_neither_wins_nor_ends_the_game():
    facts = Rules(), SEATS, [won_by("B")], None, [PointsByHand(0, "A", 30)], ["A"]
    assert Game(*facts).winners == ["A"]
    assert not Game(*facts, removed=["A"]).over
    assert Game(*facts, removed=["A"], ended=True).winners == ["B"]
    assert places({"A": 30, "B": 3, "C": 3}, withdrawn=["A"]) == {"A": 3, "B": 1, "C": 1}


def test_a_team_with_someone_left_can_win():
    seats = SEATS | {"A": ["A", "D"]}
    assert Game(Rules(), seats, [won_by("A")], ended=True, removed=["A"]).winners == ["A"]


def test_nobody_wins_without_a_point():
    ended = Game(Rules(), SEATS, [], ended=True)
    assert (ended.over, ended.winners) == (True, [])
