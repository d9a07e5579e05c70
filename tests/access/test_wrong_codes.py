import time

import pytest
from django.test import Client

from tests.dixit.play import Play
from workshop.access import throttle

SCHOOL = "192.0.2.1"


def visit(code, address=SCHOOL):
    return Client(REMOTE_ADDR=address).get(f"/poll/{code}/play/").status_code


def guess_too_often(address=SCHOOL):
    for number in range(throttle.WRONG_CODES):
        assert visit(f"WRONG{number}", address) == 404


def test_a_guesser_learns_nothing_more_but_the_class_plays_on(teacher):
    ours, theirs = Play(teacher).code, Play(teacher).code
    assert visit(ours) == 200
    guess_too_often()
    assert visit("WRONG") == visit(theirs) == 429
    assert visit(ours) == visit(ours.lower()) == visit(theirs, "192.0.2.2") == 200


def test_a_teacher_can_still_start_a_game_for_that_class(teacher):
    guess_too_often()
    code, laptop = Play(teacher).code, Client(REMOTE_ADDR=SCHOOL)
    assert laptop.get(f"/console/{code}/").status_code == 429
    laptop.force_login(teacher)
    assert laptop.get(f"/console/{code}/").status_code == 200
    assert visit(code) == 200


def test_asking_for_the_console_does_not_make_a_guess_count_as_right(teacher):
    code = Play(teacher).code
    assert Client(REMOTE_ADDR=SCHOOL).get(f"/console/{code}/").status_code == 302
    guess_too_often()
    assert visit(code) == 429


@pytest.mark.django_db
def test_a_forgotten_tab_counts_once():
    assert {visit("GONE") for _ in range(throttle.WRONG_CODES + 5)} == {404}


@pytest.mark.django_db
def test_an_ipv6_network_counts_as_one_address():
    guess_too_often("2001:db8::1")
    assert (visit("WRONG", "2001:db8::2"), visit("WRONG", "2001:db8:0:1::1")) == (429, 404)


@pytest.mark.django_db
def test_the_limit_lifts(monkeypatch):
    guess_too_often()
    later = time.time() + throttle.WINDOW_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    assert visit("WRONG") == 404


def test_other_guessers_push_no_count_out():
    for network in range(20):
        for number in range(throttle.WRONG_CODES):
            throttle.note_code(f"192.0.2.{network}", f"WRONG {number}", right=False)
    assert not throttle.may_try_code("192.0.2.0", "WRONG")
