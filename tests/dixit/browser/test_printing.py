from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.accessibility import assert_accessible


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return PdfReader(download.value.path()).pages


def test_the_kit_downloads_for_the_chosen_table(facilitator):
    facilitator.goto("/print/")
    assert_accessible(facilitator)
    facilitator.get_by_label("Players or teams").fill("4")
    facilitator.get_by_label("Cards on the table").fill("4")
    [page] = downloaded(facilitator, facilitator.locator("[aria-describedby=votes]"))
    assert page.extract_text().split() == list("1234") * 4


def test_the_starter_deck_is_added_and_then_it_prints(facilitator):
    facilitator.goto("/print/")
    facilitator.get_by_role("button", name="Add the starter deck").click()
    expect(facilitator.locator("#starter img")).to_have_count(6)
    assert_accessible(facilitator)
    assert len(downloaded(facilitator, facilitator.locator("#starter a"))) == 30
