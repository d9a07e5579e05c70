from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from games.dixit.game import Game
from games.dixit.round import PlayedRound, check_round
from games.dixit.rules import Rules
from games.dixit.scoring import score_round
from games.dixit.tally import PointsByHand, goal_reached, tally

SEATS = list("ABCDEF")
torun = st.builds(
    Rules, vote_bonus=st.booleans(), no_vote_penalty=st.booleans(), hint_penalty=st.booleans()
)
any_rules = torun | st.just(Rules(scoring="classic"))


@st.composite
def rounds(draw):
    """With decoys, two cards a seat, seats that laid none, and seats that did not vote."""
    narrator, *others = draw(st.permutations(SEATS))
    shares = {narrator: 1} | {seat: draw(st.integers(0, 2)) for seat in others}
    cards = sum(shares.values()) + draw(st.integers(0, 2))
    places = iter(draw(st.permutations(range(1, cards + 1))))
    laid = {seat: [next(places) for _ in range(share)] for seat, share in shares.items() if share}
    votes = {
        seat: draw(st.sampled_from([p for p in range(1, cards + 1) if p not in laid.get(seat, ())]))
        for seat in others[: draw(st.integers(1, len(others)))]
    }
    round_ = PlayedRound(narrator, cards, laid, votes, hints=draw(st.integers(0, 2)))
    check_round(round_, SEATS)
    return round_


def points(round_, rules):
    return dict(tally(SEATS, [round_], rules).scores[0].points)


@given(rounds(), torun)
def test_each_seat_gets_what_the_table_of_rules_says(round_, rules):
    right = round_.laid[round_.narrator][0]
    cast = list(round_.votes.values())
    for seat, got in points(round_, rules).items():
        drew = sum(cast.count(place) for place in round_.laid.get(seat, ()))
        if seat == round_.narrator:
            assert got == (3 if right in cast else -3) - round_.hints * rules.hint_penalty
        elif set(cast) == {right}:
            assert got == 0
        else:
            penalty = rules.no_vote_penalty and seat in round_.laid and not drew
            assert got == 3 * (round_.votes.get(seat) == right) + drew * rules.vote_bonus - penalty


@given(rounds())
def test_classic_scoring_ignores_the_switches_and_takes_nothing_away(round_):
    classic = Rules(scoring="classic")
    scored = points(round_, classic)
    assert scored == points(round_, Rules("classic", False, False, False))
    assert min(scored.values()) >= 0


@given(rounds(), any_rules)
def test_the_place_of_a_card_without_votes_makes_no_difference(round_, rules):
    kept = {*round_.votes.values(), *round_.laid[round_.narrator]}
    unnoted = {seat: [p for p in places if p in kept] for seat, places in round_.laid.items()}
    assert points(replace(round_, laid=unnoted), rules) == points(round_, rules)


@given(st.lists(rounds(), max_size=8), any_rules)
def test_the_floor_applies_round_by_round_and_no_debt_carries_over(played, rules):
    totals = dict.fromkeys(SEATS, 0)
    for round_, after in zip(played, tally(SEATS, played, rules).track, strict=True):
        totals = {seat: max(0, totals[seat] + n) for seat, n in points(round_, rules).items()}
        assert after == totals


@given(st.lists(rounds(), max_size=4), rounds(), any_rules)
def test_a_void_round_might_as_well_not_have_been_played(played, void, rules):
    with_void = tally(SEATS, [replace(void, void=True), *played], rules)
    assert with_void.track == tally(SEATS, played, rules).track


def test_every_point_carries_its_rule():
    round_ = PlayedRound(
        "A", 4, {"A": [1], "B": [2], "C": [3], "D": []}, {"B": 1, "C": 2, "D": 2}, 2
    )
    assert [(a.seat, a.rule, a.points) for a in score_round(round_, Rules())] == [
        *[("A", "3a", 3), ("B", "3a", 3), ("B", "3b", 2)],
        *[("C", "3c", -1), ("D", "3c", -1), ("A", "4", -2)],
    ]


def test_a_starting_score_can_be_lost_but_not_overdrawn():
    missed = PlayedRound("A", 2, {"A": [1], "B": [2]}, {"C": 2})
    score = tally("ABC", [missed], Rules(), [PointsByHand(0, "A", 2)]).scores[0]
    assert (score.before["A"], score.points["A"], score.after["A"]) == (2, -3, 0)
    assert score.stopped_at_zero("A")


def test_the_leaders_win_once_the_target_or_the_laps_are_reached():
    totals = {"A": 28, "B": 31, "C": 31}
    assert goal_reached(totals, Rules(), laps_played=0)
    assert not goal_reached(totals, Rules(target=40), laps_played=9)
    assert not goal_reached(totals, Rules(target=None, laps=2), laps_played=1)
    assert goal_reached(totals, Rules(target=None, laps=2), laps_played=2)
    seats = {seat: [seat] for seat in totals}
    start = [PointsByHand(0, seat, points) for seat, points in totals.items()]
    assert Game(Rules(target=40), seats, [], adjustments=start).winners == []
    assert Game(Rules(target=40), seats, [], adjustments=start, ended=True).winners == ["B", "C"]
