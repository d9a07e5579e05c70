"""Recovery as the teacher and the room see it."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.fixtures import HOST, LAPTOP, PHONE, PROJECTOR, Devices
from tests.serving import damage


@pytest.fixture
def room(browser, on_sqlite):
    code = on_sqlite.start_game(["Ala", "Eryk", "Iga"])
    with on_sqlite.server() as server:
        devices = Devices(browser, f"http://{HOST}:{server.port}")
        devices.allow("503", "net::ERR_")
        yield server, devices, code
        devices.close()


def test_open_pages_go_back_with_the_copy_and_the_teacher_is_told(room, on_sqlite):
    server, devices, code = room
    shutil.copytree(on_sqlite.data / "copies", earlier := on_sqlite.folder / "earlier")
    pages = [devices.open(f"/board/{code}/", **PROJECTOR), devices.open(f"/play/{code}/", **PHONE)]
    server.facilitator().post(f"/console/{code}/people/rename/", {"person": 2, "name": "Eustachy"})
    for page in pages:
        expect(page.locator("body")).to_contain_text("Eustachy")
    server.kill()
    shutil.rmtree(on_sqlite.data / "copies")
    earlier.rename(on_sqlite.data / "copies")
    damage.overwrite_the_seats(on_sqlite.data / "astrodixit.sqlite3")

    laptop = devices.open(server.start().link, **LAPTOP)
    with laptop.expect_download():
        laptop.get_by_text("Save a report").click()
    laptop.get_by_text("Bring back that copy").click()
    expect(laptop.get_by_role("status").filter(has_text="The copy is back")).to_be_visible()
    for page in pages:
        expect(page.locator("body")).to_contain_text("Eryk")
        expect(page.locator("body")).not_to_contain_text("Eustachy")


def test_starting_empty_asks_first_and_leads_to_restore(room, on_sqlite):
    server, devices, _ = room
    server.stop()
    damage.overwrite_the_seats(on_sqlite.data / "astrodixit.sqlite3")
    laptop = devices.open(server.start().link, **LAPTOP)
    laptop.get_by_text("Start empty, or from a backup").click()
    laptop.get_by_role("button", name="Start empty").click()
    expect(laptop.get_by_text("One moment")).to_be_hidden()
    laptop.get_by_label("Put all my sessions").check()
    laptop.get_by_role("button", name="Start empty").click()
    expect(laptop.get_by_text("astrodixit is empty now")).to_be_visible()
    expect(laptop.get_by_role("button", name="Restore this backup")).to_be_visible()
    assert list(on_sqlite.data.glob("backups/*-unusable/*-utc.sqlite3"))
