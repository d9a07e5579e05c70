"""The room knows people by their first names. What is stored and exported keeps them whole."""

import json

from django.urls import reverse

from tests.dixit.play import Play
from tests.dixit.printing.pdfs import pages_of, words_of
from tests.dixit.screens.looking import on_console, on_phone, text_of
from workshop.core.actions import seating
from workshop.dixit.actions import teams
from workshop.live.regions import Regions

PAIR = ["Barbara Wiśniewska", "Agnieszka Kowalczyk"]
FOUR = ["Ewa Lis", "Jan Kot", "Olga Bąk", "Piotr Żuk"]


def evening(teacher):
    play = Play(teacher, [PAIR, FOUR, "Barbara Nowak"])
    play.round({"Ewa Lis": 1, "Barbara Nowak": 2}, {"Barbara Wiśniewska": 1, "Ewa Lis": 2})
    return play


def test_every_screen_goes_by_first_names(console, teacher):
    play = evening(teacher)
    play.phone("Agnieszka Kowalczyk")
    board = text_of(Regions(play.game.session).board())
    history = text_of(console.get(reverse("history", args=[play.code])).text)
    for shown in (board, on_phone(play, PAIR[1]), on_console(console, play), history):
        assert "Barbara W. + Agnieszka" in shown
        assert "Barbara N." in shown
        assert not any(word in shown for word in ("Team 1", "Wiśniewska", "Nowak", "Żuk"))


def test_the_handout_says_who_is_in_each_team(console, teacher):
    address = reverse("export", args=[evening(teacher).code, "pdf"])
    handout = " ".join(words_of(pages_of(console.get(address, {"scores": "0"}))))
    assert "Barbara W. + Agnieszka" in handout
    assert "Team 2: Ewa, Jan, Olga, Piotr" in handout
    assert "Team 1" not in handout


def test_the_record_and_the_list_of_people_keep_whole_names(console, teacher):
    play = evening(teacher)
    record = console.get(reverse("export", args=[play.code, "json"]))
    players = json.loads(b"".join(record.streaming_content))["players"]
    assert (players[0]["members"], players[2]) == (PAIR, "Barbara Nowak")
    people = text_of(console.get(reverse("people", args=[play.code])).text)
    assert "Barbara W. + Agnieszka Barbara Wiśniewska" in people


def test_names_follow_a_newcomer_and_keep_their_points(teacher):
    play = evening(teacher)
    before = list(play.totals.values())
    teams.rename_team(play.session, play.seat(PAIR[0]), "Barbara W. + Agnieszka")  # unchanged
    seating.add_person(play.session, "Agnieszka Sowa")
    assert list(play.totals) == [
        "Barbara W. + Agnieszka K.",
        "Team 2",
        "Barbara N.",
        "Agnieszka S.",
    ]
    assert list(play.totals.values())[:3] == before
