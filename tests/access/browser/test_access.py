"""Getting in and out, over plain http under a host name that is not localhost."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.fingers import once_free
from tests.browser.fixtures import PHONE
from tests.dixit.browser.pages import Console
from tests.dixit.play import Play
from tests.keys import cookies_of, phone_with_key
from tests.servers import wait_until
from workshop.access import actions as access
from workshop.core import addresses
from workshop.core.actions import sessions
from workshop.models import Session
from workshop.models.access import Handover


@pytest.fixture
def laptop(devices, teacher):
    return devices.open(f"/sign-in/{access.make_link(teacher)}/")


def test_the_console_moves_to_a_phone_which_is_later_signed_out(laptop, devices, teacher):
    devices.allow("403")
    play = Play(teacher)
    laptop.goto(f"/console/{play.code}/")
    laptop.get_by_text("More", exact=True).click()
    laptop.get_by_role("button", name="Move the console to my phone").click()
    laptop.wait_for_url("**/handover/")
    phone = devices.open(f"/take-over/{Handover.objects.get().token}/", **PHONE)
    assert_accessible(laptop)
    assert_accessible(phone)

    laptop.get_by_label("The number on your phone").fill("12")
    laptop.keyboard.press("Enter")
    expect(laptop.get_by_role("alert")).to_contain_text("No phone is waiting")
    expect(laptop.get_by_alt_text("QR code for your phone")).to_be_visible()
    laptop.get_by_label("The number on your phone").fill(phone.locator("#number").inner_text())
    laptop.get_by_role("button", name="Let this phone in").click()
    phone.wait_for_url(f"**/console/{play.code}/")

    laptop.wait_for_url("**/handover/?done")
    laptop.reload()
    expect(laptop.get_by_text("now opening on your phone")).to_be_visible()
    laptop.get_by_role("link", name="Signed-in devices").click()
    assert_accessible(laptop)
    laptop.get_by_role("button", name="Sign out").click()
    expect(phone.get_by_role("heading", name="This page is the facilitator's")).to_be_visible()
    assert_accessible(phone)


def test_a_key_leads_a_round_on_a_free_clue_from_a_phone(devices, teacher, open_board, open_phone):
    play = Play(teacher)
    play.open()
    leader = devices.open(**PHONE)
    for name, value in cookies_of(phone_with_key(play.session)).items():
        leader.context.add_cookies([{"name": name, "value": value, "url": devices.url}])
    console, board, narrator = (
        Console(leader, play.code),
        open_board(play.code),
        open_phone(play.code),
    )
    once_free(narrator.get_by_role("button", name="Ala")).click()
    narrator.get_by_role("textbox", name="Clue", exact=True).fill("a long winter")
    once_free(narrator.get_by_label("Keep as a free clue")).check()
    once_free(narrator.get_by_role("button", name="Show the clue")).click()
    expect(narrator.locator("#task")).to_contain_text("a long winter")
    expect(leader.locator("#held-clue")).to_contain_text("a long winter")
    expect(board.locator("body")).not_to_contain_text("a long winter")
    assert_accessible(leader)

    console.tap("Put it on the board", within=leader)
    expect(board.locator("body")).to_contain_text("a long winter")
    console.answer({"Bożena": 1, "Eryk": 1, "Iga": 1}, {1: "Ala"})
    console.tap("Reveal")
    assert play.totals["Ala"] == 3

    devices.allow("403")
    for path in ("/", "/decks/", "/groups/"):
        leader.goto(path)
        assert_accessible(leader)
    expect(leader.get_by_role("heading", name="Open this on the laptop")).to_be_visible()


def test_the_old_console_tab_works_after_a_restart(laptop, server, devices, teacher):
    devices.allow("ERR_CONNECTION")
    play = Play(teacher)
    play.round({"Bożena": 1}, {"Ala": 1})
    play.show("discuss")
    laptop.goto(f"/console/{play.code}/")
    server.stop()
    server.start()
    laptop.context.new_page().goto(f"/sign-in/{access.make_link(teacher)}/")

    laptop.locator("#discussion-note textarea").fill("Stubborn")
    wait_until(lambda: play.table.round.note == "Stubborn", "the note to be saved")
    once_free(laptop.get_by_role("button", name="Next round")).click()
    wait_until(lambda: play.number == 2, "the next round")


def test_a_backup_is_downloaded_and_restored(laptop, teacher):
    play = Play(teacher)
    laptop.goto("/backup/")
    assert_accessible(laptop)
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download a backup").click()
    file = download.value.path()
    sessions.delete(play.session)

    laptop.get_by_label("zip file").set_input_files(file)
    laptop.get_by_role("button", name="Restore this backup").click()
    expect(laptop.get_by_text("Sessions restored: 1.")).to_be_visible()
    assert Session.objects.get().code == play.code


def test_an_address_is_chosen(laptop, monkeypatch):
    several = [addresses.Address("192.0.2.7", "wlan0"), addresses.Address("192.0.2.8", "tun0")]
    monkeypatch.setattr(addresses, "available", lambda: several)
    laptop.goto("/connect/")
    assert_accessible(laptop)
    laptop.get_by_label("192.0.2.8").check()
    laptop.get_by_role("button", name="Use this address").click()
    expect(laptop.get_by_text("http://192.0.2.8")).to_be_visible()


def test_a_fault_in_a_tap_is_shown_on_the_page(teacher, open_phone, devices):
    devices.allow("403")
    phone = open_phone(Play(teacher).code)
    phone.context.clear_cookies(name="csrftoken")
    phone.get_by_role("button", name="Iga").click()
    expect(phone.locator("#notice")).to_contain_text("Reload the page")
    expect(phone.get_by_role("button", name="Iga")).to_be_visible()
