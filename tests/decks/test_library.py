import io
import json
import os
import time
import zipfile

import pytest
from django.urls import reverse

from tests.decks.library import card_file, deck_of, names, send, table_file, zipped
from tests.decks.photos.scenes import difference, drawn_card, encoded
from tests.dixit.pictures import show_pictures
from tests.dixit.play import Play
from workshop.decks import actions as decks
from workshop.decks import inbox, pictures, unused
from workshop.decks.inbox import Upload
from workshop.models import Deck


@pytest.fixture
def deck(teacher):
    return deck_of(teacher, [1, 2])


@pytest.fixture
def card(deck):
    return deck.cards.first()


@pytest.fixture
def played(teacher, deck, card):
    """A session whose first round shows the card."""
    play = Play(teacher, decks=[deck])
    play.round({"Bożena": 1}, {"Ala": 1})
    show_pictures(play.session, 1, {1: card.pk})
    return play


def add(client, deck, name, content, **fields):
    return send(client, reverse("add-file", args=[deck.pk]), name, content, **fields).json()


def follow_steps(client, answer):
    return [client.post(url, answer.get("fields", {})).json() for url in answer["steps"]]


def test_making_a_deck_twice_makes_one(console):
    answers = [console.post("/decks/", {"name": name}) for name in ("Żywioły", " żYWIOŁY ")]
    assert {answer.url for answer in answers} == {f"/decks/{Deck.objects.get().pk}/"}


@pytest.mark.parametrize("name", [" ", "x" * 121, "other"])
def test_a_bad_name_is_refused_and_stays_in_the_field(console, teacher, deck, name):
    decks.create_deck(teacher, "Other")
    answer = console.post(reverse("deck", args=[deck.pk]), {"name": name})
    assert answer.status_code == 422
    assert f'value="{name}"' in answer.text
    assert Deck.objects.get(pk=deck.pk).name == "Dixit"


def test_a_file_becomes_a_card_named_after_it(console, deck):
    assert add(console, deck, "Z\u0307ółw.jpg", card_file(3)) == {"outcome": "added"}
    add(console, deck, "Żółw.png", card_file(4))
    assert names(deck) == ["card 1", "card 2", "Żółw", "Żółw (2)"]


def test_a_duplicate_is_named_and_can_be_kept_on_purpose(console, deck):
    answer = add(console, deck, "again.jpg", card_file(2))
    assert answer == {"outcome": "duplicate", "text": "again is in the deck already, as card 2."}
    kept = [add(console, deck, "again.jpg", card_file(2), keep_twins="1") for _ in range(2)]
    assert [answer["outcome"] for answer in kept] == ["added", "duplicate"]


def test_a_full_deck_refuses_more(console, deck, monkeypatch):
    monkeypatch.setattr(decks, "MAX_CARDS", 2)
    assert "at most 2 cards" in add(console, deck, "3.jpg", card_file(3))["text"]


def test_a_zip_is_gone_through_step_by_step_and_then_thrown_away(console, deck):
    content = zipped({"../a.jpg": card_file(3), "b.jpg": b"junk", "c.jpg": card_file(1)})
    answer = add(console, deck, "cards.zip", content)
    steps = follow_steps(console, answer)
    assert [step["outcome"] for step in steps] == ["added", "refused", "duplicate"]
    assert steps[1]["text"].startswith("b.jpg is not a picture")
    assert "no longer here" in console.post(answer["steps"][0]).json()["text"]


def test_an_exported_deck_imports_whole(console, stranger, deck, card):
    decks.rename_card(card, 'ماه / "moon"?')
    add(console, deck, "twin.jpg", card_file(2), keep_twins="1")
    content = console.get(reverse("export-deck", args=[deck.pk])).getvalue()
    assert not any("/" in name for name in zipfile.ZipFile(io.BytesIO(content)).namelist())
    follow_steps(stranger, send(stranger, reverse("import-deck"), "x.zip", content).json())
    copy = Deck.objects.get(owner__username="stranger")
    assert (copy.name, names(copy)) == ("Dixit", ['ماه / "moon"?', "card 2", "twin"])
    assert difference(pictures.load(copy.cards.first().picture), drawn_card(1)) < 3


def test_search_ignores_case_and_names_stay_text(console, deck, card):
    decks.rename_card(card, "<b>Żółw")
    page = console.get(reverse("deck", args=[deck.pk]), {"q": "żÓŁ"}).text
    assert "&lt;b&gt;Żółw" in page
    assert "card 2" not in page


def test_two_cards_cannot_share_a_name(console, deck, card):
    assert console.post(reverse("card", args=[card.pk]), {"name": "CARD 2"}).status_code == 422
    console.post(reverse("card", args=[card.pk]), {"name": "Moon"})
    assert names(deck) == ["Moon", "card 2"]


