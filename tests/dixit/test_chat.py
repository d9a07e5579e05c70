"""“Paste the chat”, in a round and in an exercise."""

import json
import logging
from pathlib import Path

import pytest
from django.core import serializers

from tests.courses.course import forget, member
from tests.dixit.chats import CLASS, Pasted, asking, on_a_call, paste, small_deck, votes_in, zoom
from tests.dixit.play import Play
from workshop.dixit.actions import exercises
from workshop.groups import members
from workshop.models import Step
from workshop.models.chat import ChatPaste, DisplayName
from workshop.models.steps import Answer

CHATS = Path(__file__).parents[1] / "cases" / "chats"
EXPECTED = json.loads((CHATS / "expect.json").read_text(encoding="utf-8"))
ROUND = [("18:14:01", "Marta Kos", "2"), ("18:14:02", "Anna", "2"), ("18:14:03", "Piotr", "5")]


def worded(asked):
    return [
        f"who is {name}" if what == "who" else f"which of {what[0]} and {what[1]} {name} meant"
        for name, what in asked.items()
    ]


def next_round(play):
    play.reveal()
    play.open()
    play.clue()


@pytest.mark.parametrize("name", [name for name in EXPECTED if name.endswith(".txt")])
@pytest.mark.parametrize("encoding", [None, "utf-8-sig", "utf-16"])
def test_the_sample_chats(console, teacher, name, encoding):
    play = on_a_call(teacher, ["Marta Kos", *EXPECTED["people"]])
    chat = (CHATS / name).read_text(encoding="utf-8")
    pasted = paste(console, play, chat.replace("\n", "\r\n").encode(encoding) if encoding else chat)
    votes = EXPECTED[name]["votes"]
    assert votes_in(play) == {person.split()[0]: place for person, place in votes.items()}
    asked = EXPECTED[name].get("asked", [])
    assert worded(pasted.asked) == [each.replace("Anna Nowak", "Anna") for each in asked]


def test_a_paste_and_its_answers_are_one_step(console, teacher):
    play = on_a_call(teacher)
    steps = Step.objects.count()
    chat = zoom(*ROUND[:2], ("18:14:05", "iPad", "1"), ("18:14:06", "Piotr Lis", "3 or 6"))
    pasted = paste(console, play, chat)
    pasted.it_is("iPad", play.person("Ewa"))
    pasted.meant("Piotr", 6)
    assert votes_in(play) == {"Anna": 2, "Piotr": 6, "Ewa": 1}
    assert (pasted.asked, play.table.round.phase) == ({}, "owners")
    assert "the pasted chat" in pasted.page

    play.undo()
    assert (votes_in(play), play.table.owners, play.table.round.phase) == ({}, {}, "voting")
    assert Step.objects.count() == steps
    assert paste(console, play, chat).asked == {"iPad": "who", "Piotr": [3, 6]}
    assert votes_in(play) == {"Anna": 2}


def test_the_whole_chat_again_overrules_no_correction_and_reaches_no_later_round(console, teacher):
    play = on_a_call(teacher)
    paste(console, play, zoom(*ROUND))
    play.vote("Piotr", 4)
    steps = Step.objects.count()
    assert "Nothing new" in paste(console, play, zoom(*ROUND)).page
    assert (votes_in(play), Step.objects.count()) == ({"Anna": 2, "Piotr": 4}, steps)

    next_round(play)
    copied = "Marta Kos\n6:14 PM\n2\nAnna\n6:14 PM\n2\nPiotr\n6:14 PM\n5\nMarta Kos\n6:16 PM\n2"
    paste(console, play, copied)
    assert (votes_in(play), play.table.owners) == ({"Marta": 2}, {})


