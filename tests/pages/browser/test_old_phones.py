"""A phone and the console, without what iOS 15.0 and Chrome 90 lack."""

from playwright.sync_api import expect

from tests.browser.fixtures import LAPTOP, PHONE
from tests.dixit.browser.pages import Console
from tests.dixit.play import Play
from workshop.decks import starter_deck

OLD = """
    delete HTMLDialogElement.prototype.showModal;
    delete HTMLDialogElement.prototype.close;
    delete HTMLDialogElement.prototype.open;
    delete HTMLFormElement.prototype.requestSubmit;
    delete SubmitEvent.prototype.submitter;
    for (const name of ["at", "findLast", "toSorted"]) delete Array.prototype[name];
    delete String.prototype.at;
    delete Object.hasOwn;
    delete AbortSignal.timeout;
    delete window.structuredClone;
    delete window.BroadcastChannel;
"""


def test_a_dealt_round_begins_and_a_replacement_phone_is_let_in(teacher, devices):
    play = Play(teacher, decks=[starter_deck.ensure(teacher)], dealt=True)
    laptop, page = devices.open(teacher=teacher, **LAPTOP), devices.open(**PHONE)
    for old in (laptop, page):
        old.add_init_script(OLD)
    console = Console(laptop, play.code)
    console.tap("Start round 1")

    page.goto(f"/play/{play.code}/")
    page.get_by_role("button", name="Ala").click()
    expect(page.get_by_text("Ask the facilitator")).to_be_in_viewport()
    laptop.get_by_role("button", name="Let it in").click()
    expect(laptop.locator("#asking")).to_be_hidden()

    page.locator("#hand .picture").first.click()
    lay = page.get_by_role("button", name="Lay this card")
    expect(lay).to_be_in_viewport()
    lay.click()
    expect(page.locator("#hand .chosen")).to_be_visible()
    page.get_by_role("textbox", name="Clue", exact=True).fill("Mars in Leo")
    page.get_by_role("button", name="Show the clue").click()
    console.asks("laying")

    laptop.get_by_role("button", name="Notes").click()
    laptop.locator("#note-1").fill("Ogień")
    expect(laptop.locator("#note-1 + [role=status]")).to_have_text("Saved")
    laptop.get_by_role("button", name="Close", exact=True).click()
    expect(laptop.locator("#dialog")).to_be_hidden()