def test_a_repeated_turn_turns_once_and_past_rounds_follow(console, card, played):
    for _ in range(2):
        console.post(f"/cards/{card.pk}/rotate/", {"picture": card.picture, "quarters": 1})
    shown = pictures.load(played.table.at[1].picture)
    assert difference(shown, drawn_card(1).rotate(-90, expand=True)) < 3


@pytest.mark.parametrize(("seed", "height_in_history"), [(1, 960), (9, 480)])
def test_only_a_better_photo_of_the_same_card_changes_history(
    console, deck, card, played, seed, height_in_history
):
    larger = encoded(drawn_card(seed).resize((640, 960)))
    send(console, reverse("replace-card", args=[card.pk]), "new.jpg", larger)
    assert pictures.load(deck.kept_cards.get(name="card 1").picture).height == 960
    assert pictures.load(played.table.at[1].picture).height == height_in_history


def test_a_card_cannot_be_replaced_by_another_of_its_deck(console, deck, card):
    answer = send(console, reverse("replace-card", args=[card.pk]), "new.jpg", card_file(2))
    assert answer.json()["text"] == "This deck already has that picture, as card 2."
    assert names(deck) == ["card 1", "card 2"]


def test_a_removed_card_stays_in_history_and_can_be_put_back(console, deck, card, played):
    for removed, left in (("1", ["card 2"]), ("", ["card 1", "card 2"])):
        for _ in range(2):
            console.post(reverse("remove-card", args=[card.pk]), {"removed": removed})
        assert names(deck) == left
        assert played.table.at[1].picture == card.picture


def test_deleting_a_deck_erases_all_but_what_was_played_or_is_shared(
    client, console, teacher, played
):
    deck = played.session.decks.get()
    decks.add_card(deck, "shared", deck_of(teacher, [3], "Other").cards.get().picture)
    before = [card.picture for card in deck.cards.all()]
    console.post(reverse("delete-deck", args=[deck.pk]))
    unused.delete_but()
    assert list(map(pictures.exists, before)) == [True, False, True]
    assert client.get(pictures.url_of(before[0], "thumb", played.code)).status_code == 200
    assert console.post(reverse("delete-deck", args=[deck.pk])).status_code == 404


def test_nobody_else_reaches_a_deck(client, stranger, deck, card):
    token = Upload.keep(deck, io.BytesIO(b"x"), "x").token
    of_deck = ["deck", "delete-deck", "export-deck", "add-file", "add-sheet"]
    urls = [
        *(reverse(name, args=[deck.pk]) for name in of_deck),
        *(reverse(name, args=[deck.pk, token]) for name in ("sheet", "sheet-photo")),
        *(
            reverse(n, args=[card.pk])
            for n in ("card", "rotate-card", "replace-card", "remove-card")
        ),
        reverse("unzip", args=[deck.pk, token, 0]),
    ]
    for url in urls:
        assert {stranger.get(url).status_code, stranger.post(url).status_code} <= {404, 405}, url
        assert client.post(url).url.startswith("/sign-in/"), url
    assert "Dixit</bdi>" not in stranger.get("/decks/").text


@pytest.fixture
def sheet(console, deck):
    """The address of the review of a photo with a duplicate and two new cards."""
    url = reverse("add-sheet", args=[deck.pk])
    return send(console, url, "IMG_7.jpg", table_file(3, 2, 4)).json()["next"]


def test_a_reviewed_sheet_adds_its_new_cards_once(console, deck, sheet):
    marks = console.get(sheet).context["marks"]
    first, again = (console.post(sheet, {"marks": json.dumps(marks)}, follow=True) for _ in "12")
    assert "Cards added from IMG_7.jpg: 2." in first.text
    assert "In the deck already: card 2." in first.text
    assert again.status_code == 200
    assert names(deck) == ["card 1", "card 2", "IMG_7-1", "IMG_7-3"]
    assert Upload.to_review(deck) == []


def test_a_bad_review_adds_nothing_and_keeps_the_outlines(console, deck, sheet):
    marks = console.get(sheet).context["marks"]
    a, b, c, d = marks[2]["corners"]
    marks[2]["corners"] = (a, c, b, d)
    answer = console.post(sheet, {"marks": json.dumps(marks)})
    assert "The outline of card 3 is crossed" in answer.text
    assert answer.context["marks"] == marks
    for bad in ("", "[]", '[{"corners": [[0, 0]]}]', '[{"corners": [[NaN,0],[1,0],[1,1],[0,1]]}]'):
        assert console.post(sheet, {"marks": bad}).status_code == 422
    assert names(deck) == ["card 1", "card 2"]


def test_an_upload_is_swept_away_after_a_day(deck):
    old, new = (Upload.keep(deck, io.BytesIO(b"x"), "cards.zip") for _ in range(2))
    os.utime(old.folder, (0, time.time() - inbox.KEPT_SECONDS - 1))
    inbox.sweep()
    assert new.original.exists()
    assert not old.original.exists()
