"""Elements, phases, decans and transits in a group's pages and in what is exported."""

import pytest

from games.astrology.clue import Clue
from games.astrology.parser import parse
from tests.courses.course import evening, play_round, the_group
from tests.records.helpers import exported
from workshop.records.importing import import_record
from workshop.records.reading import read_record

pytestmark = pytest.mark.django_db

CLUES = ["pełnia w Baranie", "Mars w żywiole Wody", "tranzyt Saturna przez II dekanat Lwa"]


@pytest.fixture
def play(teacher):
    play = evening(teacher)
    for clue in CLUES:
        play_round(play, clue)
    return play


@pytest.mark.usefixtures("play")
def test_a_groups_page_counts_only_the_main_archetypes(client, teacher):
    client.force_login(teacher)
    page = client.get(f"/groups/{the_group().pk}/")
    assert (page.context["met"], page.context["archetypes"]) == (4, 42)
    assert client.get("/atlas/full-moon/").status_code == 200


def test_the_clues_survive_a_record_and_are_printed(play, teacher):
    imported = import_record(teacher, read_record(exported(play.session, "json")))
    kept = [Clue.from_data(round_.clue) for round_ in imported.rounds.order_by("number")]
    assert kept == [parse(clue).clue for clue in CLUES]
    assert exported(play.session, "pdf").startswith(b"%PDF")
