"""A lost or damaged picture is a blank card with its name, and spoils nothing else."""

import io
import re
import zipfile

import pytest
from pypdf import PdfReader

from tests.dixit.pictures import show_pictures
from workshop.decks import pictures
from workshop.decks.actions import add_card, create_deck, rename_card
from workshop.decks.faces import face_of
from workshop.decks.tiles import tile_address


def cut_short(file):
    file.write_bytes(file.read_bytes()[:2000])


def make_unreadable(file):
    file.unlink()
    file.mkdir()


RUINS = {
    "missing": lambda file: file.unlink(),
    "garbage": lambda file: file.write_bytes(b"spoilt"),
    "cut short": cut_short,
    "unreadable": make_unreadable,
}


@pytest.fixture(params=RUINS)
def lost(request, evening, cards):
    show_pictures(evening.session, 1, {1: cards[0].pk, 2: cards[1].pk})
    rename_card(cards[0], "Wieża <b> & R")
    for size in pictures.SIZES:
        RUINS[request.param](pictures.path_of(cards[0].picture, size))
    return cards[0]


def test_every_printout_names_it_and_keeps_the_other_pictures(console, evening, lost):
    for path in (
        f"/export/{evening.code}/pdf/",
        f"/history/{evening.code}/recaps.pdf",
        f"/print/decks/{lost.deck_id}.pdf",
        "/atlas/atlas.pdf",
    ):
        pages = PdfReader(io.BytesIO(console.get(path).getvalue())).pages
        text = " ".join(page.extract_text() for page in pages)
        assert re.search(r"Wieża\s*<b>\s*&\s*R", text), path
        assert any(page.images for page in pages), path


def test_every_screen_gets_a_blank_with_its_name(console, client, evening, lost):
    address = pictures.url_of(lost.picture, "phone", evening.code)
    own = pictures.url_of(lost.picture, "thumb")
    assert lost.picture in console.get(f"/history/{evening.code}/").text
    for answer in (client.get(address), client.get(tile_address(address)), console.get(own)):
        assert "Wieża &lt;b&gt; &amp; R" in answer.text
        assert "no-store" in answer["Cache-Control"]


def test_every_zip_goes_on_without_it_and_says_so(console, evening, lost):
    for path in ("/backup/download/", f"/export/{evening.code}/zip/"):
        names = zipfile.ZipFile(io.BytesIO(console.get(path).getvalue())).namelist()
        assert any(name.endswith(".jpg") for name in names)
        assert not any(lost.picture in name for name in names)
    assert "the zip leaves them out: Wieża" in console.get("/").text
    assert "a backup leaves them out: Wieża" in console.get("/backup/pictures/").text


def test_a_blank_never_bears_another_teachers_name_for_the_card(teacher, django_user_model):
    other = django_user_model.objects.create_user("other")
    for owner, name in ((other, "Theirs"), (teacher, "Ours")):
        add_card(create_deck(owner, "Box"), name, "0" * 64)
    assert b"Ours" in face_of(teacher.pk, "0" * 64, "thumb")