@pytest.mark.parametrize("whole", [True, False])
def test_a_typed_line_that_is_sent_again_in_the_next_round_counts_again(console, teacher, whole):
    play, first = on_a_call(teacher), "Piotr 4\nEwa 2\nMarta 4\nAnna 1\n"
    paste(console, play, first)
    next_round(play)
    paste(console, play, first * whole + "Piotr 4\nMarta 3")
    assert votes_in(play) == {"Piotr": 4, "Marta": 3}


def test_the_last_number_counts_and_a_later_doubt_is_asked(console, teacher):
    play, said = on_a_call(teacher), [*ROUND, ("18:14:20", "Anna", "no, 3")]
    paste(console, play, zoom(*ROUND))
    pasted = paste(console, play, zoom(*said, ("18:14:30", "Piotr", "can you enlarge 1?")))
    assert (votes_in(play), pasted.asked) == ({"Anna": 3, "Piotr": 5}, {"Piotr": [1]})
    assert paste(console, play, pasted.chat).asked == {"Piotr": [1]}
    pasted.meant("Piotr", None)
    assert paste(console, play, pasted.chat).asked == {}
    assert votes_in(play) == {"Anna": 3, "Piotr": 5}


def test_a_number_from_long_before_the_round_is_asked_about(console, teacher):
    play = on_a_call(teacher)
    pasted = paste(console, play, zoom(("17:55:00", "Ewa", "3"), *ROUND))
    assert (votes_in(play), pasted.asked) == ({"Anna": 2, "Piotr": 5}, {"Ewa": [3]})


def test_numbers_with_no_name_are_counted_and_not_guessed(console, teacher):
    play = on_a_call(teacher)
    assert "Numbers with no name: 2." in paste(console, play, "4\nkarta 2\nEwa 1").page
    assert votes_in(play) == {"Ewa": 1}


def test_teammates_who_differ_are_asked_and_the_narrators_partner_has_no_say(console, teacher):
    play = on_a_call(teacher, [["Ala", "Ola"], ["Iga", "Eryk"], ["Jan", "Ewa"]])
    pasted = paste(console, play, "Ala 1\nOla 2\nIga 3\nEryk 4\nJan 5\nEwa 5")
    assert (votes_in(play), list(play.table.owners)) == ({"Jan + Ewa": 5}, [1])
    pasted.meant("Iga + Eryk", 3)
    assert votes_in(play) == {"Iga + Eryk": 3, "Jan + Ewa": 5}


def test_it_serves_a_box_game_but_never_enters_a_vote_for_ones_own_card(console, teacher):
    play = Play(teacher, CLASS)
    play.open()
    assert 'id="show-chat"' not in console.get(f"/console/{play.code}/").text
    play.clue()
    play.own("Piotr", 3)
    assert paste(console, play, "Marta 1\nAnna 1\nPiotr 3").asked == {"Piotr": []}
    assert (votes_in(play), play.table.places_of(play.table.narrator)) == ({"Anna": 1}, [1])


def test_a_display_name_is_remembered_in_its_group_until_it_is_dropped(console, teacher):
    deck, chat = small_deck(teacher), zoom(("18:14:05", "Kotek77", "1"), ("18:14:06", "Beata", "6"))
    play = on_a_call(teacher, deck=deck, group="Toruń")
    pasted = paste(console, play, chat)
    pasted.it_is("Kotek77", play.person("Ewa"))
    pasted.it_is("Beata", None)
    assert paste(console, play, chat + zoom(("18:15:00", "Beata", "4"))).asked == {}

    later = on_a_call(teacher, deck=deck, group="Toruń")
    paste(console, later, chat)
    assert votes_in(later) == {"Ewa": 1}
    assert "Kotek77" in paste(console, on_a_call(teacher, deck=deck), chat).asked

    assert "Kotek77" in console.get(f"/groups/people/{member('Ewa Sowa').pk}/edit/").text
    members.describe(member("Ewa Sowa"), None, dropped=["Kotek77"])
    assert not DisplayName.objects.exists()


