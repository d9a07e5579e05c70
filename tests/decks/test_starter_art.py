from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from fixtures import art
from fixtures.art.paths import along, ribbon
from fixtures.art.scenes import SCENES
from workshop.decks import pictures, starter

pytestmark = pytest.mark.slow

NUMBERS = range(starter.COUNT)


@pytest.fixture(scope="module")
def drawings():
    return [art.drawing(number) for number in NUMBERS]


def test_there_are_120_different_drawings(drawings):
    assert len(set(drawings)) == 120


def test_every_drawing_is_well_formed_and_holds_no_text(drawings):
    for drawing in drawings:
        tags = {element.tag.partition("}")[2] for element in ElementTree.fromstring(drawing).iter()}
        assert "path" in tags
        assert not tags & {"text", "image"}
        assert "nan" not in drawing


def test_a_card_is_the_same_each_time_it_is_drawn():
    first = art.draw(7)
    art.draw(8)
    assert (first.size, first.mode) == ((960, 1440), "RGB")
    assert art.draw(7).tobytes() == first.tobytes()


def test_painted_cards_are_neither_blank_nor_alike():
    cards = [np.float32(art.draw(number).reduce(40)) for number in NUMBERS[::13]]
    assert all(card.std(axis=(0, 1)).mean() > 15 for card in cards)
    assert all(np.abs(one - other).mean() > 15 for one, other in combinations(cards, 2))


def test_the_names_are_in_the_order_of_the_scenes():
    assert starter.names("en") == tuple(scene.name for scene in SCENES)


def test_the_shipped_pictures_are_what_the_code_draws():
    for number in NUMBERS[::13]:
        with Image.open(starter.path_of(number, "large")) as shipped:
            difference = np.float32(shipped.reduce(8)) - np.float32(art.draw(number).reduce(8))
        assert np.abs(difference).mean() < 2


def test_the_shipped_pictures_pass_the_check_of_an_import_and_print_at_300_dpi():
    for number in NUMBERS:
        files = {size: starter.path_of(number, size).read_bytes() for size in pictures.SIZES}
        pictures.check_encoded(pictures.hash_of(files), files)
        with Image.open(starter.path_of(number, "large")) as shipped:
            assert shipped.size == (960, 1440)


def test_the_shipped_pictures_take_about_ten_megabytes():
    assert sum(file.stat().st_size for file in starter.FOLDER.iterdir()) < 10.5e6


def test_a_curve_passes_through_its_knots():
    assert along("0,0,1 10,20,2 40,10,5", 5)[::2] == [[0, 0, 1], [10, 20, 2], [40, 10, 5]]


def test_a_ribbon_is_as_wide_as_its_knots_say():
    corners = [corner.split(",") for corner in ribbon("0,0,4 10,0,4").strip("MZ").split()]
    assert {float(y) for _, y in corners} == {-2, 2}
