"""Takes the manual's pictures, from the sample game: python -m tests.screenshots"""

import os
from pathlib import Path
from unittest.mock import patch

import django
from playwright.sync_api import expect, sync_playwright

PICTURES = Path(__file__).parents[1] / "docs" / "img"
LAPTOP = {"viewport": {"width": 1200, "height": 560}}

# How the sample's open round is finished, in seat order: each one's card, and the votes still due.
LAID = [1, 2, 3, 5, 4, 6]
LAST_VOTES = [4, 1, 3]


def finish_round(session, game):
    from workshop.dixit.actions import entries, rounds

    number = game.latest.round.number
    for seat, place in zip(game.latest.yet_to_vote, LAST_VOTES, strict=True):
        entries.enter_vote(session, number, seat.pk, place)
    for seat, place in zip(game.latest.seats, LAID, strict=True):
        entries.enter_owner(session, number, place, seat.pk)
    rounds.reveal(session, number)


def take(devices, teacher, language):
    from tests.browser.fixtures import PHONE
    from workshop.core.actions import sessions
    from workshop.core.showing import Showing
    from workshop.dixit.state import DixitGame
    from workshop.models import Session

    def save(page, name, **options):
        page.wait_for_load_state("networkidle")
        page.screenshot(path=PICTURES / f"{name}.{language}.jpg", quality=82, **options)

    console = devices.open("/", teacher, locale=language, **LAPTOP)
    console.locator("[action='/sample/'] button").click()
    console.wait_for_url("**/console/**")
    session = Session.objects.get(code=console.url.split("/")[-2])
    save(console, "console")

    wide = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce"}
    board = devices.open(f"/board/{session.code}/", **wide)
    save(board, "board")
    sessions.show(session, Showing("track"))
    expect(board.locator("#stage")).to_have_attribute("data-view", "track")
    save(board, "track")

    game = DixitGame(session)
    phone = devices.open(f"/play/{session.code}/", locale=language, **PHONE)
    phone.locator("#seat").get_by_role("button", name=game.latest.yet_to_vote[0].name).click()
    expect(phone.locator("#marking")).to_be_visible()
    phone.evaluate("scrollTo(0, 0)")
    save(phone, "phone")

    finish_round(session, game)
    sessions.show(session, Showing("discuss"))
    board.reload()
    save(board, "discussion")

    console.set_viewport_size({"width": 900, "height": 720})
    console.goto(f"/history/{session.code}/")
    save(console, "history")
    console.set_viewport_size({"width": 900, "height": 1040})  # or Start would cover a field
    console.goto("/new/dixit/")
    console.locator("[name=title]").fill(session.title.partition(": ")[2])
    console.locator("textarea").fill("\n".join(seat.name for seat in game.room.playing))
    expect(console.locator("#preview .chip").first).to_be_visible()
    save(console, "set-up")


def main():
    from tests.browser.fixtures import HOST, Devices, launch
    from tests.servers import ThreadServer
    from workshop.core import addresses
    from workshop.serving import data
    from workshop.serving.teachers import find_teacher

    data.prepare()
    made_up = [addresses.Address("192.0.2.7", "wlan0")]
    with (
        ThreadServer() as server,
        sync_playwright() as playwright,
        patch.object(addresses, "available", lambda: made_up),
    ):
        addresses.listen_on("0.0.0.0", 8000)  # only what the board shows: it listens on loopback
        devices = Devices(launch(playwright), f"http://{HOST}:{server.port}")
        for language in ("en", "pl", "fa"):
            take(devices, find_teacher(), language)
        devices.close()


if __name__ == "__main__":
    os.environ |= {"DJANGO_SETTINGS_MODULE": "tests.settings", "DJANGO_ALLOW_ASYNC_UNSAFE": "1"}
    os.environ.pop("DATABASE_URL", None)
    django.setup()
    main()
