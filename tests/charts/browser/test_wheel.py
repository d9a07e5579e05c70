"""From an enrolment form's spreadsheet to a wheel on the board."""

import io
from datetime import date, time

from openpyxl import Workbook
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.board_fit import assert_fits
from tests.courses.course import evening, the_group


def spreadsheet(*rows):
    book, file = Workbook(), io.BytesIO()
    for row in (("Imię", "Data urodzenia", "Godzina urodzenia", "Miejsce urodzenia"), *rows):
        book.active.append(row)
    book.save(file)
    return {
        "name": "zapisy.xlsx",
        "mimeType": "application/octet-stream",
        "buffer": file.getvalue(),
    }


def test_from_a_spreadsheet_to_a_wheel_on_the_board(facilitator, teacher, open_board):
    page, play = facilitator, evening(teacher, theme="aquarius")
    page.goto(f"/groups/{the_group().pk}/")
    page.get_by_role("link", name="Add births").click()
    page.get_by_label("open a spreadsheet").set_input_files(
        spreadsheet(
            ("Iga", date(1962, 2, 5), time(1, 10), "Ciechocinek"),
            ("Ala", "03/02/1968", "nie wiem", "Torun"),
            ("Eryk", date(1990, 2, 1), time(2, 30), "Zzyzowice"),
        )
    )
    expect(page.get_by_text("01:10 UTC+01:00")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("button", name="3 February 1968").click()
    expect(page.get_by_text("time unknown")).to_be_visible()
    page.get_by_label("Eryk: Town").fill("bydg")
    page.get_by_role("button", name="Bydgoszcz, kujawsko-pomorskie").click()
    expect(page.get_by_text("02:30 UTC+01:00")).to_be_visible()
    for name in ("Iga", "Ala"):
        page.get_by_label(f"{name}: Agreed").check()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Rows saved: 3.")).to_be_visible()

    play.open()
    board = open_board(play.code)
    page.goto(f"/console/{play.code}/")
    charts = page.locator("#charts")
    charts.get_by_role("button", name="Sun in Aquarius").click()
    expect(charts).to_contain_text("For you alone: Eryk")
    charts.get_by_role("button", name="Names on the board").click()
    expect(board.locator(".who-has li")).to_have_text(["Ala", "Iga"])
    assert_fits(board)
    charts.get_by_role("button", name="Iga").click()
    expect(board.locator('.wheel .body.lit use[href$="#sun"]')).to_be_visible()
    expect(board.locator('.wheel .sign.lit use[href$="#aquarius"]')).to_be_visible()
    assert_fits(board)
    assert_accessible(page)
    charts.get_by_role("button", name="Back to the game").click()
    expect(board.locator(".wheel")).to_have_count(0)
