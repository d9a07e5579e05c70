"""Takes the manual's pictures, from the sample game: python -m tests.screenshots"""

import os
from pathlib import Path
from unittest.mock import patch

import django
from playwright.sync_api import sync_playwright

PICTURES = Path(__file__).parents[1] / "docs" / "img"
LAPTOP = {"viewport": {"width": 1200, "height": 650}}

# How the sample's open round is finished, in seat order: each one's card, and the votes still due.
LAID = [1, 2, 3, 5, 4, 6]
LAST_VOTES = [4, 6, 3]


def finish_round(session, game):
    from workshop.dixit.actions import entries, rounds

    number = game.latest.round.number
    for seat, place in zip(game.latest.yet_to_vote, LAST_VOTES, strict=True):
        entries.enter_vote(session, number, seat.pk, place)
    for seat, place in zip(game.latest.seats, LAID, strict=True):
        entries.enter_owner(session, number, place, seat.pk)
    rounds.reveal(session, number)


def take(devices, teacher, language):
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

    finish_round(session, DixitGame(session))
    sessions.set_night_sky(session, True)
    wide = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce"}
    board = devices.open(f"/board/{session.code}/", **wide)
    save(board, "board")
    if language == "fa":  # only the guide is in Persian
        return

    sessions.set_night_sky(session, False)
    for name, view in (("discussion", "discuss"), ("track", "points")):
        sessions.show(session, Showing(view))
        board.reload()
        save(board, name)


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
