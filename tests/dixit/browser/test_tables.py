"""A large class at several tables, as the teacher, the scorers and the room see it."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.board_fit import assert_fits
from tests.browser.fingers import once_free
from tests.courses.course import finish_round
from tests.dixit.browser.pages import Console
from tests.dixit.tables.classes import THIRTY, Class
from tests.records.test_exports import pdf_text
from workshop.core.actions import sessions
from workshop.core.showing import Showing
from workshop.courses.actions import groups, plan_texts, plans, steps
from workshop.decks import starter_deck
from workshop.models import Session

SUN, MOON = "Sun in Leo", "Moon in Cancer"


def take_seat(phone, name, table):
    once_free(phone.get_by_role("button", name=name, exact=True)).click()
    expect(phone).to_have_url(re.compile(f"/play/{table.code}/"))
    expect(phone.locator("#seat .me")).to_contain_text(name)


def keep_score(scorer, table):
    """Everybody finds the Narrator's card, at place 1."""
    scorer.asks("vote")
    round_ = table.table
    scorer.answer({seat.name: 1 for seat in round_.voters}, {1: round_.narrator.name})
    scorer.tap("Reveal")
    expect(scorer.prompt).to_have_attribute("data-prompt", "between")


def test_thirty_people_at_four_tables(teacher, devices, facilitator, open_board, open_phone):
    workshop = plans.prepare_next(groups.create_group(teacher, "Toruń", "\n".join(THIRTY)))
    plans.add_lines(workshop, f"{SUN}\n{MOON}")
    steps.add_step(workshop, "slide", "opening")
    plan_texts.set_step_text("heading", workshop.steps.get(key="opening"), "Welcome to Leo", [""])

    facilitator.goto(f"/groups/workshops/{workshop.pk}/start/")
    expect(facilitator.get_by_role("button", name="Start the workshop")).not_to_be_in_viewport()
    once_free(facilitator.get_by_label("4 tables")).check()
    expect(facilitator.locator(".seating-chart > li")).to_have_count(4)
    assert_accessible(facilitator)
    once_free(facilitator.get_by_role("button", name="Start the workshop")).click()
    console = Console(facilitator)
    console.asks("lobby")
    class_ = Class(Session.objects.get(is_hall=True))
    board = open_board(class_.code, reduced_motion="reduce")
    expect(board.locator(".at-tables bdi")).to_have_count(30)

    scorers = []
    for table in class_.tables:
        name, phone = table.game.room.everyone_present[-1].name, open_phone(class_.code)
        take_seat(phone, name, table)
        console.tap(name, facilitator.locator("#tables"))
        once_free(phone.get_by_role("link", name="Keep your table's score")).click()
        scorers.append(Console(phone))
    console.click(console.prompt.locator("#go"))
    expect(board.locator(".own-slide h2")).to_have_text("Welcome to Leo")
    expect(scorers[0].prompt).to_contain_text("Look at the board!")
    console.click(console.prompt.locator("#go"))

    expect(facilitator.locator("#next-planned")).to_be_visible()
    expect(console.prompt).not_to_contain_text("Open the board")
    console.click(facilitator.locator("#next-planned"))
    expect(board.locator(".told")).to_contain_text(SUN)
    for scorer, table in zip(scorers[:3], class_.tables, strict=False):
        keep_score(scorer, table)
    expect(board.locator(".tables .ready")).to_have_count(3)
    expect(console.prompt).to_contain_text("The tables are playing.")
    assert_accessible(facilitator)
    assert_accessible(scorers[3].page)
    once_free(facilitator.get_by_role("link", name="Step in").first).click()
    once_free(console.prompt.get_by_role("link", name="All tables")).click()
    console.tap("Compare the cards")
    expect(board.locator(".compared .caption .seat")).to_have_count(3)
    console.asks("comparing")
    expect(facilitator.locator(".clue-form")).to_have_count(0)  # on one screen it crowds the board
    console.tap("Next clue")
    expect(facilitator.locator(".clue-form")).to_be_visible()
    console.tap("Cancel")

    once_free(facilitator.get_by_role("link", name="People")).click()
    expect(facilitator.locator("#emptiest")).to_contain_text("table 3")
    facilitator.get_by_label("Add someone").fill("Marta")
    console.tap("Add", facilitator)
    take_seat(latecomer := open_phone(class_.code), "Marta", class_.tables[2])
    once_free(facilitator.get_by_role("link", name="Back to the console")).click()

    # The fourth table is still in its first round, and nobody waits for it.
    console.click(facilitator.locator("#next-planned"))
    expect(latecomer.locator("#task")).to_have_attribute("data-task", "vote")
    expect(board.locator('[data-table="4"]')).to_contain_text("Still in the round before")
    keep_score(scorers[3], class_.tables[3])
    scorers[3].tap("Next round")
    once_free(latecomer.locator("#marking").get_by_text("Not now")).click()
    once_free(latecomer.locator("#voting").get_by_role("button", name="1", exact=True)).click()
    expect(latecomer.get_by_text("Your vote: card 1.")).to_be_visible()
    for scorer, table in zip(scorers, class_.tables, strict=True):
        keep_score(scorer, table)
    expect(console.prompt).to_contain_text("All the tables have finished.")
    console.tap("Compare the cards")
    expect(board.locator(".compared .caption .seat")).to_have_count(4)
    expect(board.locator('.compared [data-table="3"]')).to_contain_text("found by 7 of 7")
    expect(board.locator('.compared [data-table="3"] .number')).to_have_text("Table 3")

    devices.allow(f"/poll/{class_.tables[0].code}/console/")  # the key is taken back
    console.click(facilitator.locator('[data-table="1"] [aria-pressed="true"]'))
    expect(scorers[0].page).to_have_url(re.compile(f"/play/{class_.tables[0].code}/"))
    console.tap("End the game now")
    once_free(facilitator.get_by_role("link", name="Debrief and downloads")).click()
    with facilitator.expect_download() as download:
        once_free(facilitator.get_by_role("button", name="Handout (PDF)")).click()
    text = pdf_text(download.value.path().read_bytes())
    assert text.count("One clue at several tables") == 2
    assert all(name in text for name in [*THIRTY, "Marta"])


def test_twelve_tables_fit_the_board(teacher, open_board):
    names = [f"{name}{ending}" for ending in ("", "-Konstantyna") for name in THIRTY]
    deck = starter_deck.ensure(teacher)
    class_ = Class.seated(teacher, names, 12, decks=[deck], language="pl", theme="leo")
    board = open_board(class_.code, reduced_motion="reduce")

    def fits(shown):
        expect(board.locator(shown).first).to_be_visible()
        assert_fits(board, [(1024, 768), (1920, 1080)])

    fits(".at-tables")
    class_.call(SUN)
    for table, card in zip(class_.tables[1:], deck.cards.all(), strict=False):
        finish_round(table, 2, [card] if table.session.table_number % 3 else [])
    fits('.ready[data-table="12"]')
    sessions.show(class_.session, Showing.posted("compare:1"))
    fits(".compared")
    class_.call()
    for table in class_.tables[1:]:
        table.clue("Saturn in Sagittarius")
    fits('[data-table="12"] .clue')
    sessions.set_ended(class_.session, True)
    fits("#heading strong")
