import io
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import reverse
from PIL import ExifTags, Image

from tests.decks.library import deck_of, names, send, table_file
from tests.decks.photos import scenes
from tests.decks.photos.scenes import drawn_card
from tests.dixit.pictures import show_pictures
from tests.dixit.play import Play
from tests.servers import PATIENCE, ThreadServer
from workshop.decks import inbox, indexing
from workshop.decks.actions import rename_card
from workshop.decks.photos import survey
from workshop.models import Card, Deck, Vote

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def _no_warming(monkeypatch):
    """It would only repeat, in the background, work that these tests do anyway."""
    monkeypatch.setattr(indexing, "warm", lambda cards: None)


def voting(teacher, seeds, **more):
    play = Play(teacher, decks=[deck_of(teacher, seeds)] if seeds else [], **more)
    play.open()
    play.clue()
    return play


def photograph(console, play, *seeds):
    """The address of the proposal, and its marks."""
    url = reverse("add-table-photo", args=[play.code, play.number])
    proposal = send(console, url, "image.jpg", table_file(*seeds)).json()["next"]
    return proposal, console.get(proposal).context["marks"]


def confirm(console, url, marks, **fields):
    return console.post(url, {"marks": json.dumps(marks), **fields})


def shown(play, number=1):
    laid = play.session.rounds.get(number=number).laid.exclude(card=None)
    return dict(laid.values_list("place", "card__name"))


def test_a_waiting_photo_has_no_metadata_and_goes_with_its_session(console, teacher, settings):
    play, exif, photo = voting(teacher, []), Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Artist] = "Ala at home"
    Image.open(io.BytesIO(table_file(1, 2))).save(photo, "JPEG", exif=exif, comment="Ala at home")
    send(console, reverse("add-table-photo", args=[play.code, 1]), "image.jpg", photo.getvalue())
    inbox.sweep()
    [upload] = inbox.Upload.to_review(play.table.round)
    assert not any(b"Ala at home" in file.read_bytes() for file in upload.folder.iterdir())

    console.post(reverse("delete-session", args=[play.code]))
    assert not upload.folder.parent.exists()


def test_nothing_is_shown_until_it_is_confirmed_and_then_only_once(console, teacher):
    play = voting(teacher, [1, 2, 3, 4])
    url, marks = photograph(console, play, 3, 2, 9, 1)
    assert shown(play) == {}
    assert confirm(console, url, marks).url == f"/console/{play.code}/"
    confirm(console, url, marks[::-1])
    assert shown(play) == {1: "card 3", 2: "card 2", 4: "card 1"}
    assert len(names(play.session.decks.get())) == 4


def test_a_deck_builds_up_by_playing(console, teacher):
    play = voting(teacher, [])
    confirm(console, *photograph(console, play, 3, 2, 9, 1), add_unknown="1")
    deck = play.session.decks.get()
    assert (deck.name, list(shown(play).values())) == (play.session.title, names(deck))
    assert names(deck) == ["1", "2", "3", "4"]  # the session's code would open its board
    play.vote("Iga", 1)
    play.own("Ala", 1)
    play.reveal()
    play.open()
    play.clue()
    confirm(console, *photograph(console, play, 1, 5, 3, 6), add_unknown="1", deck=deck.pk)
    assert (shown(play, 2)[1], shown(play, 2)[3]) == (shown(play)[4], shown(play)[1])
    assert len(names(deck)) == 6


@pytest.mark.parametrize(("seeds", "ticked"), [([], True), ([1, 2, 3], True), (range(1, 9), False)])
def test_unknown_cards_join_by_default_only_a_deck_that_is_growing(console, teacher, seeds, ticked):
    url, _ = photograph(console, voting(teacher, seeds), 3, 2, 9, 1)
    assert console.get(url).context["add_unknown"] is ticked


