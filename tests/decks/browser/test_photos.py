import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.fingers import centre
from tests.browser.fixtures import PHONE
from tests.decks.library import card_file, deck_of, names, table_file, zipped
from tests.decks.photos.scenes import difference, drawn_card, encoded
from tests.dixit.play import Play
from workshop.decks import pictures
from workshop.models import Deck


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def on_photo(grip):
    """Where it lies from the photo's top left, however the page is scrolled."""
    box, photo = grip.bounding_box(), grip.page.locator(".photo img").bounding_box()
    return box["x"] - photo["x"], box["y"] - photo["y"]


def drag(grip, place):
    page, (x, y), (left, top) = grip.page, centre(grip), on_photo(grip)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + place[0] - left, y + place[1] - top, steps=2)
    page.mouse.up()
    assert on_photo(grip) == pytest.approx(place, abs=3)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.fixture
def play(server, teacher):
    play = Play(
        teacher, ["Ala", "Bożena", "Eryk", "Iga", "Józef"], decks=[deck_of(teacher, [1, 2, 3])]
    )
    play.open()
    play.clue()
    return play


def test_168_pictures_at_once_keep_all_but_the_corrupt_one(facilitator, teacher):
    deck = deck_of(teacher, [])
    strips = (Image.new("RGB", (8, 96), (n % 13 * 20, n // 13 * 20, 0)) for n in range(168))
    files = [file(f"{number}.png", encoded(strip, "PNG")) for number, strip in enumerate(strips)]
    files[80] = file("torn.jpg", card_file(1)[:900])
    facilitator.goto(f"/decks/{deck.pk}/")
    facilitator.set_input_files("#files", files)
    expect(facilitator.get_by_role("progressbar")).to_have_attribute("max", "168")
    expect(facilitator.locator("#cards li")).to_have_count(167, timeout=240_000)
    expect(facilitator.locator(".problems li")).to_have_text([re.compile(r"^torn\.jpg is cut")])
    assert len(names(deck)) == 167


def test_a_zip_becomes_a_deck_and_a_lost_upload_is_sent_again(facilitator, devices, tmp_path):
    devices.allow("ERR_FAILED")
    facilitator.goto("/decks/")
    assert_accessible(facilitator)
    bundle = zipped({"moon.jpg": card_file(1), "sun.jpg": card_file(2)})
    facilitator.get_by_label("Import a deck").set_input_files(file("Sky.zip", bundle))
    expect(facilitator.locator("#cards li")).to_have_text(["moon", "sun"])

    (tmp_path / "star.jpg").write_bytes(card_file(3))
    facilitator.route("**/files/", lambda route: route.abort(), times=1)
    facilitator.set_input_files("#folder", tmp_path)
    press(facilitator, "Send them again")
    expect(facilitator.locator("#cards li")).to_have_text(["moon", "star", "sun"])
    facilitator.get_by_label("Find a card by name").fill("S")
    expect(facilitator.locator("#cards li")).to_have_text(["star", "sun"])
    assert_accessible(facilitator)
    assert Deck.objects.get().name == "Sky"


def test_a_sheet_is_corrected_by_mouse_and_by_keyboard(facilitator, teacher):
    page, deck = facilitator, deck_of(teacher, [])
    page.goto(f"/decks/{deck.pk}/")
    page.set_input_files("#sheets", file("sheet.jpg", table_file(3, 2, 4)))
    expect(page.locator(".tiles li")).to_have_count(3)
    assert_accessible(page)
    corners = [page.get_by_label(f"Corner {number}") for number in (1, 2, 3, 4)]
    places = [on_photo(corner) for corner in corners]

    # The first card is dropped, and outlined again by hand.
    press(page, "Drop")
    press(page, "Add an outline")
    for corner, place in zip(corners, places, strict=True):
        drag(corner, place)
    page.get_by_label("Card 1", exact=True).press("Enter")
    page.keyboard.press("Tab")
    expect(corners[0]).to_be_focused()
    before = corners[0].bounding_box()["x"]
    page.keyboard.press("ArrowRight")
    assert corners[0].bounding_box()["x"] > before
    page.get_by_role("button", name="Turn right").press("Enter")
    press(page, "Add to the deck")

    expect(page.locator("#cards li")).to_have_count(3)
    wanted = [drawn_card(2).rotate(-90, expand=True), drawn_card(4), drawn_card(3)]
    for card, picture in zip(deck.cards.all(), wanted, strict=True):
        assert difference(pictures.load(card.picture), picture) < 20


def test_pressing_a_held_corner_leaves_the_corner_in_focus_alone(facilitator, teacher):
    page = facilitator
    page.goto(f"/decks/{deck_of(teacher, []).pk}/")
    page.set_input_files("#sheets", file("sheet.jpg", table_file(3, 2, 4)))
    expect(page.locator(".tiles li")).to_have_count(3)
    first, second = page.get_by_label("Corner 1"), page.get_by_label("Corner 2")
    first.focus()
    spot, before = centre(second), first.bounding_box()
    second.evaluate("corner => corner.setAttribute('data-held', '')")
    page.mouse.click(*spot)
    assert first.bounding_box() == before


def test_a_photo_from_the_phone_puts_the_cards_on_the_board(
    devices, teacher, play, open_board, open_phone
):
    board, player = open_board(play.code), open_phone(play.code)
    page = devices.open(f"/table/{play.code}/1/", teacher, **PHONE)
    with page.expect_file_chooser() as camera:
        page.get_by_text("Photograph the table").tap()
    camera.value.set_files(file("image.jpg", table_file(3, 2, 9, 1)))

    numbers = page.locator(".photo .number")
    expect(numbers).to_have_text(["?"] * 4)
    expect(page.get_by_role("button", name="Show these cards")).to_be_disabled()
    press(page, "Gap before")
    expect(numbers).to_have_text(["1", "2", "4", "5"])
    press(page, "Tap them in order")
    numbers.nth(1).tap()
    press(page, "Tap them in order")
    press(page, "Move later")
    press(page, "Move earlier")
    expect(numbers).to_have_text(["2", "1", "4", "5"])
    assert_accessible(page)
    press(page, "Show these cards")

    expect(page).to_have_url(f"/console/{play.code}/")
    on_board = board.locator("img[src^='/pictures/']")
    expect(on_board).to_have_count(4)
    for image, seed in zip(on_board.all(), (2, 3, 9, 1), strict=True):
        expect(image).not_to_have_js_property("naturalWidth", 0)
        [picture] = re.findall(pictures.HASH_PATTERN, image.get_attribute("src"))
        assert difference(pictures.load(picture), drawn_card(seed)) < 20
    expect(player.locator("img[src^='/pictures/']").first).to_be_visible()
    assert list(play.table.at) == [1, 2, 4, 5]


def test_cards_are_put_at_their_places_by_hand(facilitator, play):
    facilitator.goto(f"/table/{play.code}/1/")
    facilitator.locator(".tiles button").nth(1).click()
    assert_accessible(facilitator)
    facilitator.get_by_role("dialog").get_by_role("button", name="card 3").click()
    expect(facilitator.get_by_role("dialog", name="Card 3")).to_be_visible()
    facilitator.get_by_role("searchbox").fill("d 1")
    facilitator.keyboard.press("Enter")
    expect(facilitator.get_by_role("dialog", name="Card 4")).to_be_visible()
    # A card that is chosen again leaves its first place.
    facilitator.get_by_role("dialog").get_by_role("button", name="card 3").click()
    expect(facilitator.get_by_role("dialog", name="Card 5")).to_be_visible()
    facilitator.keyboard.press("Escape")
    press(facilitator, "Show these cards")
    expect(facilitator).to_have_url(f"/console/{play.code}/")
    laid = play.table.round.laid.values_list("place", "card__name")
    assert dict(laid) == {3: "card 1", 4: "card 3"}
