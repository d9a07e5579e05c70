from playwright.sync_api import expect

from tests.dixit.browser.pages import Phone
from tests.dixit.play import Play


def test_a_phone_is_told_of_losing_a_seat_unless_it_left(teacher, facilitator, open_phone):
    play = Play(teacher, ["Ala", "Olga", "Iga"])
    first, second = Phone(open_phone(play.code), "Iga").page, open_phone(play.code)
    facilitator.goto(f"/console/{play.code}/")

    second.get_by_role("button", name="Iga").click()
    facilitator.get_by_role("button", name="Turn it away").click()
    expect(second.get_by_role("alert")).to_contain_text("was not given that seat")

    second.get_by_role("button", name="Iga").click()
    facilitator.get_by_role("button", name="Let it in").click()
    expect(first.get_by_role("alert")).to_contain_text("no longer has its seat")
    expect(second.locator("#seat .me")).to_contain_text("Iga")

    second.once("dialog", lambda question: question.dismiss())
    second.get_by_role("button", name="This is not me").click()
    second.reload()
    second.once("dialog", lambda question: question.accept())
    second.get_by_role("button", name="This is not me").click()
    expect(second.get_by_text("Tap your name")).to_be_visible()
    expect(second.get_by_role("alert")).to_have_count(0)