def test_a_glared_card_does_not_join_its_deck_again(console, teacher):
    play = voting(teacher, [1, 2, 3, 4])
    glared = drawn_card(4).copy()
    glared.paste("white", (0, 0, 320, 200))
    photo, _ = scenes.photograph([*map(drawn_card, (1, 2, 3)), glared], width=1200)
    address = reverse("add-table-photo", args=[play.code, 1])
    url = send(console, address, "image.jpg", scenes.encoded(photo)).json()["next"]
    marks = console.get(url).context["marks"]
    assert [mark["flaw"] for mark in marks] == [None, None, None, "familiar"]
    confirm(console, url, marks, add_unknown="1", deck=play.session.decks.get().pk)
    assert (len(shown(play)), Card.objects.count()) == (3, 4)


def test_a_refused_save_adds_no_card_and_no_deck(console, teacher):
    play = voting(teacher, [])
    play.vote("Iga", 4)
    answer = confirm(console, *photograph(console, play, 3, 2, 4), add_unknown="1", recounted=3)
    assert (answer.status_code, Card.objects.count(), Deck.objects.count()) == (422, 0, 0)


def test_one_card_is_refused_at_two_places(console, teacher):
    play = voting(teacher, [1])
    url, marks = photograph(console, play, 3, 2, 9, 1)
    marks[1]["card"] = marks[3]["card"]
    answer = confirm(console, url, marks, add_unknown="1")
    assert "Places 2 and 4 have the same card" in answer.text
    assert (shown(play), Card.objects.count(), Deck.objects.count()) == ({}, 1, 1)


def test_a_session_without_a_deck_takes_the_one_in_the_photo(console, teacher):
    play, deck = voting(teacher, []), deck_of(teacher, [1, 2, 3])
    deck_of(teacher, [5, 6], "Another box")
    _, marks = photograph(console, play, 3, 2, 9, 1)
    assert [bool(mark["card"]) for mark in marks] == [True, True, False, True]
    assert list(play.session.decks.all()) == [deck]


def test_choosing_the_deck_keeps_the_photo_and_names_its_cards(console, teacher):
    deck, play = deck_of(teacher, [1, 2, 3], "Another box"), voting(teacher, range(4, 9))
    page = console.get(photograph(console, play, 3, 2, 9, 1)[0])
    assert not page.context["add_unknown"]
    chosen = {"decks": deck.pk, "photo": page.context["token"]}
    page = console.post(reverse("table-decks", args=[play.code, 1]), chosen, follow=True)
    assert [bool(mark["card"]) for mark in page.context["marks"]] == [True, True, False, True]


def test_a_wrong_count_needs_a_gap_or_a_recount(console, teacher):
    play = voting(teacher, [2, 3, 4])
    url, marks = photograph(console, play, 3, 2, 4)
    refused = confirm(console, url, marks)
    assert (refused.status_code, shown(play)) == (422, {})
    confirm(console, url, [marks[0], {}, *marks[1:]])
    assert shown(play) == {1: "card 3", 3: "card 2", 4: "card 4"}
    confirm(console, reverse("table", args=[play.code, 1]), marks, recounted=3)
    assert (play.table.round.cards, shown(play)) == (3, {1: "card 3", 2: "card 2", 3: "card 4"})


def test_an_earlier_round_gets_its_pictures_by_hand(console, teacher):
    play = Play(teacher)
    play.round({"Bożena": 1, "Eryk": 2}, {"Ala": 1, "Iga": 2})
    play.open()
    totals, deck = play.totals, deck_of(teacher, [1])
    console.post(reverse("table-decks", args=[play.code, 1]), {"decks": deck.pk})
    url = reverse("table", args=[play.code, 1])
    [card] = console.get(url).context["cards"]
    confirm(console, url, [{}, {"card": card.pk}, {}, {}])
    assert (shown(play), play.totals) == ({2: "card 1"}, totals)


def test_another_teachers_card_is_refused_and_not_shown(console, teacher, django_user_model):
    theirs = deck_of(django_user_model.objects.create_user("other"), [7]).cards.get()
    play = voting(teacher, [1])
    url = reverse("table", args=[play.code, 1])
    answer = confirm(console, url, [{"card": theirs.pk}, {}, {}], recounted=3)
    assert (answer.status_code, shown(play), play.table.round.cards) == (422, {}, 4)
    assert theirs.picture not in answer.text


