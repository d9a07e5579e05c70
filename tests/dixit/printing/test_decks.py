import pytest
from django.test import Client
from PIL import Image

from tests.dixit.printing.pdfs import pages_of, transforms_of
from workshop.decks import actions as decks
from workshop.decks import pictures, starter_deck
from workshop.models import Deck

pytestmark = pytest.mark.slow


def deck_of(owner, *sizes, name="Mine"):
    deck = decks.create_deck(owner, name)
    for number, size in enumerate(sizes):
        decks.add_card(deck, str(number), pictures.store(Image.new("RGB", size, number * 50)))
    return deck


def printed(client, deck):
    return client.get(f"/print/decks/{deck.pk}.pdf")


def test_the_starter_deck_prints_as_120_cards_of_80_by_120_mm(console, teacher):
    pages = pages_of(printed(console, starter_deck.ensure(teacher)))
    cards = [card for page in pages for card in transforms_of(page, b"Do")]
    assert (len(pages), len(cards)) == (30, 120)
    assert {(width, height) for width, _, _, height, _, _ in cards} == {(80, 120)}
    assert {card[4:] for card in cards} == {(25, 28.5), (105, 28.5), (25, 148.5), (105, 148.5)}


def test_each_cut_has_a_mark_at_both_ends(console, teacher):
    [page] = pages_of(printed(console, deck_of(teacher, (20, 30))))
    marks = [mark[4:] for mark in transforms_of(page, b"S")]
    down = [(x, y) for x in (25, 105, 185) for y in (26.5, 270.5)]
    across = [(x, y) for x in (23, 187) for y in (28.5, 148.5, 268.5)]
    assert sorted(marks) == sorted(down + across)


def test_a_wide_picture_is_turned_and_a_square_one_is_shown_whole(console, teacher):
    [page] = pages_of(printed(console, deck_of(teacher, (30, 20), (30, 30))))
    wide, square = (tuple(map(abs, card[:4])) for card in transforms_of(page, b"Do"))
    assert (wide, square) == ((0, 120, 80, 0), (80, 0, 0, 80))


def test_a_removed_card_is_not_printed(console, teacher):
    deck = deck_of(teacher, (20, 30), (20, 30))
    decks.remove_card(deck.cards.first())
    [page] = pages_of(printed(console, deck))
    assert len(transforms_of(page, b"Do")) == 1


def test_an_empty_deck_is_neither_offered_nor_printed(console, teacher):
    full, empty = deck_of(teacher, (20, 30), name="<b>Full"), deck_of(teacher, name="Empty")
    page = console.get(printed(console, empty).url).text
    assert "no cards to print" in page
    assert "&lt;b&gt;Full" in page
    assert (f"/{full.pk}.pdf" in page, f"/{empty.pk}.pdf" in page) == (True, False)


def test_only_its_owner_prints_a_deck(console, django_user_model):
    deck = deck_of(django_user_model.objects.create_user("other"), (20, 30), name="Theirs")
    assert printed(console, deck).status_code == 404
    assert printed(Client(), deck).url.startswith("/sign-in/")
    assert "Theirs" not in console.get("/print/").text


def test_the_starter_deck_is_added_once_and_only_when_a_teacher_asks(console):
    console.get("/print/")
    assert console.get("/print/starter/add/").status_code == 405
    assert Client().post("/print/starter/add/").url.startswith("/sign-in/")
    assert not Deck.objects.exists()
    assert [console.post("/print/starter/add/").url for _ in range(2)] == ["/print/#starter"] * 2
    assert Deck.objects.get().starter
