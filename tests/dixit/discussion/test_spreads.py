"""The order of a discussion, and what each screen says at each spread."""

import pytest
from django.utils.html import escape

from tests.dixit.board_scenes import show_pictures, vote_and_own
from tests.dixit.play import Play
from workshop.astrology.meanings import meaning_of
from workshop.decks import starter_deck
from workshop.dixit.actions import rounds
from workshop.dixit.screens.board import board
from workshop.dixit.screens.discussion import on_console, on_phone
from workshop.live.regions import Regions
from workshop.models.discussion import Line

SIX = ("Ala", "Bożena", "Eryk", "Iga", "Józef", "Łucja")


@pytest.fixture
def play(teacher):
    play = Play(teacher, SIX)
    votes = {"Bożena": 3, "Eryk": 5, "Iga": 5, "Józef": 2, "Łucja": 3}
    play.round(votes, {"Ala": 3, "Bożena": 2, "Józef": 5}, "Saturn in Leo")
    return play


def with_pictures(play):
    show_pictures(play, starter_deck.ensure(play.session.owner))
    return play


def pick(play, place, text="Look at the crown"):
    person = play.table.narrated_by
    Line.objects.create(round=play.table.round, person=person, place=place, text=text, shown=True)


def walk(play, direction):
    """What is on the board after each press, until there is nowhere to go: places, or a name."""
    seen = []
    while move := on_console(play.game)[direction]:
        play.show(str(move.view))
        spread = board(play.game).get("talk", {}).get("spread")
        seen.append(
            [card.place for card in spread.cards] or spread.kind if spread else str(move.view)
        )
    return seen


def test_it_opens_beside_the_strongest_rival_and_ends_on_the_reading(play):
    pick(with_pictures(play), None)
    assert walk(play, "next") == [[3, 5], [2], "words", "reading", "points"]
    assert walk(play, "previous") == ["reading", "words", [2], [3, 5], ""]


def test_a_round_with_no_pictures_has_only_the_first_step_and_the_last(play):
    pick(play, None)
    assert walk(play, "next") == [[3, 5], "reading", "points"]


def test_a_card_that_everyone_found_has_no_rival(teacher):
    play = Play(teacher)
    play.round({"Bożena": 2, "Eryk": 2, "Iga": 2}, {"Ala": 2})
    assert walk(with_pictures(play), "next") == [[2], "reading", "points"]


def test_a_full_room_takes_six_steps_and_the_other_cards_are_a_tap_away(teacher):
    play = Play(teacher, [f"Player {n}" for n in range(12)])
    play.open()
    play.clue()
    vote_and_own(play, lambda own: own % 10 + 1)
    play.reveal()
    for place, count in ((12, 7), (None, 40)):
        for number in range(count):
            pick(play, place, f"Text {number}")
    steps = [[1, 3], [2], [4], [12], "words", "reading"]
    assert walk(with_pictures(play), "next") == [*steps, "points"]

    questions = set()
    for view in ("discuss", "discuss:2", "discuss:4", "discuss:12"):
        play.show(view)
        questions.add(board(play.game)["talk"]["question"])
    assert len(questions) == 4

    offered = {card.place for each in on_console(play.game)["spreads"] for card in each.cards}
    assert offered == set(range(1, 13))
    play.show("discuss:11")
    assert walk(play, "next") == [*steps[3:], "points"]


@pytest.mark.parametrize(
    ("view", "on_the_board", "on_phones"),
    [
        ("", False, False),
        ("discuss", False, False),
        ("discuss:2", False, False),
        ("card:3", False, False),
        ("discuss:reading", True, True),
        ("points", False, True),
    ],
)
def test_no_screen_in_the_room_gives_the_reading_early(play, view, on_the_board, on_phones):
    play.show(view)
    meaning = meaning_of(play.session, play.table.round, play.game.rules)
    regions = Regions(play.game.session)
    for text in (meaning.plain, meaning.reading, "detriment"):
        assert (escape(str(text)) in regions.board()) == on_the_board
        assert (escape(str(text)) in regions.personal("")) == on_phones


def test_the_console_has_the_reading_from_the_start_and_more_questions(play, console):
    play.show("discuss")
    meaning = meaning_of(play.session, play.table.round, play.game.rules)
    page, projected = console.get(f"/console/{play.code}/").text, Regions(play.game.session).board()
    assert escape(str(meaning.question)) in projected
    for text in (meaning.plain, meaning.reading, meaning.questions[0]):
        assert escape(str(text)) in page
        assert escape(str(text)) not in projected


def test_a_free_clue_is_discussed_with_a_general_question(play):
    rounds.correct_clue(play.session, 1, "The sea's letter", None)
    play.show("discuss")
    assert "carries the clue?" in Regions(play.game.session).board()
    assert walk(play, "next") == ["points"]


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
