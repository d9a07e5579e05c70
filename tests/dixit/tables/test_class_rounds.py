"""One clue for all tables, the comparison, and tables that play without a console."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.refusal import Refusal
from tests.courses.course import finish_round
from tests.decks.library import deck_of
from tests.dixit.screens.looking import text_of
from tests.dixit.tables.classes import THIRTY, Class
from workshop.core.actions import seating, sessions
from workshop.decks import starter_deck
from workshop.dixit.actions import class_rounds, own_table, phones, rounds
from workshop.dixit.screens.comparison import compared_cards
from workshop.models import Phase

SUN, MOON, MARS = "Sun in Leo", "Moon in Cancer", "Mars in Aries"


@pytest.fixture
def class_(teacher):
    return Class.seated(teacher)


def board(client, class_):
    return client.get(f"/board/{class_.code}/").text


def test_one_tap_gives_all_tables_the_clue_and_a_second_changes_nothing(class_, console):
    for _ in range(2):
        answer = console.post(f"/console/{class_.code}/tables/1/clue/", {"clue": SUN})
        assert answer.status_code == 200
    assert class_.clues == [SUN] * 3
    assert [table.number for table in class_.tables] == [1, 1, 1]


def test_a_slow_table_holds_up_nobody_and_goes_on_with_the_latest_clue(class_):
    slow, *quick = class_.tables
    for clue in (SUN, MOON):
        class_.call(clue)
        for table in quick:
            finish_round(table, 1)
    class_.call(MARS)
    assert class_.clues == [SUN, MARS, MARS]
    finish_round(slow, 1)
    slow.open()
    assert (slow.number, class_.clues) == (2, [MARS] * 3)
    first, skipped, _ = class_.hall.calls
    assert [card.table for card in compared_cards(class_.hall, first)] == [1, 2, 3]
    assert [card.table for card in compared_cards(class_.hall, skipped)] == [2, 3]


def test_a_table_that_cannot_play_does_not_stop_the_call(class_, console):
    for name in THIRTY[:2]:
        seating.set_away(class_.tables[0].session, class_.tables[0].person(name).pk, True)
    class_.call(SUN)
    assert class_.clues == [None, SUN, SUN]
    assert "at least three players" in console.get(f"/console/{class_.code}/").text


def test_the_comparison_shows_a_card_only_once_its_table_has_revealed_it(teacher, client):
    deck = deck_of(teacher, [1, 2])
    class_, (shown, secret) = Class.seated(teacher, decks=[deck]), deck.cards.all()
    class_.call(SUN)
    done, playing, _ = class_.tables
    finish_round(done, 2, [shown])
    playing.own(playing.table.narrator.name, 1)
    playing.table.round.laid.update(card=secret)
    console = f"/console/{class_.code}/show/"
    client.force_login(teacher)
    client.post(console, {"view": "compare:1"})
    page = board(client, class_)
    assert shown.picture in page
    assert secret.picture not in page
    assert "Agnieszka found by 2 of 3" in text_of(page)
    assert text_of(page).count("Still playing") == 2


def test_a_void_round_is_played_again_on_the_same_clue(class_):
    class_.call(SUN)
    table = class_.tables[0]
    rounds.set_void(table.session, 1, True)
    table.open()
    assert (table.number, table.table.round.clue_text) == (2, SUN)


def test_a_clue_is_taken_back_until_somebody_plays_to_it_and_corrected_after(class_, console):
    class_.call(SUN)
    class_rounds.take_back_call(class_.session, 1)
    assert class_.clues == [None] * 3
    class_.call(MOON)
    class_.tables[1].vote("Filip", 2)
    with pytest.raises(Refusal, match="already playing"):
        class_rounds.take_back_call(class_.session, 1)
    console.post(f"/console/{class_.code}/tables/1/correct-clue/", {"clue": MARS})
    assert class_.clues == [MARS] * 3
    assert len(class_.tables[1].table.votes) == 1
    assert len(compared_cards(class_.hall, class_.hall.call)) == 3


def test_a_narrators_own_words_start_the_round_and_stay_off_the_board(class_, client):
    class_.call()
    table = class_.tables[0]
    phones.give_clue(table.session, table.phone("Agnieszka"), 1, "my ex-husband", None)
    class_.tables[1].clue(MOON)
    assert table.table.round.phase == Phase.VOTING
    assert "ex-husband" not in board(client, class_)
    assert MOON in text_of(board(client, class_))
    class_.call(SUN)
    assert class_.clues == ["my ex-husband", MOON, SUN]


def test_phones_alone_play_a_round_with_a_box(class_):
    table, names = class_.tables[0], THIRTY[:4]
    pages, held = [class_.phone(name) for name in names], [table.phone(name) for name in names]
    address = f"/play/{table.code}/"
    class_.call(SUN)
    assert pages[0].post(f"{address}round/1/reveal/").status_code == 422
    for phone in held[1:]:
        phones.vote(table.session, phone, 1, 1)
    assert "check which card you marked" in pages[0].get(address).text
    phones.claim(table.session, held[0], 1, 1, mine=True)
    assert ["round/1/reveal/" in page.get(address).text for page in pages[:2]] == [True, False]
    assert pages[1].post(f"{address}round/1/reveal/").status_code == 422
    for _ in range(2):
        assert pages[0].post(f"{address}round/1/reveal/").status_code == 200
    assert table.totals["Agnieszka"] == 3
    assert pages[1].post(f"{address}round/2/open/").status_code == 422  # the teacher's turn
    class_.call()
    assert table.number == 2


def test_a_dealt_table_takes_the_class_clue_after_its_exchange(teacher):
    decks = [starter_deck.ensure(teacher)]
    class_ = Class.seated(teacher, THIRTY[:6], 2, dealt=True, decks=decks, target=None)
    table = class_.tables[0]
    held = {name: table.phone(name) for name in THIRTY[:3]}
    for number, narrator in enumerate(held, 1):
        class_.call(SUN)
        for name, phone in held.items():
            for card in table.hand(name)[: table.table.lays(table.person(name))]:
                phones.lay(table.session, phone, number, card)
        for name in held.keys() - {narrator}:
            [place] = table.table.places_of(table.table.narrator)
            phones.vote(table.session, held[name], number, place)
        own_table.reveal(table.session, held[narrator], number)
    class_.call(MOON)
    assert table.table.round.phase == Phase.EXCHANGE
    for phone in held.values():
        phones.exchange(table.session, phone, 4, [])
    assert (table.table.round.phase, table.table.round.clue_text) == (Phase.LAYING, MOON)


def test_phones_lead_no_ordinary_game_and_no_table_with_a_scorer(class_):
    class_.scorer("Bartosz")
    table = class_.tables[0]
    with pytest.raises(Refusal, match="on the console"):
        own_table.go_on(table.session, table.phone("Celina"), 1)


def test_ending_the_class_ends_its_tables_and_compares_no_totals(class_, client):
    class_.call(SUN)
    finish_round(class_.tables[0], 3)
    sessions.set_ended(class_.session, True)
    assert all(table.game.over for table in class_.tables)
    assert "Table 1 Agnieszka Table 2" in text_of(board(client, class_))
    sessions.set_ended(class_.session, False)
    assert not any(table.game.over for table in class_.tables)


def test_a_halls_history_reads_a_table_once_however_many_clues_it_played(teacher, console):
    class_, reads = Class.seated(teacher), []
    for clue in ("Moon in Cancer", "Sun in Leo", "Mars in Aries", "Venus in Libra"):
        class_.call(clue)
        for table in class_.tables:
            finish_round(table, 1)
        with CaptureQueriesContext(connection) as queries:
            page = console.get(f"/history/{class_.code}/")
        assert clue in page.text
        reads.append(sum('FROM "workshop_round"' in query["sql"] for query in queries))
    assert reads[1] == reads[3] > 0
