import pytest

from games.refusal import Refusal
from tests.dixit.play import Play
from workshop import limits
from workshop.decks import starter_deck
from workshop.dixit.actions import phones, rounds
from workshop.dixit.actions.notes import note_card, note_round
from workshop.models import LaidCard, Step


def address(play, number, place=""):
    return f"/history/{play.code}/notes/{number}/?place={place}"


def notes_of(play, number):
    table = play.game.tables[number - 1]
    return table.round.note, {row.place: row.note for row in table.laid if row.note}


def test_notes_are_saved_on_an_earlier_round_and_sending_them_twice_changes_nothing(
    console, evening
):
    totals, steps = evening.totals, Step.objects.count()
    for _ in range(2):
        assert console.post(address(evening, 1), {"text": "Upór"}).status_code == 204
        assert console.post(address(evening, 1, 2), {"text": "Byk"}).status_code == 204
    assert notes_of(evening, 1) == ("Upór", {2: "Byk"})
    assert notes_of(evening, 2) == ("", {})
    assert (evening.totals, Step.objects.count()) == (totals, steps)


def test_a_note_keeps_its_lines_and_loses_only_what_cannot_be_stored(evening):
    note_round(evening.session, 1, " one\r\n\r\ntwo\0\x1b\ud83d می\u200cرود \n")
    assert notes_of(evening, 1)[0] == "one\n\ntwo می\u200cرود"


def test_an_emptied_field_removes_the_note(console, evening):
    note_card(evening.session, 1, 2, "Byk")
    console.post(address(evening, 1, 2), {"text": " "})
    assert notes_of(evening, 1) == ("", {})


@pytest.mark.parametrize(
    ("number", "fields", "reason"),
    [
        (1, {"text": "x" * (limits.NOTE + 1)}, "this one has 4001"),
        (1, {"text": "x", "place": 5}, "There is no card 5"),
        (1, {"text": "x", "place": "two"}, "Type a whole number"),
        (1, {}, "did not arrive"),
        (4, {"text": "x"}, "no round 4"),
        (10**30, {"text": "x"}, "no round"),
    ],
)
def test_a_bad_note_is_refused_and_the_last_good_one_stays(
    console, evening, number, fields, reason
):
    note_round(evening.session, 1, "x" * limits.NOTE)
    response = console.post(address(evening, number, fields.get("place", "")), fields)
    assert response.status_code == 422
    assert reason in response.text
    assert notes_of(evening, 1) == ("x" * limits.NOTE, {})


def test_only_the_facilitator_reads_or_writes_notes(client, stranger, evening):
    for visitor, status in ((client, 302), (stranger, 404)):
        assert visitor.get(address(evening, 1)).status_code == status
        assert visitor.post(address(evening, 1), {"text": "x"}).status_code == status
    assert notes_of(evening, 1) == ("", {})


def test_a_note_outlives_the_undoing_of_its_cards_owner(evening):
    evening.open()
    evening.clue()
    evening.own("Ala", 2)
    note_card(evening.session, 4, 2, "A door")
    evening.undo()
    assert evening.table.owners == {}
    assert notes_of(evening, 4) == ("", {2: "A door"})


def test_a_note_on_a_card_does_not_make_it_anyones(evening):
    evening.open()
    evening.clue()
    note_card(evening.session, 4, 3, "A door")
    evening.vote("Ala", 3)
    assert evening.table.unowned == [3]


def test_the_fields_name_owners_only_after_the_reveal(console, evening):
    evening.open()
    evening.clue()
    evening.vote("Ala", 1)
    evening.own("Eryk", 2)
    note_card(evening.session, 4, 2, "</textarea><b>")
    fields = console.get(address(evening, 4)).text
    assert fields.count("<textarea") == 5
    assert "&lt;/textarea&gt;&lt;b&gt;" in fields
    assert "Eryk" not in fields
    assert "Ala" not in fields
    assert "Eryk" in console.get(address(evening, 3)).text


def test_dealt_cards_take_notes_only_once_they_are_turned_up(console, teacher):
    play = Play(teacher, dealt=True, decks=[starter_deck.ensure(teacher)])
    play.open()
    play.clue()
    for name in ("Ala", "Eryk"):
        hand = play.game.dealer.hands[play.person(name).pk]
        phones.lay(play.session, play.phone(name), 1, hand[0])
    fields = console.get(address(play, 1)).text
    assert fields.count("<textarea") == 1
    assert "/pictures/" not in fields
    with pytest.raises(Refusal, match="not been turned up"):
        note_card(play.session, 1, 1, "Too soon")

    rounds.end_laying(play.session, 1)
    note_card(play.session, 1, 1, "A door")
    assert notes_of(play, 1) == ("", {1: "A door"})
    assert LaidCard.objects.count() == 2


@pytest.mark.parametrize("place", ["", 2])
def test_a_note_written_on_two_screens_keeps_both_texts(console, evening, place):
    def save(text, *seen):
        return console.post(address(evening, 1, place), {"text": text, "seen": seen})

    assert save("Upór", "").status_code == 204
    assert save("Upór\nZiemia", "Upór").status_code == 204
    assert save("Upór\nOgień", "Upór").text == "Upór\nZiemia\nOgień"
    assert save("Upór\nOgień", "Upór", "Upór\nOgień").text == "Upór\nZiemia\nOgień"  # a retry
    assert save("Ogień", "Upór\nZiemia\nOgień").status_code == 204
    assert notes_of(evening, 1) == (("", {2: "Ogień"}) if place else ("Ogień", {}))


def test_two_notes_that_are_too_long_together_are_left_to_the_writer(console, evening):
    note_round(evening.session, 1, "a" * 3000)
    answer = console.post(address(evening, 1), {"text": "b" * 3000, "seen": ""})
    assert (answer.status_code, answer.text) == (409, "a" * 3000)
