"""A discussion as the room has it: a clicker, a board and phones."""

import pytest
from playwright.sync_api import expect

from games.astrology.clue import Clue
from tests.browser.accessibility import assert_accessible
from tests.browser.board_fit import SCREENS, faults_of, stop_painting
from tests.browser.fingers import stop_clock
from tests.dixit.board_scenes import show_pictures, vote_and_own
from tests.dixit.browser.pages import Phone
from tests.dixit.browser.test_board_fit import catch_up, hard_names
from tests.dixit.play import Play
from workshop import limits
from workshop.astrology.actions import set_texts
from workshop.astrology.keys import subject_of
from workshop.decks import starter_deck
from workshop.dixit.screens.discussion import Discussion
from workshop.models import Person
from workshop.models.discussion import LONGEST_LINE, LONGEST_WORD, Line

VOTES = {"Bożena": 1, "Eryk": 2, "Iga": 2}
OWNERS = {"Ala": 1, "Bożena": 2, "Eryk": 3, "Iga": 4}
SHARE = """images => images.reduce((sum, image) => {
  const { left, right, top, bottom } = image.getBoundingClientRect();
  const across = Math.min(right, innerWidth) - Math.max(left, 0);
  return sum + across * (Math.min(bottom, innerHeight) - Math.max(top, 0));
}, 0) / (innerWidth * innerHeight)"""


def say(page, about, text):
    page.get_by_label(about).check()
    page.get_by_label("Your word or line").fill(text)
    page.get_by_role("button", name="Send").click()
    expect(page.locator("#said")).to_contain_text(text)
    expect(page.get_by_label("Your word or line")).to_have_value("")


def shows(board, spread):
    expect(board.locator(".slide")).to_have_attribute("data-spread", spread)


def test_page_down_alone_leads_it_while_three_phones_answer(
    teacher, facilitator, open_board, open_phone
):
    play = Play(teacher)
    bozena, eryk, iga = (Phone(open_phone(play.code), name).page for name in VOTES)
    play.round(VOTES, OWNERS, "Saturn in Leo")
    play.show("")
    board = open_board(play.code)
    facilitator.goto(f"/console/{play.code}/")

    facilitator.keyboard.press("PageDown")
    expect(board.locator(".slide-card .owner")).to_have_text(["Ala", "Bożena"])
    expect(board.locator(".chosen-by .names")).to_have_text(["Bożena", "Eryk, Iga"])
    question = board.locator(".question").inner_text()
    expect(board.locator(".reading")).to_have_count(0)
    for phone, word in ((bozena, "Pride"), (eryk, "pride"), (iga, "crown")):
        expect(phone.locator("#question")).to_contain_text(question)
        expect(phone.locator("#reading p")).to_have_count(0)
        say(phone, "One word for the clue", word)
    eryk.get_by_label("Your word or line").fill("half a th")
    say(iga, "Why I laid card 4", "The king sits alone")
    facilitator.keyboard.press("PageDown")
    shows(board, "discuss:reading")
    for part in (".plain", ".image"):
        expect(iga.locator("#reading")).to_contain_text(board.locator(part).inner_text())
    expect(facilitator.locator("#lines-sent")).to_have_text("4")
    expect(facilitator.get_by_text("The king sits alone")).to_be_hidden()
    facilitator.locator("#go-to-spread").get_by_role("button", name="4").click()
    shows(board, "discuss:4")
    expect(board.get_by_text("The king sits alone")).to_have_count(0)
    facilitator.keyboard.press("PageDown")
    facilitator.keyboard.press("PageDown")
    expect(board.locator("#stage")).to_have_attribute("data-view", "points")
    expect(eryk.get_by_label("Your word or line")).to_have_value("half a th")

    # Only what reaches the board takes a tap.
    facilitator.get_by_text("From the phones").click()
    facilitator.get_by_role("button", name="Show all the words").click()
    expect(board.locator(".cloud li")).to_have_text(["crown", "Pride×2"])
    facilitator.locator("[data-line]", has_text="The king").get_by_text("Show").click()
    expect(board.locator(".line")).to_contain_text("The king sits alone")
    expect(iga.locator("#said")).to_contain_text("Picked for the board")
    for page in (facilitator, board, iga):
        assert_accessible(page)


