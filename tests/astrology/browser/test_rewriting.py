import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.dixit.play import Play
from workshop.models import Keywords


def test_a_teacher_rewrites_a_reading_where_it_stands_and_brings_it_back(devices, teacher):
    page = devices.open("/reference/", teacher=teacher)
    page.get_by_role("link", name="Leo", exact=True).click()
    entry = page.locator("article", has_text="Saturn in Leo")
    expect(entry).to_contain_text("detriment")
    entry.get_by_role("button", name="Rewrite").first.click()
    expect(entry.get_by_role("textbox")).to_be_focused()
    assert_accessible(page)
    entry.get_by_role("textbox").fill("A cold crown.")
    entry.get_by_role("button", name="Save").click()
    expect(entry.locator(".own-words").first).to_have_text("A cold crown.")

    page.reload()
    entry.get_by_role("button", name="Edit your text").click()
    page.once("dialog", lambda question: question.accept())
    entry.get_by_role("button", name="Bring the original back").click()
    expect(entry).to_contain_text("crown of lead")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def own_texts():
    return dict(Keywords.objects.values_list("term", "text"))


@pytest.mark.parametrize(
    "fail", [lambda route: route.abort(), lambda route: route.fulfill(status=502)]
)
def test_a_text_that_was_not_saved_says_so_and_is_sent_again(devices, teacher, fail):
    devices.allow("ERR_FAILED", "502")
    page = devices.open("/reference/leo/", teacher=teacher)
    entry = page.locator("article", has_text="Saturn in Leo")
    button(entry, "Rewrite").first.click()
    entry.get_by_role("textbox").fill("A cold crown.")
    page.route("**/rewrite/*", fail)
    button(entry, "Save").click()
    expect(entry.get_by_role("status")).to_contain_text("Not saved yet")
    page.unroute("**/rewrite/*")
    expect(entry.get_by_role("textbox")).to_have_count(0)
    assert own_texts() == {"saturn.leo.reading": "A cold crown."}


@pytest.fixture
def rewriting(teacher, facilitator):
    """A discussion's console, on which the reading is half rewritten."""
    play = Play(teacher)
    play.round({"Bożena": 1}, {"Ala": 1}, "Saturn in Leo")
    play.show("discuss")
    facilitator.goto(f"/console/{play.code}/")
    button(facilitator, "Rewrite").nth(1).click()
    facilitator.get_by_label("Your own text").fill("A cold")
    return facilitator


def test_an_open_rewrite_outlives_saving_the_one_beside_it(rewriting):
    fields = rewriting.get_by_label("Your own text")
    button(rewriting, "Rewrite").nth(1).click()
    fields.last.fill("Who rules?")
    button(rewriting, "Save").last.click()
    expect(rewriting.locator("#fuller-text")).to_contain_text("Who rules?")
    expect(button(rewriting, "Edit your text")).to_be_visible()
    expect(fields).to_have_value("A cold")
    assert own_texts() == {"saturn.leo.question": "Who rules?"}
    button(rewriting, "Save").click()
    expect(button(rewriting, "Edit your text")).to_have_count(2)


def test_an_open_rewrite_comes_back_after_page_up_and_can_still_be_cancelled(rewriting):
    field = rewriting.get_by_label("Your own text")
    field.press("PageUp")
    expect(field).to_have_count(0)
    rewriting.keyboard.press("PageDown")
    expect(field).to_have_value("A cold")
    button(rewriting, "Cancel").click()
    expect(field).to_have_count(0)
    expect(rewriting.locator(".own-words").nth(1)).to_contain_text("crown of lead")
    assert own_texts() == {}


@pytest.mark.parametrize("leave", ["People", "Next round"])
def test_an_open_rewrite_is_saved_when_the_screen_moves_on(rewriting, leave):
    with rewriting.expect_response("**/rewrite/*"):
        rewriting.get_by_text(leave, exact=True).click()
    assert own_texts() == {"saturn.leo.reading": "A cold"}


def test_an_older_tab_of_the_keywords_saves_only_what_is_typed_in_it(devices, teacher):
    devices.allow("409")
    page, older = (devices.open("/reference/keywords/", teacher=teacher) for _ in range(2))
    page.get_by_label("Mars").fill("iron")
    expect(page.get_by_role("status")).to_have_text("Saved")
    older.get_by_label("Venus").fill("copper")
    older.get_by_label("Mars").fill("rust")
    expect(older.get_by_text("another screen has changed this to “iron”")).to_be_visible()
    assert own_texts() == {"mars": "iron", "venus": "copper"}
    assert_accessible(older)
    button(older, "Save mine instead").click()
    expect(older.get_by_role("status")).to_have_text(["Saved", "Saved"])

    page.get_by_label("Mars").fill("iron, steel")
    button(page, "Keep that").click()
    expect(page.get_by_label("Mars")).to_have_value("rust")
    assert own_texts() == {"mars": "rust", "venus": "copper"}
