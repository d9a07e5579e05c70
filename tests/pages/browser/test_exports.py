import json

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.records.helpers import MINIMAL, minimal


def choose_and_import(page, record):
    file = {"name": "a.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    page.get_by_label("A JSON or zip export").set_input_files(file)
    page.get_by_role("button", name="Import", exact=True).click()


def test_a_record_is_imported_after_a_refusal_and_downloads_as_chosen(facilitator):
    page = facilitator
    page.goto("/import/")
    choose_and_import(page, minimal({"votes": {"Eryk": 9}}))
    expect(page.get_by_role("alert")).to_contain_text("Round 1: There is no card 9")
    assert_accessible(page)

    choose_and_import(page, MINIMAL)
    page.get_by_text("Other formats").click()
    page.get_by_text("What to include").click()
    page.get_by_label("CSV separator").select_option("semicolon")
    page.get_by_label("Replace names with pseudonyms").check()
    with page.expect_download() as started:
        page.get_by_role("button", name="CSV").click()
    assert started.value.suggested_filename.endswith(" pseudonyms.csv")
    assert ";Mars w Byku;Team 1;" in started.value.path().read_text(encoding="utf-8")