def test_forgetting_a_person_removes_their_display_names(console, teacher):
    play = on_a_call(teacher, group="Toruń")
    paste(console, play, "Kotek 1").it_is("Kotek", play.person("Ewa"))
    assert DisplayName.objects.get().name == "Kotek"
    forget(console, "Ewa Sowa")
    assert not DisplayName.objects.exists()


def test_the_chat_is_not_stored_logged_or_sent_back(console, teacher, caplog):
    caplog.set_level(logging.DEBUG)
    play = on_a_call(teacher)
    chat = zoom(*ROUND, ("18:15:00", "Ewa", "my divorce, 3 or 4"), ("18:15:01", "Beata", "1"))
    pasted = paste(console, play, chat)
    pasted.it_is("Beata", None)
    stored = serializers.serialize("json", [*ChatPaste.objects.all(), *Step.objects.all()])
    for text in (stored, caplog.text, pasted.page):
        assert "divorce" not in text
        assert "Beata" not in text


def test_one_screen_looks_the_same_whatever_was_sent(console, teacher):
    play, pages = on_a_call(teacher), []
    for chat in ("Marta 1\nAnna 1\nPiotr 2 or 3", "Marta 4\nAnna 5\nPiotr 5 or 6"):
        pasted = paste(console, play, chat, one_screen=1)
        page = pasted.page.replace(pasted.outcome.which[0].mark, "")
        page = page.replace(f'name="step" value="{play.game.step_to_undo.pk}"', "")
        board = console.get(f"/poll/{play.code}/board/").text.partition("\n")[2]
        pages.append((page, board))
        play.undo()
    assert pages[0] == pages[1]


@pytest.mark.parametrize(
    ("chat", "why"),
    [(" ", "Copy the chat"), (b"\x89PNG\0\0\xff\x01" * 9, "not a text file")],
    ids=["blank", "picture"],
)
def test_what_is_no_chat_is_refused(console, teacher, chat, why):
    pasted = paste(console, on_a_call(teacher), chat)
    assert (pasted.response.status_code, why in pasted.page) == (422, True)


def answers():
    return sorted(Answer.objects.values_list("person__name", "pick__number", "text", "shown"))


def test_words_wait_for_the_teachers_tap(console, teacher):
    play, address = asking(teacher, "words")
    chat = zoom(
        ("17:58:00", "Anna", "good evening"),
        ("18:14:00", "Anna", "granite, patience"),
        ("18:14:01", "Piotr", 'Reacted to "granite" with 👍'),
        ("18:14:02", "iPad", "winter"),
        ("18:14:03", "Piotr", "a word that is far too long to be a word"),
    )
    pasted = Pasted(console, address, chat, one_screen=1)
    assert pasted.outcome.left_out == ["Piotr"]
    pasted.it_is("iPad", play.person("Ewa"))
    Pasted(console, address, chat)
    assert answers() == [
        ("Anna Nowak", None, "granite", False),
        ("Anna Nowak", None, "patience", False),
        ("Ewa Sowa", None, "winter", False),
    ]
    assert "granite" not in pasted.page + console.get(f"/board/{play.code}/").text

    console.post(f"{address}undo/", {"undo": pasted.outcome.undo})
    assert (answers(), DisplayName.objects.count()) == ([], 0)


def test_picks_come_with_their_reasons_and_undo_brings_back_what_they_replaced(console, teacher):
    play, address = asking(teacher, "choice")
    exercises.note(play.session, play.key, 1, play.person("Ewa").pk, 1, "the wall")
    pasted = Pasted(console, address, "Anna: 4, the tower is alone\nEwa 2 because of the rain")
    assert answers() == [
        ("Anna Nowak", 4, "the tower is alone", False),
        ("Ewa Sowa", 2, "because of the rain", False),
    ]
    for _tap in range(2):
        console.post(f"{address}undo/", {"undo": pasted.outcome.undo})
        assert answers() == [("Ewa Sowa", 1, "the wall", False)]
