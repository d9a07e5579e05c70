"""How soon the starter deck is dealt, and whether its cards can be told apart.

python -m tests.benchmarks.starter_deck
"""

import os
import tempfile
from statistics import median
from time import perf_counter

import django
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.decks.photos.scenes import TABLES, photograph

CARDS_A_PHOTO = 8
RUNS = 5
HAND_IS_SHOWN = """() => {
  const images = [...document.querySelectorAll("#hand .picture img")];
  const inView = images.filter((image) => image.getBoundingClientRect().top < innerHeight);
  return inView.length && inView.every((image) => image.naturalWidth);
}"""


def first_deal(browser):
    """Time the two waits in a fresh data folder. Taking seats, in between, is people's time."""
    from tests.browser.fingers import once_free
    from tests.browser.fixtures import HOST, LAPTOP, PHONE, Devices
    from tests.dixit.browser.pages import Phone
    from tests.dixit.play import FOUR
    from tests.servers import ProcessServer

    with tempfile.TemporaryDirectory() as data, ProcessServer(data) as server:
        devices = Devices(browser, f"http://{HOST}:{server.port}")
        console = browser.new_page(base_url=f"http://127.0.0.1:{server.port}", **LAPTOP)
        console.goto(server.link)
        console.get_by_role("link", name="New game without a box").click()
        console.get_by_label("Names").fill(", ".join(FOUR))
        start = once_free(console.get_by_role("button", name="Start"))
        start.wait_for()
        started = perf_counter()
        start.click()
        console.wait_for_url("**/console/**")
        to_lobby = perf_counter() - started

        seats = f"/play/{console.url.split('/')[-2]}/"
        phones = [Phone(devices.open(seats, **PHONE), name) for name in FOUR]
        deal = once_free(console.get_by_role("button", name="Start round 1"))
        deal.wait_for()
        started = perf_counter()
        deal.click()
        for phone in phones:
            phone.page.wait_for_function(HAND_IS_SHOWN)
        to_hands = perf_counter() - started
        devices.close()
        console.close()
    return to_lobby, to_hands, to_lobby + to_hands


def time_first_deals():
    from tests.browser.fixtures import launch

    with sync_playwright() as playwright:
        browser = launch(playwright)
        runs = [first_deal(browser) for _ in range(RUNS)]
    waits = ("From Start to the lobby", "From the deal to four hands on four phones", "In all")
    for wait, seconds in zip(waits, zip(*runs, strict=True), strict=True):
        print(f"{wait}: {median(seconds):.2f} s, from {min(seconds):.2f} to {max(seconds):.2f}")


def tell_apart():
    from workshop.decks import starter
    from workshop.decks.photos.duplicates import find_twin
    from workshop.decks.photos.features import Features
    from workshop.decks.photos.recognition import Index

    cards = [Image.open(starter.path_of(number, "large")) for number in range(starter.COUNT)]
    features = [Features.of(card) for card in cards]
    twins = sum(find_twin(new, features[:n]) is not None for n, new in enumerate(features))
    print(f"{twins} of {len(cards)} taken for a duplicate of an earlier card")
    index, right, wrong = Index(features), 0, 0
    for shot, first in enumerate(range(0, len(cards), CARDS_A_PHOTO)):
        laid = range(first, first + CARDS_A_PHOTO)
        table, tilt = TABLES[shot % len(TABLES)], shot % 5 * 10
        photo, _ = photograph([cards[n] for n in laid], table, tilt=tilt, seed=shot)
        named = {sighting.card for sighting in index.find(photo)}
        right, wrong = right + len(named & set(laid)), wrong + len(named - set(laid))
    print(f"{right} of {len(cards)} recognised in simulated photos, and {wrong} named wrongly")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    time_first_deals()
    tell_apart()
