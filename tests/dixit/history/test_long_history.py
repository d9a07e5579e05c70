"""A history that is too long for one page."""

import re

import pytest

from tests.dixit.history.seasons import play_season
from tests.dixit.play import Play
from workshop.core.screens import history_page
from workshop.dixit.actions import rounds
from workshop.models import Adjustment, Phase
from workshop.models.discussion import Line

ROUNDS = 70


@pytest.fixture
def session(teacher):
    return play_season(teacher, 1, ROUNDS)[0]


def get(console, session, query=""):
    response = console.get(f"/history/{session.code}/{query}")
    assert response.status_code == 200
    return response


def numbers_in(response):
    return [int(number) for number in re.findall(r'id="round-(\d+)"', response.text)]


def test_a_long_evening_has_one_page(console, teacher):
    (session,) = play_season(teacher, 1, 30, names=list("ABCDEFGHIJKL"))
    page = get(console, session)
    assert numbers_in(page) == list(range(1, 31))
    assert "?page=" not in page.text


def test_the_pages_hold_every_round_once_and_link_only_to_their_own(console, session):
    session.rounds.filter(number=ROUNDS).update(phase=Phase.VOTING)
    seen, query = [], ""
    while query is not None:
        page = get(console, session, query)
        seen += numbers_in(page)
        linked = {int(number) for number in re.findall(r'href="#round-(\d+)"', page.text)}
        assert linked <= set(numbers_in(page)) != set(range(1, ROUNDS + 1))
        following = re.search(r'rel="next"\s+href="(.*?)#', page.text)
        query = following and following[1]
    assert seen == numbers_in(get(console, session, "?page=all")) == list(range(1, ROUNDS + 1))


def test_the_race_and_the_unplayed_archetypes_are_of_the_whole_game(console, session):
    rounds.set_void(session, 3, True)
    whole, part = (get(console, session, f"?page={page}").context for page in ("all", 2))
    assert part["race"] == whole["race"]
    assert part["race"].steps == [1, 2, *range(4, ROUNDS + 1)]
    assert part["debrief"].unplayed == whole["debrief"].unplayed


def test_starting_scores_stand_on_the_first_page(console, session):
    seat = session.seats.first()
    Adjustment.objects.create(
        session=session, seat=seat, after_round=0, points=5, reason="Came from afar"
    )
    assert "Came from afar" in get(console, session).text
    assert "Came from afar" not in get(console, session, "?page=2").text


@pytest.mark.parametrize(
    ("query", "number"),
    [
        *((f"round={number}", number) for number in (1, 21, 22, ROUNDS)),
        ("round=9999", ROUNDS),
        ("round=x", 1),
        ("page=9999", ROUNDS),
        ("page=x", 1),
        ("round=70&page=1", 1),
    ],
)
def test_the_address_picks_the_page(console, session, query, number):
    assert number in numbers_in(get(console, session, f"?{query}"))


def test_lines_fill_a_page_too(console, session):
    before = numbers_in(get(console, session))
    first = session.rounds.first()
    line = {"round": first, "person": first.narrated_by, "place": 1, "text": "A door"}
    Line.objects.bulk_create(Line(**line) for _ in range(history_page.ROWS_A_PAGE))
    assert numbers_in(get(console, session)) == [1] != before


def test_a_game_in_its_first_round_shows_that_round(console, teacher):
    play = Play(teacher)
    play.open()
    assert numbers_in(get(console, play, "?round=5&page=3")) == [1]
