"""Phones' lines: their limits, who may see them, and where they travel."""

import json

import pytest

from games.refusal import Refusal
from tests.dixit.play import Play
from tests.records.helpers import exported, imported, minimal, record_of
from workshop.core.actions import joining
from workshop.dixit.actions import lines
from workshop.dixit.screens.board import board
from workshop.live.regions import Regions
from workshop.models.discussion import LONGEST_LINE, LONGEST_WORD, MOST_LINES, Line


@pytest.fixture
def play(teacher):
    play = Play(teacher)
    play.phones = {name: play.phone(name) for name in ("Bożena", "Eryk", "Iga")}
    play.round({"Bożena": 1, "Eryk": 2, "Iga": 2}, {"Ala": 1, "Bożena": 2, "Eryk": 3})
    return play


def send(play, name, text, place=None, number=1):
    lines.send(play.session, play.phones[name], number, place, text)
    return Line.objects.last().pk


def projected(play):
    return Regions(play.game.session).board()


def spread(play):
    return board(play.game)["talk"]["spread"]


@pytest.mark.parametrize(("place", "limit"), [(None, LONGEST_WORD), (2, LONGEST_LINE)])
def test_length_and_number_are_limited_and_a_repeat_is_stored_once(play, place, limit):
    with pytest.raises(Refusal, match=f"The limit is {limit} characters"):
        send(play, "Iga", "ż" * (limit + 1), place)
    with pytest.raises(Refusal, match="Type something"):
        send(play, "Iga", " \u200b\n", place)
    for number in [*range(MOST_LINES), 0]:
        last = send(play, "Iga", f"{number}".ljust(limit, "ż"), place)
    with pytest.raises(Refusal, match="Take one back first"):
        send(play, "Iga", "one more", place)
    lines.take_back(play.session, play.phones["Iga"], 1, last)
    send(play, "Iga", "one more", place)
    assert Line.objects.count() == MOST_LINES


def test_a_line_is_in_time_from_the_reveal_until_the_next_one(play):
    play.open()
    play.clue()
    send(play, "Iga", "half typed", 2)
    with pytest.raises(Refusal, match="not being discussed"):
        send(play, "Iga", "too soon", number=2)
    play.vote("Iga", 1)
    play.own("Bożena", 1)
    play.reveal()
    with pytest.raises(Refusal, match="is over"):
        send(play, "Iga", "too late")
    with pytest.raises(Refusal):
        send(play, "Iga", "no such card", 9, number=2)
    assert [line.text for line in Line.objects.all()] == ["half typed"]


def test_only_its_author_takes_a_line_back_and_no_other_phone_reads_it(play):
    line = send(play, "Iga", "a red door", 2)
    lines.take_back(play.session, play.phones["Eryk"], 1, line)
    regions = Regions(play.game.session)
    assert "a red door" in regions.personal(play.phones["Iga"])
    assert "a red door" not in regions.personal(play.phones["Eryk"]) + regions.personal("")


def test_nothing_typed_is_projected_until_it_is_picked(play, console):
    def everything_projected():
        pages = [console.get(f"/console/{play.code}/?one_screen=1").text]
        for view in ("", "discuss:2", "discuss:words", f"discuss:line:{line}", "points", "discuss"):
            play.show(view)
            pages += [projected(play), console.get(f"/console/{play.code}/?one_screen=1").text]
        for number in range(1, 8):
            play.show(f"debrief:{number}")
            pages.append(projected(play))
        return "".join(pages)

    line, word = send(play, "Iga", "<i>a red door", 2), send(play, "Eryk", "<i>oxen")
    assert "i&gt;" not in everything_projected()
    lines.pick(play.session, 1, line, True)
    assert "&lt;i&gt;a red door" in projected(play)
    assert "oxen" not in everything_projected()
    lines.pick(play.session, 1, word, True)
    assert "&lt;i&gt;oxen" in projected(play)
    lines.pick(play.session, 1, line, False)
    assert "red door" not in everything_projected()


def test_words_gather_by_how_often_they_came(play):
    send(play, "Bożena", "patience")
    send(play, "Bożena", "Upór")
    seen = send(play, "Eryk", "upór!")
    send(play, "Iga", "sent just before the tap")
    lines.pick_words(play.session, 1, seen)
    send(play, "Iga", "UPÓR")
    assert [word[:2] for word in spread(play).words] == [("Upór", 3), ("patience", 1)]
    lines.discard(play.session, 1, seen)
    assert [word.text for word in spread(play).words] == ["patience"]


def test_the_board_turns_to_a_picked_line_and_stays_with_its_card(play):
    sent = [send(play, name, f"{name} {n}", 2) for name in ("Eryk", "Iga") for n in range(2)]
    for line in sent:
        lines.pick(play.session, 1, line, True)
    assert [line.text for line in spread(play).lines] == ["Iga 0", "Iga 1"]
    lines.take_back(play.session, play.phones["Iga"], 1, sent[-1])
    assert [(line.text, line.role) for line in spread(play).lines] == [
        ("Eryk 0", "chose"),
        ("Eryk 1", "chose"),
        ("Iga 0", "chose"),
    ]


def test_the_history_folds_what_was_not_picked(play, console):
    lines.pick(play.session, 1, send(play, "Bożena", "a red door", 2), True)
    send(play, "Iga", "oxen")
    shown, folded = console.get(f"/history/{play.code}/").text.split("not shown on the board")
    assert "a red door" in shown
    assert "laid card 2" in shown
    assert "oxen" not in shown
    assert "oxen" in folded


def test_lines_travel_in_the_record_and_take_pseudonyms(play, teacher):
    lines.pick(play.session, 1, send(play, "Bożena", "a red door", 2), True)
    send(play, "Iga", "oxen")
    record = record_of(play.session)
    assert record["rounds"][0]["lines"] == [
        {"person": "Bożena", "place": 2, "text": "a red door", "shown": True},
        {"person": "Iga", "text": "oxen"},
    ]
    assert record_of(imported(teacher, record)) == record
    for all_lines, people in [(False, ["Player 2"]), (True, ["Player 2", "Player 4"])]:
        anonymous = json.loads(exported(play.session, "json", pseudonyms=True, all_lines=all_lines))
        assert [line["person"] for line in anonymous["rounds"][0]["lines"]] == people


def test_a_free_name_with_an_unpicked_line_needs_the_facilitators_consent(play):
    lines.pick(play.session, 1, send(play, "Bożena", "a red door", 2), True)
    send(play, "Iga", "my father", 2)
    for name in ("Bożena", "Iga"):
        joining.give_up_seat(play.session, play.phones[name])
        joining.take_seat(play.session, f"not {name}", play.person(name).pk)
    assert [play.person(name).phone for name in ("Bożena", "Iga")] == ["not Bożena", ""]
    assert "my father" not in Regions(play.game.session).personal("not Iga")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"person": "Nobody", "text": "oxen"}, "Nobody"),
        ({"person": "Ala", "text": "x" * (LONGEST_WORD + 1)}, str(LONGEST_WORD)),
        ({"person": "Ala", "place": 1, "text": "x" * (LONGEST_LINE + 1)}, str(LONGEST_LINE)),
        ({"person": "Ala", "place": 99, "text": "oxen"}, "99"),
    ],
)
def test_a_record_with_an_unsound_line_is_refused(teacher, line, cause):
    with pytest.raises(Refusal, match=cause):
        imported(teacher, minimal({"lines": [line]}))
