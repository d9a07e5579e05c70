"""The podium, its honours, and the slides that follow it."""

import pytest

from tests.dixit.board_scenes import give
from tests.dixit.play import Play
from workshop.core.actions import seating, sessions
from workshop.dixit.screens.board import board
from workshop.dixit.screens.slides import finale
from workshop.models.discussion import Line

OWNERS = {"Ala": 1, "Bożena": 2, "Eryk": 3, "Iga": 4}


@pytest.fixture
def play(teacher):
    return Play(teacher)


def at_the_end(play):
    sessions.set_ended(play.session, True)
    return board(play.game)


def podium(play):
    steps = at_the_end(play)["podium"]
    return [(step.place, step.total, [seat.name for seat in step.seats]) for step in steps]


def honours(play):
    found = at_the_end(play)["honours"]
    return {each.title: ([seat.name for seat in each.seats], each.deed) for each in found}


def test_a_tie_shares_a_step_and_the_fourth_place_has_none(play):
    for name, points in {"Ala": 4, "Bożena": 9, "Eryk": 9, "Iga": 1}.items():
        give(play, name, points)
    assert podium(play) == [(1, 9, ["Bożena", "Eryk"]), (3, 4, ["Ala"])]


def test_nobody_stands_on_it_with_no_point_or_after_leaving(teacher):
    play = Play(teacher, ["Ala", "Bożena", "Eryk"], two_cards=False)
    play.round({"Bożena": 1, "Eryk": 2}, {"Ala": 1, "Bożena": 2})
    seating.remove_person(play.session, play.person("Bożena").pk)
    assert podium(play) == [(1, 3, ["Ala"])]


def test_the_last_can_win_honours(play):
    play.round({"Bożena": 4, "Eryk": 4, "Iga": 1}, OWNERS)
    play.round({"Ala": 3, "Eryk": 1, "Iga": 2}, OWNERS)
    play.round({"Ala": 2, "Bożena": 1, "Iga": 2}, OWNERS)
    for name, points in {"Ala": 20, "Bożena": 15, "Eryk": 12}.items():
        give(play, name, points)
    assert min(play.totals, key=play.totals.get) == "Iga"
    assert honours(play) == {
        "The most tempting card": (["Iga"], "drew 2 votes"),  # as Bożena's did, who has more points
        "The best reader": (["Iga"], "read 2 clues"),
        "The subtlest riddle": (["Bożena"], "found by 1 of 3"),
    }


def test_an_honour_that_nobody_earned_or_most_would_share_is_left_out(teacher):
    play = Play(teacher, [*OWNERS, "Józef"])
    play.round(dict.fromkeys(["Bożena", "Eryk", "Iga", "Józef"], 1), {"Ala": 1})
    assert honours(play) == {}


def test_next_leads_from_the_podium_to_the_cards_and_the_picked_words(play):
    for votes in ({"Bożena": 1}, {"Ala": 2}):
        play.round(votes, OWNERS)
        for text, shown in (("Pride", True), ("unpicked", False)):
            Line.objects.create(
                round=play.table.round, person=play.person("Iga"), text=text, shown=shown
            )
    play.show("evening:1")
    assert board(play.game)["view"] == "revealed"
    at_the_end(play)
    slides = []
    while button := finale(play.game).get("next"):
        play.show(str(button.view))
        slides.append(board(play.game)["slide"]["items"])
    [rounds], [(word, _size)] = slides
    assert [round_.number for round_ in rounds] == [1, 2]
    assert (word.text, word.times) == ("Pride", 2)
    play.show("evening:1")
    assert str(finale(play.game)["previous"].view) == "winners"
