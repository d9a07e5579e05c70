"""The reveal is a short story on the board, which no phone gives away and nobody has to sit out."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import hold_animations
from tests.dixit.browser.pages import Phone
from tests.dixit.play import Play

SIX = ("Ala", "Bożena", "Eryk", "Iga", "Józef", "Łucja")
OWNERS = dict(zip(SIX, range(1, 7), strict=True))
FOUND = {"Bożena": 1, "Eryk": 2, "Iga": 2, "Józef": 2, "Łucja": 3}
MISSED = FOUND | {"Bożena": 3}

# Steps through the story, and gives the ms after the reveal at which each thing is first so.
STORY = """() => {
  const stage = document.getElementById("stage");
  const began = window.millisecondsUntil(stage.dataset.story);
  const style = (selector) => getComputedStyle(stage.querySelector(selector));
  const shows = (selector) => style(selector).opacity > 0;
  const all = (selector) => [...stage.querySelectorAll(selector)];
  const happenings = {
    "every vote": () => all(".voters li").every((vote) => getComputedStyle(vote).opacity > 0),
    "card 4 steps back": () => style("[data-card='4'] .face").opacity < 1,
    "card 1 steps back": () => style("[data-card='1'] .face").opacity < 1,
    "card 1 comes forward": () => style("[data-card='1'] .face").scale > 1 || shows(".ribbon"),
    "the count": () => shows(".verdict"),
    "the end": () => !stage.getAnimations({ subtree: true }).length,
  };
  for (const n of [1, 2, 3, 4]) happenings[`owner ${n}`] = () => shows(`[data-card='${n}'] .owner`);
  const [times, animations] = [{}, stage.getAnimations({ subtree: true })];
  for (let time = 0; time <= 8000; time += 50) {
    for (const animation of animations) animation.currentTime = began + time;
    for (const [name, isSo] of Object.entries(happenings)) if (isSo()) times[name] ??= time;
  }
  return times;
}"""
PLACES = """faces => faces.map((face) => {
  const { x, y, width, height } = face.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
})"""
LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)


def ready(play, votes=FOUND):
    play.open()
    play.clue()
    for name, place in votes.items():
        play.vote(name, place)
    for name, place in OWNERS.items():
        play.own(name, place)
    return play


def stopped(page):
    """Stop the page's date and its animations, so that the story waits for the test."""
    page.clock.set_fixed_time(LONG_AGO)
    page.reload()
    hold_animations(page)
    return page


def reveal(play, board):
    play.reveal()
    expect(board.locator("#stage")).to_have_attribute("data-view", "revealed")


def under_way(board):
    return board.locator("#stage").evaluate(
        "stage => stage.getAnimations({ subtree: true }).length"
    )


def test_votes_land_then_owners_appear_and_the_narrators_card_is_last(teacher, open_board):
    play = ready(Play(teacher, SIX))
    board = stopped(open_board(play.code))
    places = board.locator(".face").evaluate_all(PLACES)
    reveal(play, board)
    times = board.evaluate(STORY)
    order = ["every vote", "card 4 steps back", "owner 4", "owner 3", "owner 2", "owner 1"]
    moments = [times[name] for name in [*order, "the count", "the end"]]
    assert moments == sorted(set(moments))
    assert times["card 1 comes forward"] == times["owner 1"]
    assert "card 1 steps back" not in times
    assert times["the end"] <= 6000
    assert board.locator(".face").evaluate_all(PLACES) == places
    expect(board.locator("[data-card='2'] .voters li")).to_have_text(["Eryk", "Iga", "Józef"])


def test_a_narrators_card_with_no_vote_steps_back_like_the_others(teacher, open_board):
    play = ready(Play(teacher, SIX), MISSED)
    board = stopped(open_board(play.code))
    reveal(play, board)
    times = board.evaluate(STORY)
    assert times["card 1 steps back"] == times["card 4 steps back"]
    assert times["card 1 comes forward"] > times["owner 2"]
    expect(board.locator("[data-card='1'] .face")).to_have_css("opacity", "1")


def test_a_phone_waits_for_the_end_of_the_story(teacher, open_board, open_phone):
    play = Play(teacher, SIX)
    phone = stopped(Phone(open_phone(play.code), "Iga").page)
    board = stopped(open_board(ready(play).code))
    reveal(play, board)
    end, story = (
        board.evaluate(STORY)["the end"],
        board.locator("#stage").get_attribute("data-story"),
    )
    began = LONG_AGO.timestamp() + phone.evaluate("time => millisecondsUntil(time)", story) / 1000
    phone.clock.set_fixed_time(began + end / 1000)
    phone.wait_for_timeout(500)  # for the page's next look at its clock
    expect(phone.get_by_text("Look at the board!")).to_be_visible()
    expect(phone.locator("main > section:visible")).to_have_count(3)  # the seat, the clue and that
    phone.clock.set_fixed_time(began + 6)
    expect(phone.locator("#progress")).to_be_visible()
    expect(phone.get_by_text("Look at the board!")).to_be_hidden()


@pytest.mark.parametrize("press", ["PageDown", "Discuss the cards"])
def test_nobody_has_to_wait(teacher, facilitator, open_board, open_phone, press):
    play = ready(Play(teacher, SIX))
    facilitator.goto(f"/console/{play.code}/")
    board, phone, _ = map(stopped, (open_board(play.code), open_phone(play.code), facilitator))
    reveal(play, board)
    expect(facilitator.get_by_role("button", name="Skip the reveal")).to_be_visible()
    expect(phone.locator("#standings")).to_be_hidden()
    assert under_way(board)
    if press == "PageDown":
        facilitator.keyboard.press(press)
        expect(board.locator("#stage[data-view='revealed']:not([data-story])")).to_be_visible()
        assert not under_way(board)
        expect(facilitator.get_by_role("button", name="Skip the reveal")).to_have_count(0)
        facilitator.keyboard.press(press)
    else:
        facilitator.keyboard.press("Enter")
    expect(board.locator(".slide")).to_have_attribute("data-spread", "discuss")
    expect(phone.locator("#standings")).to_be_visible()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_reloaded_or_calm_board_shows_the_end_at_once(teacher, open_board, motion):
    play = ready(Play(teacher, SIX))
    board = stopped(open_board(play.code, reduced_motion=motion))
    reveal(play, board)
    if motion != "reduce":
        assert under_way(board)
        board.reload()
    assert not under_way(board)
    expect(board.locator(".narrators .owner")).to_have_css("opacity", "1")