def test_the_clicker_works_from_the_board_and_the_note_and_ahead_of_the_server(
    teacher, facilitator
):
    play = Play(teacher)
    play.round(VOTES | {"Iga": 3}, OWNERS)
    show_pictures(play, starter_deck.ensure(teacher))
    play.show("")
    facilitator.goto(f"/console/{play.code}/")
    board = facilitator.context.new_page()
    board.goto(f"/board/{play.code}/")
    for _ in range(3):
        board.keyboard.press("ArrowRight")
    shows(board, "discuss:reading")
    note = facilitator.locator("#discussion-note textarea")
    note.fill("Stubborn")
    note.press("ArrowLeft")
    note.press("PageUp")
    shows(board, "discuss:3")
    expect(facilitator.get_by_text("Saved", exact=True)).to_be_visible()
    expect(note).to_have_value("Stubborn")
    assert play.game.session.showing == {"view": "discuss", "number": 3}

    # The note outlasts the discussion while it is being written.
    for _ in range(2):
        note.press("PageDown")
    expect(board.locator("#stage")).to_have_attribute("data-view", "points")
    expect(facilitator.locator("body.discussing")).to_have_count(0)
    note.press("End")
    facilitator.keyboard.type(", but sunny")
    expect(note).to_have_value("Stubborn, but sunny")


def test_the_rest_of_a_sentence_presses_no_button_when_its_field_goes(teacher, facilitator):
    play = Play(teacher)
    play.round(VOTES, OWNERS)
    play.show("discuss")
    facilitator.goto(f"/console/{play.code}/")
    note = facilitator.locator("#discussion-note textarea")
    note.press("S")
    stop_clock(facilitator)
    note.press("t")
    play.show("track")
    expect(note).to_have_count(0)
    facilitator.keyboard.type("ubborn\n")
    facilitator.clock.resume()
    facilitator.get_by_role("button", name="Points", exact=True).click()
    expect(facilitator.locator("#discussion-note textarea")).to_have_value("St")
    assert (play.number, play.table.round.revealed) == (1, True)


def test_a_line_that_is_too_long_is_refused_and_stays_in_its_field(teacher, open_phone):
    play = Play(teacher)
    phone = Phone(open_phone(play.code), "Iga").page
    play.round(VOTES, OWNERS)
    phone.get_by_label("Why I chose card 2").check()
    field = phone.get_by_label("Your word or line")
    field.fill("x" * (LONGEST_LINE + 1))
    field.press("Enter")
    expect(phone.locator("#notice")).to_contain_text(f"The limit is {LONGEST_LINE}")
    expect(field).to_have_value("x" * (LONGEST_LINE + 1))
    phone.reload()
    expect(field).to_have_value("x" * (LONGEST_LINE + 1))
    expect(phone.get_by_label("Why I chose card 2")).to_be_checked()
    say(phone, "Why I chose card 2", "Shorter")
    phone.reload()
    expect(field).to_have_value("")


@pytest.mark.parametrize(("seats", "share"), [(6, 0.33), (10, 0.5), (20, 0.45)])
def test_the_cards_fill_the_board(teacher, open_board, seats, share):
    deck = starter_deck.ensure(teacher)
    play = Play(teacher, [f"Małgorzata {n}" for n in range(seats)], decks=[deck])
    play.open()
    play.clue("Saturn in Leo in the 5th house")
    show_pictures(play, deck)
    board = open_board(play.code, reduced_motion="reduce")
    pictures = board.locator(".gallery img")
    expect(pictures).to_have_count(seats)
    assert pictures.evaluate_all(SHARE) >= share
    vote_and_own(play, lambda own: 1 if own % 2 else own % seats + 1)
    catch_up(board, play)
    assert pictures.evaluate_all(SHARE) >= share


@pytest.mark.parametrize(("seats", "language"), [(12, "pl"), (20, "fa")])
def test_the_fullest_spreads_fit(teacher, open_board, seats, language):
    deck = starter_deck.ensure(teacher)
    play = Play(teacher, hard_names(seats), language=language, decks=[deck])
    play.open()
    play.clue("retrograde Mercury in Sagittarius in the 12th house")
    show_pictures(play, deck)
    vote_and_own(play, lambda own: 1 if own % 2 or own == 2 else 2)
    play.reveal()
    round_ = play.table.round
    question = ("Dokąd wędruje dusza? " * 20)[: limits.QUESTION - 1] + "!"
    set_texts(
        teacher, {language: {f"{subject_of(Clue.from_data(round_.clue))}.question": question}}
    )
    for number, person in enumerate(Person.objects.all()[:20]):
        word = f"{number} Odpowiedzialność za królestwo"[:LONGEST_WORD]
        line = ("Wędrówka dusz " * 20)[:LONGEST_LINE]
        for place, text in [(None, word), (1, line)][: 2 if number < 3 else 1]:
            Line.objects.create(round=round_, person=person, place=place, text=text, shown=True)
    board, faults = open_board(play.code, reduced_motion="reduce"), []
    stop_painting(board)
    spreads = Discussion(play.table).spreads("large")
    for spread in (*spreads[:3], *spreads[-2:]):
        play.show(str(spread.view))
        shows(board, str(spread.view))
        if spread == spreads[0]:
            expect(board.locator(".question")).to_have_text(question)
        faults += [f"{spread.view}, {fault}" for fault in faults_of(board, SCREENS[:2])]
    assert not faults, "\n".join(faults)
