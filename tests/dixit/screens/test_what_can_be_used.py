"""The console and the phones show what is of use now, and say what has changed."""

import re

import pytest
from django.urls import reverse

from tests.decks.library import deck_of
from tests.dixit.play import Play
from tests.dixit.screens.looking import console_markup, on_phone, text_of
from workshop.core.actions import sessions
from workshop.dixit.actions import phones, rounds

TOOLS = ("Hints", "Cards on the table", "Void this round", "Correct this round")
THREE = "Mars in Taurus in the 2nd house"


def tools(console, play, query=""):
    markup = console_markup(console, play, query)
    shown = text_of(re.search(r'<section id="tools".*?</section>', markup, re.DOTALL)[0])
    return [tool for tool in TOOLS if tool in shown]


def test_a_tool_shows_while_it_can_be_used(console, teacher):
    play = Play(teacher)
    play.open()
    assert tools(console, play) == []
    play.clue()
    assert tools(console, play) == ["Hints", "Cards on the table"]
    for name in ("Bożena", "Eryk", "Iga"):
        play.vote(name, 1)
    assert tools(console, play) == ["Hints"]
    play.own("Ala", 1)
    play.reveal()
    assert tools(console, play) == ["Correct this round"]
    assert tools(console, play, "?round=1") == ["Hints", "Cards on the table", "Void this round"]
    sessions.set_ended(play.session, True)
    assert tools(console, play) == []


@pytest.mark.parametrize("query", ["", "?one_screen=1"])
def test_the_night_sky_and_the_timer_are_in_no_menu(console, teacher, query):
    page = console.get(f"/console/{Play(teacher).code}/{query}").text
    outside = text_of(re.sub(r"<details.*?</details>", "", page, flags=re.DOTALL))
    assert "Night-sky board" in outside
    assert "Timer, in minutes" in outside


@pytest.mark.parametrize(("rules", "folded"), [({}, True), ({"scoring": "classic"}, False)])
def test_set_up_offers_two_scorings_and_folds_the_rest(console, teacher, rules, folded):
    page = console.get(reverse("dixit-settings", args=[Play(teacher, **rules).code])).text
    first, tag, further = re.split(r"(<details[^>]*>)", page)
    presets = r'name="preset" value="([^"]*)"'
    assert re.findall(presets, first) == ["extended", "without-3c"]
    assert re.findall(presets, further) == ["without-3b", "classic", "own"]
    assert (tag == "<details>") == folded


def test_a_third_archetype_is_offered_once_and_remembered(console, teacher):
    play = Play(teacher)
    play.open()
    reading, enter = (
        reverse("clue-reading", args=[play.code]),
        f"/console/{play.code}/round/1/clue/",
    )
    offer = console.get(reading, {"clue": THREE}).text
    assert 'name="clue_third"' in offer
    assert "clue-problem" not in offer
    assert "Allow and show" in console.post(enter, {"clue": THREE}).text
    assert (play.table.round.clue, play.game.rules.archetypes) == (None, 2)

    console.post(enter, {"clue": THREE, "clue_third": ""})
    assert play.table.round.clue["archetypes"] == ["mars", "taurus", "house-2"]
    assert play.game.rules.archetypes == 3
    assert 'name="clue_third"' not in console.get(reading, {"clue": THREE}).text


def test_the_handout_comes_first_and_the_other_formats_are_folded(console, teacher):
    play = Play(teacher)
    play.round({"Bożena": 1}, {"Ala": 1})
    page = console.get(reverse("history", args=[play.code])).text
    in_order = ["Handout (PDF)", "Other formats", "CSV <small>", "JSON <small>", 'id="race"']
    assert sorted(in_order, key=page.index) == in_order


def test_a_phone_says_who_cast_the_teams_vote(teacher):
    play = Play(teacher, ["Ala", ["Eryk", "Iga"], "Olek"])
    eryk, iga = play.phone("Eryk"), play.phone("Iga")
    play.open()
    play.clue()
    assert "your vote" not in on_phone(play, "Eryk").lower()
    phones.vote(play.session, eryk, 1, 2)
    assert "Your vote: card 2." in on_phone(play, "Eryk")
    phones.vote(play.session, iga, 1, 3)
    assert "Iga chose card 3." in on_phone(play, "Eryk")
    assert "Your vote: card 3." in on_phone(play, "Iga")
    play.vote("Eryk", 4)
    assert "Iga chose" not in on_phone(play, "Eryk")
    play.undo()
    assert "Iga chose card 3." in on_phone(play, "Eryk")


def test_the_narrator_is_not_told_of_their_next_turn(teacher):
    play = Play(teacher)
    play.phone("Ala"), play.phone("Eryk")
    play.open()
    assert "You narrate" not in on_phone(play, "Ala")
    assert "You narrate in 2 rounds" in on_phone(play, "Eryk")


def test_a_phone_says_that_the_exchange_was_closed_without_it(teacher):
    deck = deck_of(teacher, range(12))
    play = Play(teacher, ["Ala", "Eryk", "Iga"], dealt=True, hand_size=3, decks=[deck])
    ala, _ = play.phone("Ala"), play.phone("Eryk")
    for number in (1, 2, 3):
        play.open()
        assert "The exchange has closed" not in on_phone(play, "Eryk")
        play.clue()
        rounds.set_void(play.session, number, True)
    play.open()
    phones.exchange(play.session, ala, 4, [])
    rounds.end_exchange(play.session, 4)
    assert "The exchange has closed" in on_phone(play, "Eryk")
    assert "The exchange has closed" not in on_phone(play, "Ala")
