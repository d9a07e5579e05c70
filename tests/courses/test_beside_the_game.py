"""Where a course meets the rest: pasted lists, handouts, records and the atlas."""

import pytest

from tests.courses.course import evening, finish_round, forget, play_round, started, the_group
from tests.records.helpers import exported
from tests.records.test_exports import pdf_text
from workshop.astrology.texts import our_texts
from workshop.courses.actions import plan_texts, plans
from workshop.courses.actions.groups import create_group
from workshop.dixit.actions import lines, rounds
from workshop.models import Session
from workshop.models.discussion import LONGEST_WORD
from workshop.records.reading import read_record

CLASS = "Name;Status\nAla;active\nOla;withdrawn\nEryk;active"


@pytest.fixture
def workshop(teacher):
    return plans.prepare_next(create_group(teacher, "Toruń", "Jan\nBożena\nEwa\nIga"))


def told(response):
    return [str(message) for message in response.context["messages"]]


def test_a_withdrawn_row_is_left_out_of_a_group_with_its_reason(console, workshop):
    notice = ["Left out: \u2068Ola\u2069 (withdrawn or not attending)"]
    created = console.post("/groups/", {"name": "Gdańsk", "names": CLASS}, follow=True)
    assert told(created) == notice
    assert [each.name for each in the_group("Gdańsk").members.all()] == ["Ala", "Eryk"]
    address = f"/groups/{workshop.group_id}/"
    assert told(console.post(address, {"names": CLASS}, follow=True)) == notice
    assert told(console.post(address, {"names": "Zofia\nOlek"}, follow=True)) == []


@pytest.mark.slow
def test_the_handout_and_the_recaps_ask_what_the_room_was_asked(console, workshop):
    plans.add_lines(workshop, "Sun in Leo\nA winter dream\nMars in Taurus")
    for planned, question in zip(
        workshop.clues.all(), ["Whose crown?", "Who sleeps?"], strict=False
    ):
        plan_texts.set_question(planned, question)
        plan_texts.set_comment(planned, "Recall the fable")
    play = started(workshop)
    play_round(play, "Mars w Byku")
    play_round(play, "Słońce w Lwie")
    play.open()
    rounds.give_clue(play.session, 3, "a winter dream", None)
    finish_round(play, 1)

    recaps = console.get(f"/history/{play.code}/recaps.pdf").getvalue()
    for file in (exported(play.session, "pdf"), recaps):
        text = " ".join(pdf_text(file).split())
        asked = [our_texts("en")["mars.taurus.question"], "Whose crown?", "Who sleeps?"]
        assert sorted(asked, key=text.index) == asked
        assert our_texts("en")["sun.leo.question"] not in text
        assert "Recall the fable" not in text


def test_a_word_that_named_a_forgotten_person_still_fits_the_record(teacher, console):
    play = evening(teacher)
    play_round(play, "Sun in Leo")
    lines.send(play.session, play.phone("Eryk"), 1, None, "Ala ".ljust(LONGEST_WORD, "!"))
    forget(console, "Ala")
    [word] = read_record(exported(play.session, "json")).rounds[0].lines
    assert word.text == "Person 1 ".ljust(LONGEST_WORD, "!")


def test_a_deck_that_a_practice_borrows_stays_in_the_atlas(teacher, console, cards):
    play_round(evening(teacher), "Sun in Leo", cards=cards)
    practice = evening(teacher, group="", decks=[cards[0].deck])
    Session.objects.filter(pk=practice.session.pk).update(practice=True)
    assert "navy" in console.get("/atlas/cards/").text
