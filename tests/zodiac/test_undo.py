"""Undo takes back the last thing done, and says what that is."""

import re

import pytest
from django.urls import reverse

from tests.records.helpers import imported, record_of
from tests.zodiac.table import Table
from workshop.core.actions import sessions
from workshop.zodiac.actions import hands
from workshop.zodiac.actions.table import set_options


@pytest.fixture
def table(teacher, client):
    client.force_login(teacher)
    table = Table(teacher, dealt=False)
    return table.score("Dara", Shirin="2S").score("Shirin", Dara="3S").score("Dara", Shirin="4S")


def console(client, table):
    return client.get(reverse("console", args=[table.session.code])).text


def undo_button(client, table):
    """Its address, its value and its words."""
    pattern = r'<button id="undo" hx-post="(.*?)".*?value="(.*?)".*?>\s*(.*?)\s*</button>'
    found = re.search(pattern, console(client, table), re.S)
    return found and found.groups()


def undo(client, table):
    """Sent twice, as after a lost answer."""
    url, step, words = undo_button(client, table)
    for _ in range(2):
        client.post(url, {"step": step})
    return words


def correct_first(table, left):
    hands.correct_hand(table.session, 1, table.seat("Shirin"), table.left(Dara=left))


def test_everything_is_taken_back_in_order(client, table):
    done = {
        "Undo correcting hand 1": lambda: correct_first(table, "KS"),
        "Undo voiding hand 2": lambda: hands.set_void(table.session, 2, True),
        "Undo scoring hand 4": lambda: table.score("Dara", Shirin="5S"),
        "Undo changing the target": lambda: set_options(table.session, 50, True),
        "Undo ending the game": lambda: sessions.set_ended(table.session, True),
        "Undo restoring hand 2": lambda: hands.set_void(table.session, 2, False),
    }
    before = {}
    for words, do in done.items():
        before[words] = record_of(table.session)
        do()
    for words in reversed(done):
        assert undo(client, table) == words
        assert record_of(table.session) == before[words]
    assert undo_button(client, table)[2] == "Undo scoring hand 3"


def test_playing_on_leaves_no_ending_to_undo(client, table):
    for ended in (True, True, False):
        sessions.set_ended(table.session, ended)
    assert undo_button(client, table)[2] == "Undo scoring hand 3"


def test_an_imported_game_is_undone_from_its_end(client, table, teacher):
    copy = Table.of(imported(teacher, record_of(table.session) | {"ended": True}))
    assert [undo(client, copy), undo(client, copy)] == [
        "Undo ending the game",
        "Undo scoring hand 3",
    ]
    assert copy.totals == {"Dara": 2, "Shirin": 3}


def test_a_dealt_hand_goes_on_when_its_voiding_is_undone_until_the_next_deal(client, teacher):
    client.force_login(teacher)
    table = Table(teacher).deal()
    hands.set_void(table.session, 1, True)
    assert undo(client, table) == "Undo voiding hand 1"
    table.play("7H")
    hands.set_void(table.session, 1, True)
    assert undo_button(client, table.deal()) is None


def test_a_correction_that_reaches_the_target_in_an_earlier_hand_says_so(client, table):
    notice = "<bdi>Shirin</bdi> reached the target already in hand 2."
    correct_first(table, "8S KS QS JS 10S 6S")
    assert "reached the target" not in console(client, table)
    correct_first(table, "8S KS QS JS 10S 7S")
    assert notice in console(client, table)
    hands.set_void(table.session, 3, True)
    assert "reached the target" not in console(client, table)
