import pytest
from playwright.sync_api import expect

from tests.browser.fingers import centre, tap_at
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
    expect(page.locator(".saving")).to_have_text(
        ["Saved", "“Mars in Aries” is in the plan already."]
    )
    assert workshop.clues.first().comment == "Begin here"
    page.get_by_role("button", name="Start: who came?").click()
    expect(page.get_by_label("Clue 2")).to_be_focused()
    page.get_by_role("button", name="Remove").nth(1).click()
    expect(page.locator("#clues > li")).to_have_count(3)


def test_a_pasted_question_is_never_cut(page, workshop):
    question = page.get_by_label("Your question").first
    question.focus()
    page.keyboard.insert_text("x" * 150 + "\n" + "y" * 150)
    expect(page.locator(".saving")).to_contain_text("this one has 301")
    question.press("Backspace")
    expect(page.locator(".saving")).to_have_text("Saved")
    assert workshop.clues.first().question == "x" * 150 + " " + "y" * 149


def test_a_theme_brings_its_ready_plan_and_clues_not_yet_added_stay(page, workshop):
    page.get_by_label("Clues, one a line").fill("Sun in Leo")
    with page.expect_navigation():
        page.get_by_label("Theme").select_option("leo")
    expect(page.locator('[value="ready leo beginners"]')).to_have_text("Use the beginners' plan")
    page.get_by_role("button", name="Add to the plan").click()
    expect(page.locator("#clues > li")).to_have_count(5)
    expect(page.get_by_label("Clues, one a line")).to_have_value("")


def test_a_comment_on_a_clue_that_another_tab_removed_stays_on_screen(page, workshop, devices):
    devices.allow("404")
    workshop.clues.first().delete()
    comment(page).fill("Begin here")
    expect(page.locator(".saving")).to_contain_text("no longer there")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    expect(page.get_by_label("Text that is not saved")).to_have_value("Begin here")
    page.get_by_role("button", name="Discard this text").click()
    expect(page.locator("#unsaved")).to_be_empty()


def test_a_clue_with_a_comment_is_removed_only_after_a_question(page, workshop):
    comment(page).fill("Begin here")
    page.once("dialog", lambda question: question.dismiss())
    page.get_by_role("button", name="Remove").first.click()
    expect(page.locator(".saving")).to_have_text("Saved")
    assert workshop.clues.first().comment == "Begin here"
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Remove").first.click()
    expect(page.locator("#clues > li")).to_have_count(3)


def test_back_brings_no_older_text(page):
    comment(page).fill("first")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("The plan is saved.")).to_be_visible()
    comment(page).fill("second")
    expect(page.locator(".saving")).to_have_text("Saved")
    page.go_back()
    expect(comment(page)).to_have_value("second")


def test_an_older_tab_saves_only_what_is_typed_in_it(page, workshop):
    older = page.context.new_page()
    older.goto(page.url)
    older.get_by_label("Title").fill("Fire")  # touched once, but before the other tab's change
    expect(older.locator(".saving")).to_have_text("Saved")
    page.reload()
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


def test_a_lost_request_is_told_and_the_next_page_sends_the_text(page, workshop, devices):
    devices.allow("ERR_FAILED")
    page.route("**/text/*", lambda route: route.abort())
    comment(page).fill("Begin here")
    expect(page.locator(".saving")).to_contain_text("Not saved yet")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("link", name="Toruń").click()
    expect(page.get_by_label("Text that is not saved")).to_have_value("Begin here")
    page.unroute("**/text/*")
    expect(page.locator("#unsaved")).to_be_empty()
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