def test_only_the_facilitator_reaches_the_table(client, stranger, teacher):
    play = voting(teacher, [])
    urls = [reverse(n, args=[play.code, 1]) for n in ("table", "table-decks", "add-table-photo")]
    for url in [*urls, reverse("table-photo", args=[play.code, 1, "abc"])]:
        assert (client.post(url).status_code, stranger.post(url).status_code) == (302, 404)


def test_a_dealt_game_has_no_table_to_photograph(console, teacher):
    play = voting(teacher, range(30), dealt=True)
    answer = console.get(reverse("table", args=[play.code, 1]))
    assert answer.status_code == 422
    assert "The app dealt these cards" in answer.text


def test_forty_phones_vote_while_a_photo_is_worked_on(transactional_db, teacher, monkeypatch):
    teams = [["Narrator"], *([f"Player {team}{n}" for n in "abcd"] for team in range(10))]
    play = voting(teacher, [1], players=teams)
    people = [name for team in teams[1:] for name in team]
    for name in people:
        play.phone(name)
    at_work, voted, in_transaction = threading.Event(), threading.Event(), []
    mark_table = survey.mark_table

    def until_all_have_voted(*arguments):
        in_transaction.append(connection.in_atomic_block)
        at_work.set()
        marks = mark_table(*arguments)
        assert voted.wait(PATIENCE)
        return marks

    monkeypatch.setattr(survey, "mark_table", until_all_have_voted)
    body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("a.jpg", table_file(3, 2, 9, 1))})
    with ThreadServer() as server, ThreadPoolExecutor(41) as pool:
        phones = [server.visitor(phone=str(play.person(name).pk)) for name in people]
        url = reverse("add-table-photo", args=[play.code, 1])
        headers = {"Content-Type": MULTIPART_CONTENT}
        upload = pool.submit(server.visitor(teacher).request, "POST", url, body, headers)
        assert at_work.wait(PATIENCE)
        vote = reverse("vote", args=[play.code, 1]), {"card": 2}
        statuses = list(pool.map(lambda phone: phone.post(*vote, htmx=True).status, phones))
        voted.set()
        assert upload.result().status == 200
    assert statuses == [200] * 40
    assert list(Vote.objects.values_list("place", flat=True)) == [2] * 10
    assert set(in_transaction) == {False}


def test_another_tables_photo_changes_a_finished_round_only_after_a_question(console, teacher):
    play = voting(teacher, range(1, 8))
    confirm(console, *photograph(console, play, 1, 2, 3, 4))
    play.vote("Iga", 1)
    play.own("Ala", 1)
    play.reveal()
    assert confirm(console, *photograph(console, play, 1, 2, 3, 4)).status_code == 302
    before, (url, marks) = shown(play), photograph(console, play, 1, 5, 6, 9)
    fields = {"add_unknown": "1", "deck": Deck.objects.get().pk}
    assert "at these places: 2, 3, 4." in confirm(console, url, marks, **fields).text
    assert (shown(play), Card.objects.count()) == (before, 7)
    confirm(console, url, marks, replacing="1", **fields)
    assert shown(play) == {1: "card 1", 2: "card 5", 3: "card 6", 4: "8"}
    play.undo()
    assert (shown(play), Card.objects.count()) == (before, 7)


def test_undoing_a_photo_takes_back_its_cards_and_the_deck_that_they_began(console, teacher):
    play = voting(teacher, [])
    confirm(console, *photograph(console, play, 3, 2, 9, 1), add_unknown="1")
    play.undo()
    assert (Card.objects.count(), Deck.objects.count()) == (0, 0)


def test_undoing_a_photo_keeps_the_cards_that_were_named_or_played_since(console, teacher):
    play = voting(teacher, [])
    confirm(console, *photograph(console, play, 3, 2, 9, 1), add_unknown="1")
    named, played, *_ = Card.objects.all()
    rename_card(named, "Wieża")
    show_pictures(voting(teacher, []).session, 1, {1: played.pk})
    play.undo()
    assert names(Deck.objects.get()) == ["Wieża", "2"]
