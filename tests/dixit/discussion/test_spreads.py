"""The order of a discussion, and what each screen says at each spread."""

import pytest
from django.utils.html import escape

from tests.dixit.play import Play
from workshop.astrology.meanings import meaning_of
from workshop.dixit.actions import rounds
from workshop.dixit.screens.board import board
from workshop.dixit.screens.discussion import on_console, on_phone
from workshop.live.regions import Regions

SIX = ("Ala", "Bożena", "Eryk", "Iga", "Józef", "Łucja")


@pytest.fixture
def play(teacher):
    play = Play(teacher, SIX)
    votes = {"Bożena": 3, "Eryk": 5, "Iga": 5, "Józef": 2, "Łucja": 3}
    play.round(votes, {"Ala": 3, "Bożena": 2, "Józef": 5}, "Saturn in Leo")
    return play


def walk(play, direction):
    """The places on the board after each press, until there is nowhere to go."""
    seen = []
    while move := on_console(play.game)[direction]:
        play.show(str(move.view))
        talk = board(play.game).get("talk")
        seen.append([card.place for card in talk["spread"].cards] if talk else str(move.view))
    return seen


def test_it_opens_beside_the_strongest_rival_and_goes_by_votes_to_the_points(play):
    assert walk(play, "next") == [[3, 5], [2], [1], [4], [6], "points"]
    assert walk(play, "previous") == [[6], [4], [1], [2], [3, 5], ""]


def test_a_card_that_everyone_found_has_no_rival(teacher):
    play = Play(teacher)
    play.round({"Bożena": 2, "Eryk": 2, "Iga": 2}, {"Ala": 2})
    assert walk(play, "next") == [[2], [1], [3], [4], "points"]


def test_board_and_phones_give_one_reading_and_the_console_has_more(play, console):
    play.show("discuss")
    meaning = meaning_of(play.session, play.table.round, play.game.rules)
    regions = Regions(play.game.session)
    for page in (regions.board(), regions.personal("")):
        for text in (meaning.reading, meaning.question, "detriment"):
            assert str(text)
            assert escape(str(text)) in page
    further = escape(meaning.questions[0])
    assert further in console.get(f"/console/{play.code}/").text
    assert further not in regions.board()


def test_a_free_clue_is_discussed_with_a_general_question(play):
    rounds.correct_clue(play.session, 1, "The sea's letter", None)
    play.show("discuss")
    assert "carries the clue?" in Regions(play.game.session).board()


def test_a_phone_offers_the_cards_that_its_owner_chose_and_may_have_laid(play):
    def offered(name):
        phone = on_phone(play.game, play.person(name))["discussion"]
        return phone["chose"], phone["laid"], phone["maybe_laid"]

    assert offered("Ala") == (None, [3], [])
    assert offered("Bożena") == (3, [2], [])
    assert offered("Iga") == (5, [], [1, 4, 6])


def test_phones_keep_it_until_the_next_clue_and_a_void_round_has_none(play):
    play.open()
    assert on_phone(play.game, None)["subject"]["number"] == 1
    assert on_console(play.game) is None
    play.clue()
    assert on_phone(play.game, None) == {}
    rounds.set_void(play.session, 2, True)
    assert on_phone(play.game, None) == {}
    assert on_console(play.game) is None
