"""Charts against an independent ephemeris, and the clues that they hold."""

from datetime import datetime, timedelta
from itertools import pairwise
from random import Random

import astronomy
import pytest

from games.astrology.chart import Chart, Position, sign_at
from games.astrology.parser import parse
from games.astrology.vocabulary import PLANETS
from workshop.charts.birth import Birth, Written, read_birth
from workshop.charts.ephemeris import cast
from workshop.charts.places import Place
from workshop.charts.wheel import APART, spread, wheel


@pytest.mark.slow
def test_a_thousand_moments_agree_with_astronomy_engine_within_a_minute_of_arc():
    chance, start = Random(1), datetime(1920, 1, 1)
    for _ in range(1000):
        moment = start + (datetime(2031, 1, 1) - start) * chance.random()
        chart = cast(Birth(moment.date(), moment.time(), timedelta(0), Place("", 0, 0, "")))
        time = astronomy.Time((moment - datetime(2000, 1, 1, 12)) / timedelta(days=1))
        for planet in PLANETS:
            theirs = astronomy.Ecliptic(
                astronomy.GeoVector(astronomy.Body[planet.title()], time, True)
            )
            apart = (chart.positions[planet].longitude - theirs.elon + 180) % 360 - 180
            assert abs(apart) < 1 / 60, (planet, moment)


def born(*written, **choices):
    return cast(read_birth(Written(*written)), **choices)


def test_placidus_gives_way_to_porphyry_near_the_pole():
    assert born("1.1.1980", "12:00", "Tromsø").house_system == "porphyry"
    assert born("1.1.1980", "12:00", "Tromsø", houses="equal").house_system == "equal"


def test_the_teachers_choices():
    written = ("30.07.1968", "6:15", "Toruń")
    assert born(*written, houses="whole-sign").cusps[:2] == pytest.approx((120, 150))
    assert born(*written, houses="koch").cusps[1] != pytest.approx(born(*written).cusps[1], abs=1)
    nodes = [born(*written, node=node).positions["north-node"] for node in ("true", "mean")]
    assert 0.1 < abs(nodes[0].longitude - nodes[1].longitude) < 2


def test_with_no_time_a_body_that_changed_sign_has_none_and_the_moon_no_aspects():
    chart = born("20.03.2000", "", "Toruń")  # the equinox
    assert (chart.positions["sun"].sign, chart.positions["mars"].sign) == (None, "aries")
    assert not chart.cusps
    assert not chart.has(parse("Sun in Aries")[0])
    assert not chart.has(parse("Sun in Pisces")[0])
    assert not chart.has(parse("Sun opposite Moon")[0])
    assert born("20.03.2000", "12:00", "Toruń").has(parse("Sun opposite Moon")[0])
    assert not any(clue.houses or "ascendant" in clue.bodies for clue in chart.clues)


def chart_of(**longitudes):
    positions = {b.replace("_", "-"): Position(at, sign_at(at)) for b, at in longitudes.items()}
    return Chart(positions, tuple((100 + 30 * n) % 360 for n in range(12)))


CHART = chart_of(sun=121, moon=218.5, venus=140, mars=204.5, north_node=5, ascendant=100)


@pytest.mark.parametrize(
    ("text", "has"),
    {
        "Sun in Leo": True,
        "Moon in Leo": False,
        "Sun in Leo in the 1st house": True,
        "Venus in Leo in the 1st house": False,
        "Sun square Moon": True,
        "Moon square Sun": True,
        "Sun trine Moon": False,
        "Venus sextile Mars": False,
        "Sun, Venus in Leo": True,
        "Sun conjunct Venus in Leo": False,
        "South Node in Libra": True,
        "Descendant in Capricorn": True,
        "Venus retrograde in Leo": False,
        "Leo in the 2nd house": True,
        "Leo in the 1st house": False,
        "Venus in Leo, dwad Aries": True,
        "Sun in Leo, dwad Aries": False,
        "Leo, Virgo": False,
        "Sun square Moon in Scorpio": True,
        "Sun in Leo square Moon": True,
        "Sun square Moon in Leo": False,
        "Moon in Water": True,
        "Mars in Water": False,
        "Sun in fixed Fire": True,
        "Sun in cardinal Fire": False,
        "Fire in the 2nd house": True,
        "Fire in the 1st house": False,
        "Venus in the third decan of Leo": True,
        "Sun in the third decan of Leo": False,
        "First quarter in Scorpio": True,
        "Last quarter in Scorpio": False,
        "Full moon in Scorpio": False,
        "transiting Sun in Leo": False,
    }.items(),
)
def test_whether_a_chart_has_a_clue(text, has):
    assert CHART.has(parse(text)[0]) is has


def test_a_chart_has_each_of_its_clues_with_the_closest_aspect_first():
    chart = born("30.07.1968", "6:15", "Toruń")
    assert len(chart.clues) == 13 * 3 + 2 + len(chart.aspects)
    assert all(map(chart.has, chart.clues))
    assert all(one.orb <= other.orb for one, other in pairwise(chart.aspects))


def test_the_wheel_has_the_ascendant_on_the_left_and_runs_anticlockwise():
    drawn = wheel(CHART)
    assert drawn.angles[0].centre.x < 0 == drawn.angles[0].centre.y
    assert drawn.houses[0].at.x < 0 < drawn.houses[0].at.y  # y grows downwards


def test_crowded_bodies_are_spread_apart_in_their_true_order():
    chance = Random(2)
    for _ in range(300):
        middle, width = chance.choice([0, 180, 355]), chance.choice([1, 30, 120, 360])
        true = sorted((middle + width * (chance.random() - 0.5)) % 360 for _ in range(14))
        moved = spread(true)
        gaps = [(b - a) % 360 for a, b in pairwise([*moved, moved[0]])]
        assert min(gaps) > APART - 1e-6
        assert sum(gaps) == pytest.approx(360)
    assert spread([10, 200, 100]) == [10, 200, 100]
