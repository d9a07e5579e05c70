"""Zodiac as people really tap it: twice, scrolled away, by mistake and with no network."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import double_tap
from tests.zodiac.table import Table
from workshop.core.actions import seating, sessions

SMALL_PHONE = {"viewport": {"width": 360, "height": 560}}


@pytest.fixture
def console_on_phone(devices, teacher):
    def open_console(table):
        return devices.open(f"/console/{table.session.code}/", teacher=teacher, **SMALL_PHONE)

    return open_console


def button(page, name):
    return page.get_by_role("button", name=name)


def went_out(page, name, *cards_left):
    page.get_by_role("group", name="Who went out?").get_by_role("radio", name=name).check()
    for code in cards_left:
        page.locator(f'[data-code="{code}"]').click()


@pytest.mark.parametrize("gap", [350, 500])
def test_a_second_tap_after_discard_leaves_the_next_hand_covered(teacher, console_on_phone, gap):
    table = Table(teacher).deal()
    page = console_on_phone(table)
    # So that it lies under the finger, whatever the size of the phone and of the hand.
    page.evaluate("""() => {
        const sheet = document.styleSheets[0];
        const everywhere = "#go { position: fixed; inset: 0; z-index: 9 }";
        sheet.insertRule(everywhere, sheet.cssRules.length);
    }""")
    button(page, "Show my cards").click()
    page.locator("#card-7H").click()
    double_tap(button(page, "Discard"), gap)
    expect(page.locator(".cover")).to_contain_text("Shirin")
    assert (page.locator(".held").count(), table.moves) == (0, ["7H"])


def test_two_taps_on_blocked_record_one_hand(teacher, facilitator):
    table = Table(teacher, dealt=False)
    facilitator.goto(f"/console/{table.session.code}/")
    double_tap(button(facilitator, "Nobody: it was blocked"), 400)
    expect(facilitator.locator(".sheet h2")).to_have_text("Hand 2")
    assert len(table.game.hands) == 1


def test_a_double_tap_on_draw_draws_once_and_shows_no_error(teacher, open_phone):
    table = Table(teacher, free_draw=True)
    phone = open_phone(table.session.code)
    button(phone, "Dara").click()
    expect(phone.locator(".me")).to_contain_text("Dara")
    table.deal()
    double_tap(button(phone, "Draw a card"), 120)
    expect(phone.locator(".held .playing-card")).to_have_count(8)
    assert (phone.locator("#notice .error").count(), table.moves) == (0, ["draw"])


def test_the_form_for_a_correction_opens_in_view(teacher, console_on_phone):
    table = Table(teacher, dealt=False)
    for _ in range(9):
        table.score("Dara", Shirin="2S")
    page = console_on_phone(table)
    page.get_by_role("button", name="Correct", exact=True).last.click()
    expect(page.get_by_role("heading", name="Correcting hand 1")).to_be_in_viewport()


def test_open_forms_outlive_another_screens_change(teacher, facilitator):
    table = Table(teacher, dealt=False)
    table.score("Dara", Shirin="2S")
    facilitator.goto(f"/console/{table.session.code}/")
    facilitator.get_by_role("button", name="Correct", exact=True).click()
    expect(facilitator.locator(".sheet h2")).to_have_text("Correcting hand 1")
    went_out(facilitator, "Shirin", "8S", "KD")
    facilitator.get_by_text("Table options").click()
    facilitator.get_by_label("Points to win").fill("25")

    seating.set_pawn(table.session, table.seat("Dara"), 9)
    sessions.set_night_sky(table.session, not table.session.night_sky)
    expect(facilitator.locator("body")).to_have_attribute(
        "data-revision", str(table.game.session.revision)
    )
    facilitator.keyboard.type("0")
    expect(facilitator.get_by_label("Points to win")).to_have_value("250")
    button(facilitator, "Score the hand").click()
    expect(facilitator.locator(".sheet h2")).to_have_text("Hand 2")
    assert table.totals == {"Dara": 0, "Shirin": 60}


def test_choosing_the_wrong_winner_keeps_the_cards_entered(teacher, facilitator):
    table = Table(teacher, dealt=False)
    facilitator.goto(f"/console/{table.session.code}/")
    went_out(facilitator, "Dara", "8S", "KD")
    went_out(facilitator, "Shirin", "2C")
    facilitator.reload()
    went_out(facilitator, "Dara")
    button(facilitator, "Score the hand").click()
    expect(facilitator.locator(".sheet h2")).to_have_text("Hand 2")
    assert table.totals == {"Dara": 60, "Shirin": 0}


def test_a_hand_scored_offline_says_so_and_is_sent_later(teacher, facilitator, devices):
    devices.allow("ERR_INTERNET_DISCONNECTED", "htmx:")
    table = Table(teacher, dealt=False)
    facilitator.goto(f"/console/{table.session.code}/")
    went_out(facilitator, "Dara", "KD")
    facilitator.context.set_offline(True)
    button(facilitator, "Score the hand").click()
    expect(facilitator.locator("#sending")).to_contain_text("Not sent yet")
    facilitator.context.set_offline(False)
    expect(facilitator.locator(".sheet h2")).to_have_text("Hand 2")
    assert table.totals == {"Dara": 10, "Shirin": 0}
