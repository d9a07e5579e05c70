"""A room that is watched keeps a reading in memory, which no chore may leave out of date."""

import pytest

from tests.backups.test_backups import backup_of, restore_from
from tests.courses.course import evening, forget, member
from workshop.core import reading
from workshop.core.room import Room
from workshop.core.snapshot import snapshot
from workshop.courses.actions import plans
from workshop.groups import members
from workshop.groups.plan import plan_of
from workshop.models import Session


@pytest.fixture
def play(transactional_db, teacher, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    play = evening(teacher, ["Ala", "Eryk", "Iga"])
    plans.add_lines(play.session.workshop, "What Ala dreamt")
    reading.watch(play.code)
    yield play
    reading.stop_watching(play.code)


def shown_in(play):
    """Read the first name and the plan, as a screen does."""
    with snapshot():
        session = Session.objects.get(code=play.code)
        first, *_ = Room(session).people.values()
        return [first.name, *(clue.clue_text for clue in plan_of(session))]


def test_a_room_shows_what_a_laptop_went_back_to(play, teacher):
    content = backup_of(teacher)
    members.describe(member("Ala"), "Alicja")
    assert shown_in(play)[0] == "Alicja"
    restore_from(content, teacher)
    assert shown_in(play)[0] == "Ala"


def test_a_room_shows_the_plan_that_a_school_added_to_it(play, teacher, settings):
    content, settings.HOSTED = backup_of(teacher), True
    play.session.workshop.clues.all().delete()
    assert shown_in(play) == ["Ala"]
    assert restore_from(content, teacher).sessions == 0
    assert shown_in(play) == ["Ala", "What Ala dreamt"]


def test_a_room_shows_no_forgotten_name(play, console):
    assert shown_in(play) == ["Ala", "What Ala dreamt"]
    forget(console, "Ala")
    assert shown_in(play) == ["Person 1", "What Person 1 dreamt"]
