import pytest
from playwright.sync_api import expect

from tests.browser.fingers import centre, lose_next_post, tap_at
from workshop.courses.actions import groups, plans


@pytest.fixture
def workshop(teacher):
    workshop = plans.prepare_next(groups.create_group(teacher, "Toruń"))
    plans.add_lines(workshop, "Mars in Aries\nSun in Aries\nMoon in Aries\nVenus in Aries")
    return workshop


@pytest.fixture
def page(facilitator, workshop):
    facilitator.goto(f"/groups/workshops/{workshop.pk}/")
    return facilitator


def comment(page):
    return page.get_by_label("Your comment").first


def test_one_bad_clue_is_named_and_the_rest_is_saved(page, workshop):
    page.get_by_label("Clue 2").fill("Mars in Aries")
    comment(page).fill("Begin here")
    expect(page.locator("#saving")).to_contain_text("2: “Mars in Aries” is in the plan already.")
    assert workshop.clues.first().comment == "Begin here"


def test_back_brings_no_older_text(page):
    comment(page).fill("first")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("The plan is saved.")).to_be_visible()
    comment(page).fill("second")
    expect(page.locator("#saving")).to_have_text("Saved")
    page.go_back()
    expect(comment(page)).to_have_value("second")


def test_an_older_tab_saves_only_what_is_typed_in_it(page, workshop):
    older = page.context.new_page()
    older.goto(page.url)
    page.get_by_label("Title").fill("Sparks")
    page.get_by_label("Clue 2").fill("Sun in Leo")
    comment(page).fill("Begin here")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("The plan is saved.")).to_be_visible()
    older.get_by_label("Your question").first.fill("Who goes first?")
    older.get_by_role("button", name="Save", exact=True).click()
    expect(older.get_by_label("Title")).to_have_value("Sparks")
    first, second, *_ = workshop.clues.all()
    assert (first.comment, first.question) == ("Begin here", "Who goes first?")
    assert second.clue_text == "Sun in Leo"


def test_a_lost_request_is_told_and_leaving_sends_the_text(page, workshop, devices):
    devices.allow("ERR_FAILED", "htmx:")
    lose_next_post(page)
    comment(page).fill("Begin here")
    expect(page.locator("#saving")).to_have_text("The plan is not saved yet.")
    page.get_by_role("link", name="Toruń").click()
    for _ in range(100):
        if workshop.clues.first().comment:
            break
        page.wait_for_timeout(100)
    assert workshop.clues.first().comment == "Begin here"


def test_a_double_tap_removes_one_clue_while_the_next_page_waits_for_its_scripts(page, workshop):
    page.set_viewport_size({"width": 1280, "height": 2000})  # so that nothing scrolls
    spot = centre(page.get_by_role("button", name="Remove").first)
    # Stopped, so that a busy machine cannot stretch the gap between the taps.
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.enable")
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    held = []
    page.route("**/guard.js", lambda route: held.append(route))
    with page.expect_request("**/guard.js"):
        tap_at(page, spot)
    expect(page.locator("#clues > li")).to_have_count(3)
    tap_at(page, spot)
    page.wait_for_timeout(300)
    assert workshop.clues.count() == 3
    held[0].continue_()
    page.get_by_role("button", name="Remove").first.click()
    expect(page.locator("#clues > li")).to_have_count(2)
