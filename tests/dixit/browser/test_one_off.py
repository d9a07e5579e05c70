"""A plain game of six: few taps, and nothing of courses, charts, several tables or calls."""

import re

from playwright.sync_api import expect

from games.dixit.rules import Rules
from tests.decks.library import deck_of
from tests.dixit.browser.pages import Console
from tests.dixit.play import Play
from workshop.dixit.actions import setup

SIX = ["Ala", "Bożena", "Cezary", "Dorota", "Eryk", "Iga"]
BEYOND = re.compile(
    r"\b(plan(s|ned)?|running order|homework|warm.up|charts?|births?|table(s| \d)|chat|video)\b",
    re.IGNORECASE,
)


def test_round_one_takes_five_taps_the_worst_round_twelve_and_nothing_else_shows(facilitator):
    page, seen = facilitator, []

    def look(*pages):
        seen.extend(each.inner_text("body") for each in pages)

    page.goto("/")
    look(page)
    page.get_by_role("link", name="New game", exact=True).click()  # 1
    page.get_by_label("Names").click()  # 2
    page.keyboard.insert_text("\n".join(SIX))
    expect(page.locator("#preview")).to_contain_text("6 people")
    look(page)
    page.get_by_role("button", name="Start").click()  # 3
    console = Console(page)
    with page.context.expect_page() as opened:
        console.prompt.get_by_role("link", name="Open the board").click()  # 4
    board = opened.value
    expect(board.locator("#stage")).to_contain_text("Cezary")
    look(page, board)
    console.tap("Start round 1")  # 5
    expect(page.get_by_role("textbox", name="Clue", exact=True)).to_be_focused()
    look(page, board)

    console.clue("Mars in Taurus")
    expect(board.locator(".clue-words")).to_be_visible()
    look(page, board)
    # Nobody finds the card, and every other card draws a vote.
    votes = {name: index % 5 + 2 for index, name in enumerate(SIX) if index}
    console.answer(votes, owners=dict(enumerate(SIX, start=1)))
    console.tap("Reveal")
    expect(board.locator("#stage")).to_have_attribute("data-view", "revealed")
    look(page, board)
    console.tap("Next round")
    assert console.taps == 12
    expect(console.cell("Iga", "total")).to_have_text("1")

    page.get_by_text("More", exact=True).click()
    look(page)
    page.get_by_role("link", name="History").click()
    expect(page.get_by_role("button", name="Handout (PDF)")).to_be_visible()
    look(page)
    assert [found[0] for text in seen for found in BEYOND.finditer(text)] == []


def test_an_older_settings_tab_changes_only_what_was_changed_in_it(facilitator, teacher):
    play = Play(teacher, SIX)
    facilitator.goto(f"/console/{play.code}/settings/")
    deck = deck_of(teacher, range(1))
    newer = {"target": None, "laps": 2, "archetypes": 3, "hint_penalty": False, "beginners": True}
    setup.change_rules(play.session, Rules(**newer), [deck])
    facilitator.get_by_label("Hide the standings until the end").check()
    facilitator.get_by_role("button", name="Save").click()
    facilitator.wait_for_url(f"**/console/{play.code}/")
    assert play.game.rules == Rules(**newer, hidden_standings=True)
    assert list(play.session.decks.all()) == [deck]


def test_no_polish_line_on_the_board_ends_in_a_lone_letter(teacher, open_board):
    play = Play(teacher, SIX, language="pl")
    play.open()
    words = open_board(play.code).locator("#stage .clue-words")
    play.clue("Saturn w I sektorze")
    expect(words).to_be_visible()
    assert words.text_content() == "Saturn w\xa0I\xa0sektorze"
