import pytest
from django.utils import translation

from tests.dixit.history.seasons import play_season
from tests.dixit.play import Play
from workshop.dixit.actions.notes import note_round
from workshop.dixit.screens.board import board
from workshop.dixit.screens.debrief import Debrief
from workshop.dixit.screens.slides import slide, slides
from workshop.dixit.state import DixitGame


def step(client, play, number):
    return client.post(f"/history/{play.code}/slides/", {"slide": number})


def test_the_slides_go_from_the_race_through_the_rounds_to_what_they_showed(evening):
    note_round(evening.session, 2, "Dreamy")
    assert [each.kind for each in slides(Debrief(evening.game))] == [
        "race",
        *("opening", "reading", "opening", "reading", "note", "opening", "reading"),
        *("clues", "clues", "clues", "lures", "evening"),
    ]


def test_an_unrevealed_round_has_no_slide(evening):
    count = slide(evening.game, 1)["count"]
    evening.open()
    evening.clue()
    note_round(evening.session, 4, "Not yet")
    assert slide(evening.game, 1)["count"] == count


def test_a_number_beyond_either_end_gives_the_slide_at_that_end(teacher, evening):
    assert [slide(evening.game, n)["number"] for n in (-1, 0, 5, 999)] == [1, 1, 5, 12]
    assert slide(Play(teacher).game, 7)["kind"] == "race"


def test_a_long_note_is_spread_over_slides_and_loses_no_word(evening):
    words = [f"word{n}" for n in range(400)]
    note_round(evening.session, 1, " ".join(words[:200]) + "\n\n" + "\n".join(words[200:]))
    parts = [each.items[0] for each in slides(Debrief(evening.game)) if each.kind == "note"]
    assert len(parts) > 1
    assert " ".join(parts).split() == words


def test_a_full_room_has_the_same_slides_in_any_language(teacher):
    (session,) = play_season(teacher, 1, 6, names=[f"Player {n}" for n in range(20)])
    deck = slides(Debrief(DixitGame(session)))
    assert [each.round.number for each in deck if each.kind == "opening"] == [1, 2, 3, 4, 5, 6]
    with translation.override("fa"):
        assert slide(DixitGame(session), 1)["count"] == len(deck)


def test_the_facilitator_shows_a_slide_and_stops(console, evening):
    for _ in range(2):
        assert "Slide 4 of 12" in step(console, evening, 4).text
    assert board(evening.game)["slide"]["chapter"] == "Round 2"
    assert "Show on the board" in step(console, evening, "").text
    assert "slide" not in board(evening.game)


@pytest.mark.parametrize("number", ["next", 10**12])
def test_a_bad_slide_number_leaves_the_board_alone(console, evening, number):
    step(console, evening, 2)
    assert step(console, evening, number).status_code == 422
    assert evening.game.session.showing == {"view": "debrief", "number": 2}


def test_nobody_else_moves_the_board(client, stranger, evening):
    assert [step(visitor, evening, 2).status_code for visitor in (client, stranger)] == [302, 404]
    assert not evening.game.showing.view
