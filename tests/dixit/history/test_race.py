from hypothesis import given
from hypothesis import strategies as st

from tests.dixit.history.seasons import play_season
from workshop.core.screens.race import race
from workshop.core.screens.standings import Standing
from workshop.dixit.screens.debrief import Debrief
from workshop.dixit.state import DixitGame


def race_of(columns, target=None):
    seats = [
        Standing(n, str(n), n, [], away=False, total=total, place=1, winner=False, withdrawn=False)
        for n, total in enumerate(columns[-1])
    ]
    named = [{str(n): total for n, total in enumerate(column)} for column in columns]
    return race(seats, dict(enumerate(named, start=1)), target=target)


def heights(line):
    return [float(point.split(",")[1]) for point in line.path.split()[1:]]


@given(
    st.integers(2, 20).flatmap(
        lambda seats: st.lists(
            st.lists(st.integers(0, 150), min_size=seats, max_size=seats), min_size=1, max_size=12
        )
    )
)
def test_a_higher_total_is_drawn_higher_and_no_line_hides_another(columns):
    drawn = zip(*map(heights, race_of(columns).lines), strict=True)
    for totals, column in zip(columns, drawn, strict=True):
        assert len(set(column)) == len(column)
        assert all(-3 < height < 103 for height in column)
        from_the_top = [total for _, total in sorted(zip(column, totals, strict=True))]
        assert from_the_top == sorted(totals, reverse=True)


def test_the_target_is_drawn_once_it_is_in_sight():
    assert race_of([[5, 3]], target=30).target is None
    assert race_of([[21, 3]], target=30).target.label == 30


def test_a_long_game_gets_few_and_round_labels():
    drawn = race_of([[n, 0] for n in range(1, 131)])
    assert [tick.label for tick in drawn.across] == [20, 40, 60, 80, 100, 120]
    assert [tick.label for tick in drawn.up] == [0, 20, 40, 60, 80, 100, 120]


def test_a_long_race_is_drawn_with_fewer_points_and_keeps_its_ends(teacher):
    (session,) = play_season(teacher, 1, 403, names=("Ala", "Iga", "Ola"))
    for line in Debrief(DixitGame(session)).race.lines:
        points = line.path.split()
        assert len(points) < 200 < len(line.totals) == 403
        assert points[0].startswith("0.00,")
        assert points[-1] == f"88.00,{line.end}"
