from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.dixit.browser.pages import Console, Phone, totals_on
from tests.dixit.play import FOUR, Play
from workshop.decks import starter_deck


def pictures(page, region):
    return page.locator(f"{region} .picture img").evaluate_all(
        "images => images.map(image => image.getAttribute('src'))"
    )


def test_the_sharp_picture_is_fetched_only_for_an_enlarged_card(teacher, open_phone):
    play = Play(teacher, decks=[starter_deck.ensure(teacher)], dealt=True)
    page, asked = Phone(open_phone(play.code), "Iga").page, []
    page.on("request", lambda request: asked.append(request.url))
    play.open()
    expect(page.locator("#hand .picture img").last).not_to_have_js_property("naturalWidth", 0)
    assert {url.rpartition("-")[2] for url in asked if "/pictures/" in url} == {"tile.webp"}
    page.locator("#hand .picture").first.click()
    sharp = page.locator("dialog[open] .sharp")
    expect(sharp).not_to_have_js_property("naturalWidth", 0)
    assert sharp.bounding_box() == page.locator("dialog[open] img").first.bounding_box()
    assert sum(url.endswith("-phone.jpg") for url in asked) == 1


def test_four_phones_play_a_lap_and_exchange_cards(facilitator, open_phone, open_board):
    facilitator.goto("/")
    facilitator.get_by_role("link", name="New game without a box").click()
    facilitator.get_by_label("Names").fill(", ".join(FOUR))
    facilitator.get_by_role("button", name="Start").click()
    facilitator.wait_for_url("**/console/**")
    code, console = facilitator.url.split("/")[-2], Console(facilitator)
    phones = [Phone(open_phone(code), name) for name in FOUR]
    console.tap("Start round 1")

    for narrator in phones:
        others = [phone for phone in phones if phone is not narrator]
        narrator.has_task("narrate")
        expect(narrator.page.locator("#hand .picture")).to_have_count(7)
        right = narrator.lay(2)
        narrator.clue("Neptun w X sektorze")
        for phone in others:
            phone.has_task("lay")
        laid = [phone.lay() for phone in others]
        for phone, wanted in zip(others, [right, laid[0], laid[0]], strict=True):
            phone.has_task("vote")
            phone.vote(pictures(phone.page, "#voting").index(wanted) + 1)
        console.taps = 0
        for name in ("Reveal", "Show the points", "Next round"):
            console.tap(name)
        assert console.taps == 3

    totals_on(open_board(code), {"Ala": 18, "Bożena": 6, "Eryk": 2, "Iga": 3})
    for swaps, phone in enumerate(phones):
        phone.has_task("exchange")
        before = pictures(phone.page, "#task")
        for box in phone.page.get_by_role("checkbox").all()[:swaps]:
            box.check()
        if swaps == 3:
            assert_accessible(phone.page)
        phone.page.get_by_role("button", name="Done").click()
        expect(phone.page.locator("#hand .picture")).to_have_count(7)
        assert set(before) & set(pictures(phone.page, "#hand")) == set(before[swaps:])
    phones[0].has_task("narrate")
    expect(phones[0].page.get_by_role("textbox", name="Clue", exact=True)).to_be_visible()
    assert_accessible(phones[0].page)
