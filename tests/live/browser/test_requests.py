"""A lost request is noticed, and every notice is true."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import lose_next_post, stop_clock
from tests.dixit.browser.pages import Console, Phone
from tests.dixit.play import Play
from tests.live.browser.test_guard import button, votes, voting
from tests.servers import wait_until
from workshop.core.actions import seating
from workshop.decks import starter_deck
from workshop.dixit.actions import lines
from workshop.models import Person
from workshop.models.discussion import Line


@pytest.fixture(autouse=True)
def _lost_requests(devices):
    devices.allow("ERR_FAILED", "ERR_INTERNET_DISCONNECTED", "htmx:sendError", "htmx:afterRequest")


def test_a_tap_that_gets_no_answer_is_sent_again_and_the_console_goes_on(teacher, facilitator):
    console = Console(facilitator, voting(teacher).code)
    facilitator.route("**/vote/", lambda route: None, times=1)
    button(facilitator, "2", "#prompt").click()
    expect(button(facilitator, "2", "#prompt")).to_have_css("cursor", "progress")
    expect(console.prompt).to_contain_text("Eryk")
    console.tap("3")
    assert votes() == {"Bożena": 2, "Eryk": 3}
    expect(facilitator.locator("#sending")).to_be_empty()


def test_a_tap_that_never_gets_through_says_so_until_the_game_moves_on(teacher, facilitator):
    play = voting(teacher)
    Console(facilitator, play.code)
    facilitator.route("**/vote/", lambda route: route.abort())
    button(facilitator, "2", "#prompt").click()
    expect(facilitator.get_by_role("alert")).to_contain_text("No answer came")
    play.vote("Bożena", 2)
    expect(facilitator.locator("#notice")).to_be_empty()


@pytest.mark.parametrize("places", ["12", "212"])
def test_taps_made_offline_wait_and_arrive_in_order(teacher, open_phone, places):
    phone = Phone(open_phone(voting(teacher).code), "Iga")
    phone.mark(4)
    phone.page.context.set_offline(True)
    for place in places:
        button(phone.page, place, "#voting").click()
    expect(phone.page.locator("#sending")).to_contain_text("Not sent yet")
    phone.page.context.set_offline(False)
    expect(phone.page.locator("#sending")).to_be_empty()
    expect(phone.page.get_by_text("Your vote: card 2.")).to_be_visible()
    assert votes() == {"Iga": 2}


def test_what_must_not_arrive_twice_is_not_sent_again(teacher, facilitator):
    play, posts = Play(teacher), []
    facilitator.goto(f"/console/{play.code}/people/")
    facilitator.on("request", lambda request: request.method == "POST" and posts.append(request))
    lose_next_post(facilitator, answer_only=True)
    facilitator.get_by_label("Add someone").fill("Żaneta")
    facilitator.keyboard.press("Enter")
    expect(facilitator.get_by_role("alert")).to_contain_text("Check whether that went through")
    expect(facilitator.locator('[data-person="Żaneta"]')).to_be_visible()
    assert (len(posts), Person.objects.count()) == (1, 5)


def test_pictures_and_the_clue_field_come_after_a_failure(teacher, open_phone):
    play = Play(teacher, decks=[starter_deck.ensure(teacher)], dealt=True)
    page = Phone(open_phone(play.code), "Ala").page
    lost = ("image", "xhr", "script")
    page.route("**/*", lambda r: r.abort() if r.request.resource_type in lost else r.fallback())
    with page.expect_event("requestfailed", lambda request: "clue-form" in request.url):
        play.open()
    picture = page.locator("#hand .picture img").first
    expect(picture).to_have_js_property("complete", True)
    expect(picture).to_have_js_property("naturalWidth", 0)

    page.unroute("**/*")
    page.route("**/clue-field*.js", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed", lambda request: request.resource_type == "script"):
        pass
    with page.expect_response("**/clue-field*.js") as script:
        seating.set_pawn(play.session, play.seat("Iga"), 9)
    script.value.finished()
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    page.get_by_role("textbox", name="Clue", exact=True).press_sequentially("Mars in Leo")
    expect(page.locator(".clue-piece")).to_have_count(2)


def test_taps_behind_a_slow_one_are_not_dropped_in_silence(teacher, facilitator):
    play, held = voting(teacher), []
    Console(facilitator, play.code)
    facilitator.route("**/vote/", lambda route: held.append(route), times=1)
    stop_clock(facilitator)
    for name in ("2", "3"):
        button(facilitator, name, "#prompt").click()
    wait_until(lambda: facilitator.evaluate("true") and held)
    held[0].continue_()
    facilitator.clock.resume()
    expect(facilitator.get_by_role("alert")).to_contain_text("was not sent")
    assert votes() == {"Bożena": 2}


@pytest.mark.parametrize("agreed", [True, False])
def test_a_tap_behind_a_slow_one_still_asks_its_question(teacher, facilitator, agreed):
    play, held, asked = Play(teacher), [], []
    play.round({"Bożena": 1}, {"Ala": 1})
    lines.send(play.session, play.phone("Iga"), 1, None, "crown")
    play.show("discuss")
    facilitator.goto(f"/console/{play.code}/")
    facilitator.get_by_text("From the phones").click()
    facilitator.on("dialog", lambda question: asked.append(question.message))
    facilitator.on("dialog", lambda question: question.accept() if agreed else question.dismiss())
    facilitator.route("**/show/", lambda route: held.append(route), times=1)
    facilitator.locator("#go").click()
    facilitator.get_by_role("button", name="Delete").click()
    wait_until(lambda: facilitator.evaluate("true") and held)
    held[0].continue_()
    expect(facilitator.locator(".htmx-request, .queued")).to_have_count(0)
    assert (asked, Line.objects.exists()) == (["Delete this for good?"], not agreed)


def test_the_next_name_is_not_wiped_by_the_answer_to_the_last(teacher, facilitator):
    play, held = Play(teacher), []
    facilitator.goto(f"/console/{play.code}/people/")
    facilitator.route("**/console/**", lambda route: held.append(route), times=1)
    name = facilitator.get_by_label("Add someone")
    name.fill("Żaneta")
    name.press("Enter")
    name.fill("Olek")
    wait_until(lambda: facilitator.evaluate("true") and held)
    held[0].continue_()
    expect(facilitator.locator('[data-person="Żaneta"]')).to_be_visible()
    expect(name).to_have_value("Olek")
    name.press("Enter")
    expect(name).to_have_value("")
