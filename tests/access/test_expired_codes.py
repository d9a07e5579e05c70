"""When a code stops working, and for whom. test_every_route.py tries each route with one."""

import pytest
from django.test import Client

from tests.dixit.play import Play
from tests.keys import age_sessions
from workshop.core.actions import sessions


@pytest.fixture
def play(teacher):
    """Won on points, and never ended by hand."""
    play = Play(teacher, target=3)
    play.phone("Iga")
    play.round({"Bożena": 1, "Eryk": 1, "Iga": 1}, {"Ala": 1})
    assert play.game.winners
    return play


def opens(play, client=None, page=""):
    return (client or Client()).get(f"/play/{play.code}/{page}").status_code == 200


def test_a_code_works_for_a_day_after_the_game(play):
    age_sessions(hours=23, minutes=55)
    assert opens(play)
    age_sessions(minutes=5)
    assert not opens(play)
    assert "stops working a day after" in Client().get(f"/?code={play.code}", follow=True).text


def test_the_teacher_and_a_phone_that_held_a_seat_still_get_in(play, console):
    age_sessions(days=400)
    phone = Client()
    phone.cookies["phone"] = play.person("Iga").pk
    assert opens(play, phone)
    assert opens(play, phone, "recap/")
    assert console.get(f"/board/{play.code}/").status_code == 200


def test_an_unfinished_game_waits_for_next_week_unless_it_is_archived(teacher):
    play = Play(teacher)
    age_sessions(days=7)
    assert opens(play)
    sessions.set_archived(play.game.session, True)
    assert not opens(play)


def test_playing_on_makes_the_code_work_again(play):
    age_sessions(days=7)
    play.undo()
    assert opens(play)
