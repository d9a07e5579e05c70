"""Removing someone who has played, and who wins afterwards."""

import io

import pytest
from django.urls import reverse
from python_calamine import CalamineWorkbook

from games.refusal import Refusal
from tests.records.helpers import ZODIAC, exported, imported, record_of, score_of
from tests.zodiac.table import EIGHTY, STRAIGHT, Table
from workshop.core.actions import joining, seating, sessions
from workshop.zodiac.actions import hands, playing
from workshop.zodiac.actions.table import add_computer

FOUR = ["Dara", "Shirin", "Ola", "Kian"]


def remove(table, name):
    seating.remove_person(table.session, table.person(name).pk)


def names(table, seats):
    return [table.game.room.seats[seat].name for seat in seats]


def test_a_full_table_takes_a_replacement_and_the_record_carries_it(teacher):
    table = Table(teacher, FOUR, dealt=False).score("Dara", Shirin="2S", Ola="3S", Kian="4S")
    remove(table, "Kian")
    seating.add_person(table.session, "Ewa")
    table.score("Ewa", Dara="5S", Shirin="6S", Ola="7S")
    with pytest.raises(Refusal, match="room for 4"):
        seating.set_away(table.session, table.person("Kian").pk, False)

    record = record_of(table.session)
    assert (record["removed"], score_of(record).totals) == (["Kian"], table.totals)
    assert record_of(imported(teacher, record)) == record
    with pytest.raises(Refusal, match="2 to 4"):
        score_of(record | {"removed": []})


def test_a_removed_computer_finishes_the_hand_and_is_not_dealt_the_next(teacher):
    table = Table(teacher, ["Dara"], computers=3)
    playing.deal(table.session, 1)
    remove(table, "Computer 2")
    assert table.game.computer_plays(table.person("Computer 2").seat)
    hands.set_void(table.session, 1, True)
    add_computer(table.session, 4)
    playing.deal(table.session, 2)
    lineup = names(table, table.game.latest.lineup)
    assert lineup == ["Dara", "Computer 1", "Computer 3", "Computer 4"]


def test_a_removed_players_name_and_hand_are_not_offered_again(teacher, client):
    table = Table(teacher).deal()
    remove(table, "Shirin")
    page = client.get(reverse("play", args=[table.session.code])).text
    offered = [f'value="{table.person(name).pk}"' in page for name in ("Dara", "Shirin")]
    assert offered == [True, False]
    with pytest.raises(Refusal):
        joining.take_seat(table.session, "another phone", table.person("Shirin").pk)


def test_a_seat_has_a_secret_while_its_hand_can_go_on(teacher):
    table = Table(teacher)
    dara = table.person("Dara")
    assert not table.game.holds_cards(dara)
    hands.set_void(table.deal(STRAIGHT, EIGHTY).session, 1, True)
    assert table.game.holds_cards(dara)
    hands.set_void(table.session, 1, False)
    assert not table.play(STRAIGHT).game.holds_cards(dara)


def test_a_removed_leader_does_not_win_but_one_who_sits_out_does(teacher):
    table = Table(teacher, FOUR[:3], dealt=False)
    table.score("Dara", Shirin="8S", Ola="3S").score("Ola", Dara="2S", Shirin="3S")
    sessions.set_ended(table.session, True)
    seating.set_away(table.session, table.person("Dara").pk, True)
    assert (
        names(table, table.game.winners) == score_of(record_of(table.session)).winners == ["Dara"]
    )
    remove(table, "Dara")
    assert names(table, table.game.winners) == score_of(record_of(table.session)).winners == ["Ola"]


def test_wherever_a_removed_leader_is_listed_last_it_says_why(teacher, console):
    table = Table(teacher, FOUR[:3], dealt=False).score("Dara", Shirin="8S", Ola="3S")
    for removed in (False, True):
        for route in ("console", "board", "history"):
            page = console.get(reverse(route, args=[table.session.code])).text
            assert page.count(">has left<") == removed, route
        remove(table, "Dara")
    sheet = CalamineWorkbook.from_filelike(io.BytesIO(exported(table.session, "xlsx")))
    assert {"Dara", "has left"} <= set(
        sheet.get_sheet_by_index(0, load_merged_cells=False).to_python()[3]
    )


def test_a_game_ended_with_no_points_has_no_winner(teacher, client):
    assert score_of(ZODIAC | {"hands": [], "ended": True}).winners == []
    table = Table(teacher)
    sessions.set_ended(table.session, True)
    client.force_login(teacher)
    for route in ("console", "board", "play"):
        page = client.get(reverse(route, args=[table.session.code])).text
        assert "nobody wins" in page
        assert "Joint winners" not in page
        assert "the first hand" not in page


def test_a_computers_number_does_not_run_into_the_count_of_cards_in_persian(teacher, client):
    table = Table(teacher, ["Dara"], computers=1, language="fa")
    table.deal("7H 2S 3S 4S 5S 6S 9S", "2C 3C 4C 5C 6C 9C 10C").play("7H")
    playing.play_for_computer(table.session, table.moment)
    page = client.get(reverse("board", args=[table.session.code])).text
    assert "<bdi>رایانه 1</bdi> کارت کشید: 1 برگ" in page
