"""Every page and answer reads a game as of one moment, whatever happens meanwhile."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.sessions.models import Session as SignIn
from django.db import connection
from django.urls import reverse

from tests.dixit.play import Play
from workshop.core.actions import sessions
from workshop.core.room import Room
from workshop.core.snapshot import reading
from workshop.models import Session

pytestmark = pytest.mark.django_db(transaction=True)


def join_from_elsewhere(code):
    def join():
        session = Session.objects.get(code=code)
        # Row by row: on Python 3.11 the paused reader holds the lock of a cached_property.
        with sessions.changing(session):
            seat = session.seats.create(name="Latecomer", position=9, pawn=9)
            person = seat.people.create(name="Latecomer")
            round_ = session.rounds.get()
            round_.lineup[str(seat.pk)] = [person.pk]
            round_.narrator, round_.narrated_by = seat, person
            round_.save()
        connection.close()

    with ThreadPoolExecutor(1) as elsewhere:
        elsewhere.submit(join).result()


@pytest.mark.parametrize(
    ("method", "route", "status"),
    [
        *(("get", page, 200) for page in ("console", "play", "people", "board", "history")),
        ("post", "timer", 422),
        ("post", "join", 422),
    ],
)
def test_a_join_while_the_game_is_being_read_is_not_half_seen(
    teacher, console, method, route, status
):
    play = Play(teacher)
    play.open()

    def joining_before_the_rounds_are_read(execute, sql, *rest):
        rounds = 'FROM "workshop_round"' in sql and not connection.in_atomic_block
        if rounds and not joined:
            joined.append(join_from_elsewhere(play.code))
        return execute(sql, *rest)

    joined = []
    with connection.execute_wrapper(joining_before_the_rounds_are_read):
        response = getattr(console, method)(reverse(route, args=[play.code]))

    assert joined
    assert response.status_code == status
    assert "Latecomer" not in response.text


@pytest.mark.parametrize("page", ["board", "history", "console"])
def test_the_sessions_own_row_is_of_the_same_moment(teacher, console, page):
    play, joined = Play(teacher), []

    def joining_after_the_session_is_read(execute, sql, *rest):
        result = execute(sql, *rest)
        if 'FROM "workshop_session"' in sql and not joined:
            joined.append(join_from_elsewhere(play.code))
        return result

    play.open()
    with connection.execute_wrapper(joining_after_the_session_is_read):
        response = console.get(reverse(page, args=[play.code]))

    assert joined
    assert "Latecomer" not in response.text


def test_only_a_snapshot_shares_the_rooms_reading(teacher, watch, django_assert_num_queries):
    session = Play(teacher).session
    watch(session.code)
    Room(session)
    for queries in (2, 0):
        with reading(session), django_assert_num_queries(queries):
            Room(session)
    with django_assert_num_queries(2):
        Room(session)


def test_a_lapsed_sign_in_is_dropped_outside_the_snapshot(teacher, console):
    play = Play(teacher)
    teacher.set_password("another")
    teacher.save()

    assert console.get(reverse("recap", args=[play.code])).status_code == 403
    assert not SignIn.objects.exists()
