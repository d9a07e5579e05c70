import io
from collections import Counter

import openpyxl
from playwright.sync_api import expect

from tests.courses.course import finish_round, playing_in
from tests.dixit.browser.pages import Console, Phone
from workshop.models import Session


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start(page):
    press(page, "Start the workshop")
    page.wait_for_url("**/console/*/")
    return playing_in(Session.objects.latest("pk")), Console(page)


def test_two_workshops_of_one_group(facilitator, console, cards, open_board, open_phone):
    page = facilitator
    page.goto("/groups/")
    page.get_by_label("The group's name").fill("Toruń")
    page.get_by_label("Names").fill("Ala\nBożena\nEryk\nIga")
    press(page, "Create the group")
    press(page, "Prepare it")
    page.get_by_label("Clues, one a line").fill("Mars 14°02' Aries\nSun in Aries\nMoon in Aries")
    press(page, "Add to the plan")
    page.get_by_label("Your question for the room").first.fill("Who goes first?")
    expect(page.locator(".saving")).to_have_text("Saved")
    page.get_by_role("link", name="Toruń").click()
    page.get_by_role("link", name="Start: who came?").click()
    first, desk = start(page)
    assert first.session.workshop.clues.first().question == "Who goes first?"

    desk.tap("Start round 1")
    desk.click(page.locator("#next-planned"))
    finish_round(first, 0, cards)
    first.open()
    narrator = open_phone(first.code)
    Phone(narrator, first.table.narrated_by.name)
    narrator.locator("#offered").get_by_role("button", name="Moon in Aries").click()
    expect(page.locator("#course")).to_contain_text("2 of 3 covered")
    finish_round(first, 2, cards)

    page.goto("/sessions/")
    press(page, "Play again with this group")
    expect(page.get_by_label("Theme")).to_have_value("taurus")
    page.get_by_label("Theme").select_option("leo")
    expect(page.locator(".ready").first).to_contain_text("Saturn in Leo")
    press(page, "Use the beginners' plan")
    press(page, "Start: who came?")
    page.get_by_label("Iga").uncheck()
    page.get_by_label("Guests").fill("Olek")
    second, desk = start(page)

    board, phone = open_board(second.code), open_phone(second.code)
    Phone(phone, "Ala")
    desk.tap("Begin: Leo: the heart on stage")
    desk.tap("Next: The warm-up")
    expect(board.locator(".warm-up")).to_contain_text("Mars in Aries")
    phone.locator("#exercise").get_by_role("button", name="Card 2").click()
    expect(board.locator(".warm-up")).to_contain_text("Answers: 1")
    desk.tap("Show the Narrator's card", page)
    expect(board.locator(".warm-up li").nth(0)).to_have_class("narrators")
    expect(board.locator(".warm-up li").nth(1)).to_contain_text("today: 1")
    page.locator("#order summary").click()
    desk.click(page.get_by_role("button", name="7. The game"))
    desk.tap("Start round 1")
    expect(board.locator(".warm-up")).to_have_count(0)
    narrators = first.session.rounds.values_list("narrated_by__name", flat=True)
    assert second.table.narrated_by.name not in narrators
    desk.click(page.locator("#next-planned"))
    finish_round(second, 1, cards)

    rows = [row for play in (first, second) for row in exported_rounds(console, play.code)]
    for name, came in {"Ala": "2 of 2", "Iga": "1 of 2", "Olek": "1 of 2"}.items():
        page.goto("/groups/")
        page.get_by_role("link", name="Toruń").click()
        page.get_by_role("link", name=name).click()
        expect(page.locator("#came dd")).to_have_text(came)
        assert_agrees(page, [row for row in rows if row["Seat"] == name])


def exported_rounds(console, code):
    book = openpyxl.load_workbook(io.BytesIO(console.get(f"/export/{code}/xlsx/").getvalue()))
    headings, *rows = book["Rounds"].values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def assert_agrees(page, rows):
    votes = [row["Found the card"] for row in rows if row["Vote"]]
    narrated = sum(row["Role"] == "Narrator" for row in rows)
    expect(page.locator("#played dd")).to_have_text(str(len(rows)))
    expect(page.locator("#narrated dd")).to_have_text(str(narrated))
    expect(page.locator("#found dd")).to_have_text([f"{sum(votes)} of {len(votes)}"] * bool(votes))
    met = Counter(term for row in rows for term in row["Archetypes"].split())
    expect(page.locator(".medallions li")).to_have_count(len(met))
    for term, count in met.items():
        expect(page.locator(f'[data-term="{term}"] .rounds')).to_contain_text(f"{count} clue")
