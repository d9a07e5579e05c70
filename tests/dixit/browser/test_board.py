"""What the room sees happen on the board."""

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.dixit.board_scenes import every_view, give
from tests.dixit.play import Play
from workshop.core import addresses
from workshop.core.actions import sessions
from workshop.decks import starter_deck

# Ala narrates. Bożena finds the card and draws two votes (+5), and Ala gets 3.
VOTES = {"Bożena": 1, "Eryk": 2, "Iga": 2}
OWNERS = {"Ala": 1, "Bożena": 2}
HOPS = "pawn => pawn.getAnimations().map(walk => (walk.effect.getKeyframes().length - 1) / 2)"


def decoded(png):
    picture = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_GRAYSCALE)
    return cv2.QRCodeDetectorAruco().detectAndDecode(picture)[0]


@pytest.mark.parametrize("night_sky", [False, True])
def test_the_qr_codes_lead_to_the_network_address(teacher, server, devices, night_sky):
    play = Play(teacher)
    sessions.set_night_sky(play.session, night_sky)
    address = f"192.0.2.7:{server.port}/play/{play.code}/"
    page = devices.open(f"/board/{play.code}/", viewport={"width": 1920, "height": 1080})
    expect(page.locator(".address")).to_have_text(address[:-1])
    assert decoded(page.screenshot()) == f"http://{address}"
    play.open()
    assert decoded(page.locator("#heading .qr").screenshot()) == f"http://{address}"


def test_without_an_address_there_is_a_warning_and_no_qr_code(teacher, open_board, monkeypatch):
    monkeypatch.setattr(addresses, "available", list)
    addresses.look_again()
    page = open_board(Play(teacher).code)
    expect(page.get_by_text("no network address that phones can reach")).to_be_visible()
    expect(page.locator(".qr")).to_have_count(0)


def test_a_tie_has_two_winners(teacher, open_board):
    play = Play(teacher, ["Ala", "Bożena", "Eryk"], two_cards=False)
    for name, points in {"Ala": 28, "Bożena": 27, "Eryk": 29}.items():
        give(play, name, points)
    page = open_board(play.code)
    play.round({"Bożena": 1, "Eryk": 2}, OWNERS)
    expect(page.locator("#standings .winner .name")).to_have_text(["Ala", "Bożena"])
    rows = page.locator("[data-seat]").evaluate_all("rows => rows.map(row => ({...row.dataset}))")
    assert [(row["total"], row["place"]) for row in rows] == [("31", "1"), ("31", "1"), ("28", "3")]
    expect(page.locator("[data-card='1'] .owner")).to_contain_text("Ala")
    play.show("winners")
    expect(page.locator(".winners .name")).to_have_text(["Ala", "Bożena"])
    expect(page.locator("#pawns [data-space='31']:visible")).to_have_count(2)


@pytest.mark.parametrize(("motion", "hops"), [("no-preference", [5]), ("reduce", [])])
def test_a_pawn_walks_space_by_space_unless_motion_is_reduced(teacher, open_board, motion, hops):
    play = Play(teacher)
    page = open_board(play.code, reduced_motion=motion)
    # Held still, so that the walk is there to be read however slow the machine is.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    play.round(VOTES, OWNERS)
    assert page.locator("#pawns [data-space='5']").evaluate(HOPS) == hops


def test_pawns_out_of_view_walk_when_the_wheel_returns(teacher, open_board):
    play = Play(teacher)
    page = open_board(play.code)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    play.show("debrief:1")
    expect(page.locator("[data-slide='1']")).to_be_visible()
    give(play, "Iga", 4)
    expect(page.locator("#standings [data-seat='Iga']")).to_have_attribute("data-total", "4")
    play.show("")
    assert page.locator("#pawns [data-space='4']").evaluate(HOPS) == [4]


def test_the_timer_runs_out_through_a_reload_and_decides_nothing(teacher, devices):
    play = Play(teacher)
    sessions.set_timer(play.session, 600)
    play.open()
    play.clue()
    page = devices.open()
    page.clock.install()
    page.goto(f"/board/{play.code}/")
    page.clock.fast_forward("05:00")
    page.reload()
    expect(page.get_by_role("timer")).to_contain_text("4:")
    page.clock.fast_forward("05:00")
    expect(page.locator(".timer.over")).to_have_text("0:00")
    play.vote("Iga", 2)
    expect(page.locator("[data-waiting]")).to_have_text(["Bożena", "Eryk"])


def test_it_follows_the_sessions_language_and_theme(teacher, open_board):
    play = Play(teacher, language="pl")
    page = open_board(play.code, locale="en")
    expect(page.get_by_text("Zeskanuj i dołącz")).to_be_visible()
    sessions.set_night_sky(play.session, True)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    sessions.describe(play.session, "کارگاه", "", "fa")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")


def test_it_goes_full_screen_and_asks_to_stay_awake(teacher, devices):
    page = devices.open()
    # Plain http has no wake lock, as the other tests show by passing without one.
    page.add_init_script("navigator.wakeLock = { request: async (kind) => { window.lock = kind } }")
    page.goto(f"/board/{Play(teacher).code}/")
    page.get_by_role("button", name="Full screen").click()
    expect(page.locator(":fullscreen")).to_have_count(1)
    assert page.evaluate("window.lock") == "screen"


@pytest.mark.parametrize("night_sky", [False, True])
def test_it_is_accessible(teacher, open_board, night_sky):
    deck = starter_deck.ensure(teacher)
    play = Play(teacher, decks=[deck])
    sessions.set_night_sky(play.session, night_sky)
    page = open_board(play.code, reduced_motion="reduce")
    for scene in every_view(play, deck):
        if scene in ("lobby", "voting", "points", "revealed with pictures", "winners"):
            expect(page.locator("#stage")).to_have_attribute("data-view", scene.split()[0])
            assert_accessible(page)
