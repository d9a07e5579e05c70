"""Getting in and out, over plain http under a host name that is not localhost."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.fixtures import PHONE
from tests.dixit.play import Play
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
