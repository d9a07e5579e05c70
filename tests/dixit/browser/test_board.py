"""What the room sees happen on the board."""

from datetime import UTC, datetime, timedelta

import cv2
import numpy as np
import pytest
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.fingers import hold_animations
from tests.dixit.board_scenes import every_view, give
from tests.dixit.play import Play
from workshop.core import addresses
from workshop.core.actions import sessions
from workshop.decks import starter_deck
from workshop.models import Round, Session

# Ala narrates. Bożena finds the card and draws two votes (+5), and Ala gets 3.
VOTES = {"Bożena": 1, "Eryk": 2, "Iga": 2}
OWNERS = {"Ala": 1, "Bożena": 2}
# The points that a pawn is drawn at, read from its angle as the room would read them.
DRAWN_AT = """async ([id, time]) => {
  for (const walk of document.getElementById("track").getAnimations()) walk.currentTime = time;
  await new Promise(requestAnimationFrame);
  const { e, f } = document.querySelector(`#pawns [data-id="${id}"]`).transform.baseVal[0].matrix;
  return Math.round((Math.atan2(f, -e) * 180) / Math.PI / 11);
}"""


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
    expect(page.locator(".place-1 .name")).to_have_text(["Ala", "Bożena"])
    expect(page.locator(".place-3")).to_contain_text("28 points")


@pytest.mark.parametrize(("motion", "path"), [("no-preference", [0, 3, 5]), ("reduce", [5, 5, 5])])
def test_a_pawn_walks_its_gain_unless_motion_is_reduced(teacher, open_board, motion, path):
    play = Play(teacher)
    play.round(VOTES, OWNERS)
    page = open_board(play.code, reduced_motion=motion)
    hold_animations(page)
    play.show("points")
    expect(page.locator("[data-seat='Bożena'] .reason")).to_have_text(
        "found the card, drew 2 votes"
    )
    expect(page.locator("[data-seat='Bożena'] .reason")).to_be_visible()
    assert [page.evaluate(DRAWN_AT, [play.seat("Bożena"), ms]) for ms in (0, 1250, 3000)] == path


def test_pawns_out_of_view_walk_when_the_track_returns(teacher, open_board):
    play = Play(teacher)
    play.open()
    page = open_board(play.code)
    hold_animations(page)
    play.show("debrief:1")
    expect(page.locator("[data-slide='1']")).to_be_visible()
    give(play, "Iga", 4)
    expect(page.locator("#standings [data-seat='Iga']")).to_have_attribute("data-total", "4")
    play.show("")
    expect(page.locator("#track")).to_be_visible()
    assert [page.evaluate(DRAWN_AT, [play.seat("Iga"), ms]) for ms in (1250, 3000)] == [2, 4]


def test_hidden_standings_have_no_track(teacher, open_board):
    play = Play(teacher, hidden_standings=True)
    play.open()
    page = open_board(play.code)
    expect(page.locator(".narrator")).to_be_visible()
    expect(page.locator("#track")).to_be_hidden()


def test_every_screen_shows_one_timer_whatever_its_clock_and_it_decides_nothing(teacher, devices):
    play = Play(teacher)
    sessions.set_timer(play.session, 3600)
    play.open()
    play.clue()
    Session.objects.update(timer_started_at=timezone.now() - timedelta(minutes=30))
    board, console = devices.open(), devices.open(teacher=teacher)
    for page, path, year in ((board, "board", 2001), (console, "console", 2050)):
        page.clock.install(time=datetime(year, 1, 1, tzinfo=UTC))
        page.goto(f"/{path}/{play.code}/")
        expect(page.get_by_role("timer")).to_contain_text("29:")
    board.clock.fast_forward("30:00")
    expect(board.locator(".timer.over")).to_have_text("0:00")
    play.vote("Iga", 2)
    expect(board.locator("[data-waiting]")).to_have_text(["Bożena", "Eryk"])
    sessions.set_timer(play.session, 600)
    expect(console.get_by_role("timer")).to_contain_text("9:")


def test_board_and_console_say_by_themselves_that_the_last_round_has_come(teacher, devices):
    play = Play(teacher, target=None, minutes=20)
    play.open()
    play.clue()
    began = timezone.now().replace(second=1, microsecond=0)
    Round.objects.update(announced_at=began)
    until = f"We play until {timezone.localtime(began + timedelta(minutes=21)):%H:%M}"
    for path in ("board", "console"):
        page = devices.open(teacher=teacher)
        page.clock.install()
        page.goto(f"/{path}/{play.code}/")
        expect(page.get_by_text(until)).to_be_visible()
        expect(page.get_by_text("The last round")).to_be_hidden()
        page.clock.fast_forward("20:02")
        expect(page.get_by_text("The last round")).to_be_visible()
        expect(page.get_by_text(until)).to_be_hidden()


def test_it_is_silent_until_the_sound_is_switched_on(teacher, devices):
    play = Play(teacher)
    play.round(VOTES, OWNERS)
    page = devices.open(reduced_motion="reduce")
    page.add_init_script("window.notes = 0; OscillatorNode.prototype.stop = () => window.notes++")
    page.goto(f"/board/{play.code}/")

    def notes_of_the_points():
        before = page.evaluate("notes")
        for view in ("discuss", "points"):
            play.show(view)
            expect(page.locator("#stage")).to_have_attribute("data-view", view)
        return page.evaluate("notes") - before

    assert notes_of_the_points() == 0
    page.get_by_role("button", name="Sound").click()
    assert notes_of_the_points() > 0
    page.get_by_role("button", name="Sound", pressed=True).click()
    assert notes_of_the_points() == 0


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


@pytest.mark.parametrize(("night_sky", "theme"), [(False, "leo"), (True, None)])
def test_it_is_accessible(teacher, open_board, night_sky, theme):
    deck = starter_deck.ensure(teacher)
    play = Play(teacher, decks=[deck], theme=theme)
    sessions.set_night_sky(play.session, night_sky)
    page = open_board(play.code, reduced_motion="reduce")
    for scene in every_view(play, deck):
        if scene in ("lobby", "voting", "points", "revealed with pictures", "winners"):
            expect(page.locator("#stage")).to_have_attribute("data-view", scene.split()[0])
            assert_accessible(page)
