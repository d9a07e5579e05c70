"""A workshop from its first slide to its closing, and what is prepared for it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.board_fit import assert_fits
from tests.browser.fingers import once_free
from tests.courses.browser.test_course import press, start
from tests.courses.course import GROUP, evening, play_round, started, the_group
from tests.dixit.browser.pages import Phone
from tests.dixit.printing.pdfs import pages_of, words_of
from workshop.courses.actions import groups, plans
from workshop.decks import starter_deck
from workshop.dixit.actions import exercises, running_order
from workshop.models import Session
from workshop.models.courses import Workshop
from workshop.models.steps import Answer

WITH_PHONES, WITHOUT = ("Ala", "Bożena", "Eryk"), ("Iga", "Olek")
PROJECTORS = ((1024, 768), (1920, 1080))


class Clicker:
    """Page Down is pressed on the board's window, and the console acts on it."""

    def __init__(self, board, console):
        self.board, self.console = board, console
        self.stage = board.locator("#stage")

    def press(self, key="PageDown"):
        with self.console.expect_response(lambda answer: answer.request.method == "POST") as sent:
            self.board.keyboard.press(key)
        assert sent.value.status == 200
        sent.value.finished()
        expect(self.console.locator(".htmx-request")).to_have_count(0)

    def on_to(self, *texts, key="PageDown"):
        self.press(key)
        self.shows(*texts)

    def shows(self, *texts):
        for text in texts:
            expect(self.stage).to_contain_text(text)
        assert_fits(self.board, PROJECTORS)


def send(phone, text):
    phone.page.locator("#answer").fill(text)
    phone.tap("Send", phone.page)
    expect(phone.page.locator("#answered")).to_contain_text(text)


def note(desk, name, text, card=None):
    desk.page.get_by_label("Who said it").select_option(label=name)
    if card:
        desk.page.get_by_label("The card picked").select_option(str(card))
    desk.page.get_by_label("What was said aloud").fill(text)
    desk.tap("Note it", desk.page)
    expect(desk.page.get_by_label("What was said aloud")).to_have_value("")


def play_a_round(play, clicker, cards):
    """The votes and owners are entered as with a box. All else is Page Down."""
    clicker.press()
    table = play.table
    others = [seat.name for seat in table.seats if seat != table.narrator]
    for name in others:
        play.vote(name, 2 if name == others[-1] else 1)
    play.own(table.narrator.name, 1)
    play.own(others[0], 2)
    table.round.laid.filter(place=1).update(card=cards[table.round.number + 10])
    expect(clicker.console.locator("#prompt")).to_have_attribute("data-prompt", "ready")
    while play.number == table.round.number and play.game.showing.view != "winners":
        clicker.press()


@pytest.mark.slow
def test_a_ready_plan_by_page_down(teacher, facilitator, console, open_phone):
    cards = list(starter_deck.ensure(teacher).cards.all())
    play_round(evening(teacher, WITH_PHONES + WITHOUT), "Mars in Leo", 1, cards[:5])
    workshop, page = plans.prepare_next(the_group()), facilitator
    page.goto(f"/groups/workshops/{workshop.pk}/")
    page.get_by_label("Theme", exact=True).select_option("leo")
    expect(page.locator(".ready").first).to_contain_text("Saturn in Leo")
    press(page, "Use the beginners' plan")
    expect(page.locator("#total")).to_contain_text("120 min")
    page.get_by_label("We meet again").fill("2031-03-05")
    press(page, "Start: who came?")
    play, desk = start(page)
    board = page.context.new_page()
    board.emulate_media(reduced_motion="reduce")
    board.goto(f"/board/{play.code}/")
    ala, bozena, eryk = phones = [Phone(open_phone(play.code), name) for name in WITH_PHONES]
    clicker = Clicker(board, page)

    clicker.on_to("Leo: the heart on stage", "A fire does not ask")
    expect(page.locator("#order")).to_contain_text("5 min")
    clicker.on_to("Mars in Leo", "Which card is the Narrator's?")
    for phone, card in zip(phones, (1, 1, 2), strict=True):
        phone.tap(f"Card {card}", phone.page)
    for card in (1, 3):
        desk.tap(f"One more hand for card {card}", page)
    clicker.shows("Answers: 5")
    clicker.on_to("today: 3")

    clicker.on_to("Which word comes first")
    for phone, word in zip(phones, ("pride", "Pride!", "rubbish"), strict=True):
        send(phone, word)
    note(desk, "Iga", "gold")
    clicker.shows("Answers: 4")
    assert "pride" not in board.content().lower()
    page.get_by_text("Read them, and pick").click()
    desk.tap("pride ×2", page)
    desk.tap("gold", page)
    clicker.shows("pride×2", "gold")
    assert "rubbish" not in board.content()

    clicker.on_to("A generous heart", "Hunger for applause")
    clicker.on_to("Nemean lion")
    clicker.on_to("The cards that people chose for it")
    expect(board.locator(".gallery img")).to_have_count(5)
    clicker.on_to("A warm, steady centre")
    clicker.on_to("The cards that people chose for it", key="PageUp")
    clicker.press()
    clicker.on_to("Phaethon")

    clicker.on_to("Which card is your Leo?")
    expect(board.locator(".gallery img")).to_have_count(8)
    for phone, card in zip(phones, (3, 3, 5), strict=True):
        phone.tap(f"Card {card}", phone.page)
    send(ala, "It keeps everyone warm")
    note(desk, "Iga", "It is not ashamed", card=5)
    desk.tap("One more hand for card 7", page)
    clicker.shows("Answers: 5")
    clicker.on_to("Ala", "Bożena")
    assert "keeps everyone warm" not in board.content()
    desk.tap("Show all on the board (2)", page)
    clicker.shows("It keeps everyone warm")
    clicker.on_to("Eryk", "Iga", "It is not ashamed")
    clicker.on_to("Chosen: 1×")

    clicker.press()
    expect(eryk.page.locator("#exercise")).to_be_hidden()
    clicker.press()
    for _ in range(6):
        play_a_round(play, clicker, cards)
    assert (play.game.over, play.number) == (True, 6)

    clicker.on_to("if nobody ever applauded")
    send(bozena, "Singing in the kitchen")
    desk.tap("Show all on the board (1)", page)
    clicker.shows("Singing in the kitchen", "Bożena")
    clicker.on_to("The evening's cards", "Saturn in Leo")
    clicker.on_to("The evening's words", "gold")
    clicker.on_to("Make something small", "Wednesday 5 March")
    expect(eryk.page.locator("#exercise")).to_contain_text("Make something small")
    expect(page.locator("#go")).to_contain_text("Debrief and downloads")

    handout = " ".join(words_of(pages_of(console.get(f"/export/{play.code}/pdf/"))))
    for text in ("found by 3 of 5", "gold", "It keeps everyone warm", "Singing in the kitchen"):
        assert text in handout
    assert "rubbish" not in handout
    assert handout.index("It keeps") < handout.index("Round 1") < handout.index("Singing")


