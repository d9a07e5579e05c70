"""A laptop's or a selfie camera mirrors its photos."""

import io

import pytest
from PIL import Image, ImageOps

from tests.as_typed.cases import CASES, EXPECTED
from tests.decks.library import deck_of, table_file
from tests.decks.photos.scenes import difference, drawn_card, encoded
from tests.dixit.test_table_photo import voting
from workshop.decks import actions as decks
from workshop.decks import intake, pictures
from workshop.dixit.actions import table_photo
from workshop.dixit.layout import Layout, survey
from workshop.models import Card

pytestmark = pytest.mark.slow


def mirrored(content):
    return io.BytesIO(encoded(ImageOps.mirror(Image.open(io.BytesIO(content)))))


@pytest.mark.parametrize("turn", [0, 90, 180])
@pytest.mark.parametrize("with_cards", [True, False])
def test_the_kit_is_read(teacher, turn, with_cards):
    deck = decks.create_deck(teacher, "Dixit")
    for file in sorted(CASES.glob("cards/*")) if with_cards else ():
        decks.add_card(deck, file.stem, pictures.store(Image.open(file).convert("RGB")))
    photo = encoded(Image.open(CASES / "mirrored.jpg").rotate(turn, expand=True))
    found = survey(deck.kept_cards, io.BytesIO(photo), "a.jpg")
    votes = {str(card.pawn): card.number for card in Layout(found.markers).voting_cards}
    assert votes == EXPECTED["mirrored.jpg"]["expect"]
    assert sum(mark.card is not None for mark in found.marks) == 4 * with_cards


def test_cards_alone_are_named_in_order_and_a_new_one_is_cut_the_right_way_round(teacher):
    play = voting(teacher, [1, 2, 3])
    upload = table_photo.receive(play.table.round, mirrored(table_file(3, 9, 1, 2)), "a.jpg")
    names = dict(Card.objects.values_list("pk", "name"))
    assert [names.get(mark.card) for mark in upload.marks] == ["card 3", None, "card 1", "card 2"]
    [(_, cut)] = intake.cut_reviewed(upload, upload.marks).values()
    assert difference(cut, drawn_card(9)) < difference(cut, ImageOps.mirror(drawn_card(9)))


def test_a_choice_of_cards_is_read(teacher):
    cards = list(deck_of(teacher, [1, 2, 3]).kept_cards)
    assert intake.cards_in_photo(cards, mirrored(table_file(1, 2, 3)), "a.jpg") == cards
