"""A free clue from a phone waits for the facilitator's tap."""

import pytest

from tests.dixit.play import Play
from workshop.core.actions import joining, seating
from workshop.dixit.actions import phones, rounds
from workshop.live.regions import Regions

CLUE = "the teacher snores"


@pytest.fixture
def play(teacher):
    play = Play(teacher)
    play.phones = {name: play.phone(name) for name in ("Ala", "Iga")}
    play.open()
    phones.give_clue(play.session, play.phones["Ala"], 1, CLUE, None)
    return play


def screens_with_the_clue(play):
    regions = Regions(play.game.session)
    screens = {name: regions.personal(phone) for name, phone in play.phones.items()}
    screens |= {"board": regions.board(), "scoreboard": regions.scoreboard()}
    return {
        name for name, html in (screens | {"console": regions.console({})}).items() if CLUE in html
    }


def test_only_the_narrator_and_the_console_see_it_until_the_tap(play, console):
    assert screens_with_the_clue(play) == {"Ala", "console"}
    console.post(f"/console/{play.code}/round/1/clue/", {"clue": CLUE, "clue_free": "on"})
    assert {"board", "scoreboard"} <= screens_with_the_clue(play)


def test_a_clue_of_archetypes_needs_no_tap_and_replaces_it(play, client):
    client.cookies["phone"] = play.person("Ala").pk
    client.post(f"/play/{play.code}/round/1/clue/", {"clue": "Sun in Leo"})
    assert play.table.round.clue_text == "Sun in Leo"
    assert screens_with_the_clue(play) == set()


@pytest.mark.parametrize(
    "change",
    [
        lambda play: play.clue(),
        lambda play: rounds.choose_narrator(play.session, 1, play.person("Iga").pk),
        lambda play: seating.set_away(play.session, play.person("Ala").pk, True),
        lambda play: rounds.set_void(play.session, 1, True),
    ],
    ids=["another clue", "another Narrator", "sitting out", "a void round"],
)
def test_it_is_dropped_when_the_round_goes_on_without_it(play, change):
    change(play)
    assert play.table.round.held_clue == ""


def test_a_stranger_cannot_take_the_seat_to_read_it(play):
    joining.give_up_seat(play.session, play.phones["Ala"])
    joining.take_seat(play.session, "stranger", play.person("Ala").pk)
    assert play.person("Ala").phone == ""