def test_a_plan_is_edited_and_its_pairs_are_swapped(teacher, facilitator):
    names = [f"Person {letter}" for letter in "ABCDEFGHIJKLMNOPQR"]
    workshop = plans.prepare_next(groups.create_group(teacher, GROUP, "\n".join(names)))
    plans.add_lines(workshop, "Sun in Lew's den")
    page = facilitator
    page.goto(f"/groups/workshops/{workshop.pk}/")
    expect(page.locator("#clues")).to_contain_text("kept as a free clue")
    page.get_by_label("Clue 1").fill("Sun in Leo")
    expect(page.locator("#clues .glyph")).to_have_count(2)
    expect(page.locator("#clues")).not_to_contain_text("kept as a free clue")

    press(page, "Your own slide")
    page.get_by_label("Heading").fill("Welcome")
    page.get_by_label("Minutes").last.fill("40")
    expect(page.locator("#total")).to_contain_text("45 min")
    page.get_by_role("link", name="Rules, decks and boxes").click()
    page.get_by_label("Boxes that you have").select_option("168")
    press(page, "Save")
    press(page, "Start: who came?")

    seats = page.locator(".teams button")
    expect(seats).to_have_count(18)
    page.get_by_label("Person R").uncheck()
    page.get_by_label("Guests").fill("Olek")
    expect(page.locator(".teams")).to_contain_text("Olek")
    expected = [name.strip() for name in seats.all_inner_texts()]
    once_free(seats.nth(0)).click()
    expect(seats.nth(0)).to_have_attribute("aria-pressed", "true")
    once_free(seats.nth(5)).click()
    expected[0], expected[5] = expected[5], expected[0]
    expect(seats).to_have_text(expected)
    play, _desk = start(page)

    room = play.game.room
    assert [name for seat in room.seats.values() for name in room.names_at(seat)] == expected
    rules = Session.objects.get().rules
    assert (rules["box"], rules["hand_size"], rules["rounds"], rules["target"]) == (168, 5, 1, None)
    expect(page.locator("#go")).to_have_text("Begin: Welcome")


def longest(length):
    return ("Wielkoduszność i odwaga " * 200)[:length].strip()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["pl", "fa"])
def test_the_longest_texts_fit_the_board(teacher, open_board, language):
    names = [f"Aleksandra Wiśniewska {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
    workshop = plans.prepare_next(groups.create_group(teacher, GROUP, "\n".join(names)))
    plans.use_ready_plan(workshop, "sagittarius", "beginners")
    Workshop.objects.update(closing_note=longest(4000), assignment=longest(4000), rules={})
    Workshop.objects.update(language=language, next_date=workshop.day)
    workshop.steps.update(heading=longest(160), text="\n".join([longest(49)] * 12), card_count=12)
    workshop.steps.get(key="opening").cards.add(starter_deck.ensure(teacher).cards.first())
    play = started(workshop)
    board = open_board(play.code, reduced_motion="reduce")

    def fits(key, page):
        running_order.go_to(play.session, key, page)
        expect(board.locator("#stage")).to_have_attribute("data-scene", re.compile(f"{key} {page}"))
        assert_fits(board, PROJECTORS)

    def answered(key, card, texts):
        fits(key, 0)
        for name, text in zip(names, texts, strict=True):
            exercises.note(play.session, key, 1, play.person(name).pk, card, text)
        Answer.objects.update(shown=True)

    for key, page in (("opening", 0), ("sign", 0), ("ruler", 1), ("closing", 0)):
        fits(key, page)
    answered("first-word", None, [f"{number} {longest(27)}" for number in range(20)])
    answered("reflection", None, [longest(160)] * 20)
    answered("choice", 12, [longest(160)] * 20)
    for key, page in (("choice", 288), ("choice", 289), ("first-word", 0), ("reflection", 4)):
        fits(key, page)
