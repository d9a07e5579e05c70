"""Setting up and playing for rounds or minutes, and with the standings hidden."""

import io
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from pypdf import PdfReader

from games.dixit.rules import Rules
from tests.dixit.play import FOUR, Play
from tests.dixit.printing.pdfs import words_of
from tests.dixit.screens.looking import console_markup, on_console, on_phone, phone_markup
from tests.records.helpers import record_of, score_of
from workshop.core.actions import sessions
from workshop.dixit.actions import adjustments
from workshop.dixit.printing.rules import rules_sheet
from workshop.dixit.views.settings_form import TO_PHONES, as_initial, usual_decks
from workshop.live.regions import Regions
from workshop.models import Deck, Session


def set_up(console, **fields):
    usual = as_initial(Rules()) | {"language": "en", "names": "\n".join(FOUR)}
    posted = {name: value for name, value in (usual | fields).items() if value is not None}
    return console.post(reverse("new-dixit"), posted)


@pytest.mark.parametrize("unit", ["rounds", "minutes"])
def test_set_up_takes_the_length_and_settings_show_it(console, unit):
    set_up(console, unit=unit, length=45, hidden_standings="on")
    session = Session.objects.get()
    assert Rules(**session.rules) == Rules(target=None, hidden_standings=True, **{unit: 45})
    form = console.get(reverse("dixit-settings", args=[session.code])).context["form"]
    assert (form["unit"].value(), form["length"].value()) == (unit, 45)
    assert f"{unit} at most" in set_up(console, unit=unit, length=601).text


def test_time_lets_the_round_finish_and_the_record_agrees(teacher, console):
    play = Play(teacher, target=None, minutes=30)
    play.phone("Eryk")
    play.round({"Iga": 1}, {"Ala": 1})
    assert "We play until" in on_console(console, play)
    with sessions.changing(play.session):
        play.session.rounds.update(announced_at=timezone.now() - timedelta(minutes=31))
        play.session.rounds.update(revealed_at=timezone.now() - timedelta(minutes=2))
    assert play.game.winners == score_of(record_of(play.session)).winners == []
    play.open()
    play.clue()
    assert "The last round" in on_console(console, play)
    assert "You narrate" not in on_phone(play, "Eryk")
    play.vote("Iga", 1)
    play.own("Bożena", 1)
    play.reveal()
    assert play.game.winners == score_of(record_of(play.session)).winners == ["Ala", "Bożena"]


def test_hidden_standings_show_the_room_no_total_until_the_end(teacher, console):
    play = Play(teacher, target=None, rounds=2, hidden_standings=True)
    play.phone("Iga")
    adjustments.adjust(play.session, play.seat("Iga"), 777, "from last week", 0)
    play.round({"Iga": 1}, {"Ala": 1})

    def showing_it():
        screens = {
            "console": console_markup(console, play, "?one_screen=0"),
            "one screen": console_markup(console, play, "?one_screen=1"),
            "phone": phone_markup(play, "Iga"),
            "board": Regions(play.game.session).board(),
        }
        return {name for name, page in screens.items() if ">777<" in page or '"777"' in page}

    assert showing_it() == {"console"}
    assert "You are in place" not in on_phone(play, "Iga")
    play.round({"Iga": 1}, {"Bożena": 1})
    play.show("track")
    assert showing_it() == {"console", "one screen", "phone", "board"}


def test_the_rules_sheet_gives_the_length():
    rules = Rules(target=None, rounds=12, minutes=45, hidden_standings=True)
    words = " ".join(words_of(PdfReader(io.BytesIO(rules_sheet(rules))).pages))
    for sentence in ("Rounds to play: 12.", "Minutes to play: 45.", "hidden until the end"):
        assert sentence in words


def test_set_up_ticks_the_only_deck_or_the_last_used(teacher, console):
    def ticked():
        return console.get(reverse("new-dixit")).context["form"]["decks"].value()

    first = Deck.objects.create(owner=teacher, name="First")
    assert ticked() == [first.pk]
    assert usual_decks(teacher, dealt=TO_PHONES) == []
    second = Deck.objects.create(owner=teacher, name="Second")
    assert ticked() == []
    for decks in ([first], [second], []):
        Play(teacher, decks=decks)
    assert ticked() == [second.pk]
