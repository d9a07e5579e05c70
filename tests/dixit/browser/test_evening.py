import json
from pathlib import Path

from playwright.sync_api import expect

from games.astrology.parser import parse
from tests.dixit.browser.pages import Console, totals_on
from tests.dixit.play import Play

CASES = Path(__file__).parents[2] / "cases"
EVENING = json.loads((CASES / "evening.json").read_text(encoding="utf-8"))
EXPECTED = json.loads((CASES / "evening.expect.json").read_text(encoding="utf-8"))


def test_an_evening_by_clicks_shows_every_total_on_the_board_and_a_phone(
    facilitator, open_board, open_phone
):
    facilitator.goto("/")
    facilitator.get_by_role("link", name="New game", exact=True).click()
    facilitator.get_by_label("Title").fill(EVENING["title"])
    facilitator.get_by_label("Names").fill("\n".join(EVENING["players"]))
    expect(facilitator.locator("#preview")).to_contain_text("7 people")
    facilitator.get_by_role("button", name="Start").click()
    facilitator.wait_for_url("**/console/**")
    code = facilitator.url.split("/")[-2]
    viewers = [open_board(code, reduced_motion="reduce"), open_phone(code)]
    reloads = []
    for viewer in viewers:
        viewer.on("load", lambda page: reloads.append(page.url))
    console = Console(facilitator)
    console.tap("Start round 1")

    allowed = False  # a third archetype, which is asked about only once
    for played, totals in zip(EVENING["rounds"], EXPECTED["track"], strict=True):
        expect(facilitator.locator("#status")).to_contain_text(played["narrator"])
        three = len(parse(played["clue"]).clue.archetypes) == 3
        console.clue(played["clue"], "Allow and show" if three and not allowed else "Show the clue")
        allowed |= three
        for _ in range(played["hints"]):
            console.tap("One more hint", within=facilitator)
        owners = {place: seat for seat, places in played["laid"].items() for place in places}
        console.answer(played["votes"], owners)
        console.tap("Reveal")
        is_last = played is EVENING["rounds"][-1]
        finish = console.prompt.get_by_role("button", name="Finish and show the winners")
        expect(finish).to_have_count(int(is_last))
        console.tap("Show the points")
        for viewer in viewers:
            totals_on(viewer, totals)
        console.tap("Finish and show the winners" if is_last else "Next round")
        assert console.taps <= 2 * len(EVENING["players"]) + 2 + played["hints"]

    for viewer in viewers:
        winner = viewer.locator("#standings .winner")
        expect(winner).to_have_attribute("data-seat", EXPECTED["winners"][0])
    assert reloads == []


def test_the_worst_round_of_twelve_keeps_to_the_tap_limit_and_fits_a_laptop(facilitator, teacher):
    names = [f"Małgorzata Brzozowska {letter}." for letter in "ABCDEFGHIJKL"]
    play = Play(teacher, names)
    play.open()
    facilitator.set_viewport_size({"width": 1366, "height": 650})  # less the browser's own bars
    console = Console(facilitator, play.code)

    def overflow():
        return facilitator.evaluate("document.documentElement.scrollHeight - innerHeight")

    assert overflow() <= 0
    console.clue("Mars w Byku")
    assert overflow() <= 0
    # Nobody finds the card, and every other card draws a vote, so only the last goes unasked.
    console.answer(
        votes={name: index % 11 + 2 for index, name in enumerate(names) if index},
        owners=dict(enumerate(names, start=1)),
    )
    assert overflow() <= 0
    for name in ("Reveal", "Show the points", "Next round"):
        console.tap(name)
    assert console.taps == 2 * 12 + 1
    assert list(play.totals.values()) == [0] + [1] * 11
