import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from games.astrology.clue import Clue
from games.astrology.parser import parse
from games.astrology.vocabulary import TERMS
from tests.browser.accessibility import assert_accessible
from tests.dixit.browser.pages import Console, Phone
from tests.dixit.play import Play
from workshop.astrology.actions import set_texts
from workshop.astrology.views import ONE_LINE, ONE_SHEET
from workshop.dixit.actions import rounds

# As typed, as a Polish board says it, and as it is tapped.
EXAMPLES = [
    ("Mars w Byku", "Mars w Byku", "Mars, Taurus"),
    ("Jowisz w XII sektorze", "Jowisz w XII sektorze", "Jupiter, 12th house"),
    ("kwadratura Saturn/Księżyc", "kwadratura Saturna z Księżycem", "square, Saturn, Moon"),
    ("Ryby dwadasamsa Panny", "Ryby dwadasamsa Panny", "Pisces, dwad, Virgo"),
    (
        "Słońce w fazie Byka w III sektorze",
        "Słońce w Byku w III sektorze",
        "Sun, Taurus, 3rd house",
    ),
    (
        "koniunkcja Wenus z Neptunem w VIII sektorze",
        "koniunkcja Wenus z Neptunem w VIII sektorze",
        "conjunction, Venus, Neptune, 8th house",
    ),
]


def text_box(page):
    return page.get_by_role("textbox", name="Clue", exact=True)


def key(page, name):
    return page.locator(".clue-picker").get_by_role("button", name=name, exact=True)


@pytest.fixture
def play(teacher):
    play = Play(teacher)
    play.open()
    return play


@pytest.fixture
def console(facilitator, play):
    return Console(facilitator, play.code)


@pytest.mark.parametrize(
    ("typed", "worded", "glyphs"),
    [
        ("pełnia w Baranie", "Full Moon in Aries", 2),
        ("tranzyt Saturna przez II dekanat Lwa", "transiting Saturn in the second decan of Leo", 4),
    ],
)
def test_a_clue_of_the_wider_vocabulary_reaches_the_board(
    console, facilitator, open_board, play, typed, worded, glyphs
):
    board = open_board(play.code)
    text_box(facilitator).fill(typed)
    expect(facilitator.locator(".clue-piece .glyph")).to_have_count(glyphs)
    facilitator.keyboard.press("Enter")
    expect(board.locator(".clue-words")).to_have_text(worded)
    expect(board.locator(".clue-glyphs .glyph")).to_have_count(glyphs)


@pytest.mark.parametrize("by", ["typing", "tapping"])
def test_the_six_examples_reach_the_board(facilitator, open_board, teacher, by):
    play = Play(teacher, language="pl", archetypes=3)
    console, board = Console(facilitator, play.code), open_board(play.code)
    for typed, worded, taps in EXAMPLES:
        play.open()
        console.asks("clue")
        if by == "typing":
            text_box(facilitator).fill(typed)
        else:
            for name in taps.split(", "):
                key(facilitator, name).click()
        facilitator.keyboard.press("Enter")

        expect(board.locator(".clue-words")).to_have_text(worded)
        assert Clue.from_data(play.table.round.clue) == parse(typed).clue
        console.asks("vote")
        rounds.set_void(play.session, play.number, True)


def test_a_clue_is_completed_corrected_and_swapped(console, play):
    page, box = console.page, text_box(console.page)
    box.press_sequentially("pis")
    expect(page.locator(".clue-completion")).to_have_text([re.compile("Pisces")])
    box.press("Tab")
    box.press_sequentially("dwad Virgp")
    expect(box).to_have_value("Pisces dwad Virgp")
    expect(page.locator(".clue-typo")).to_have_text("“Virgp” is read as “Virgo”.")
    expect(page.locator(".clue-said")).to_contain_text("15°–17.5° Pisces")
    assert_accessible(page)

    page.get_by_role("button", name="Swap the signs").click()
    expect(box).to_have_value("Pisces dwad of Virgo")
    page.locator(".clue-piece", has_text="Pisces").click()
    key(page, "Leo").click()
    expect(box).to_have_value("Leo dwad of Virgo")
    expect(key(page, "Leo")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_a_refusal_and_an_update_lose_nothing_and_the_text_can_be_kept(console, play, open_board):
    page, box = console.page, text_box(console.page)
    box.fill("Wenus w lodówce")
    box.press("Enter")
    expect(page.locator("#notice")).to_contain_text("“lodówce” is not in the vocabulary.")
    rounds.choose_narrator(play.session, 1, play.person("Eryk").pk)
    expect(page.locator("#status")).to_contain_text("Eryk")
    expect(box).to_have_value("Wenus w lodówce")
    expect(box).to_be_focused()

    page.get_by_label("Keep as a free clue").check()
    console.tap("Show the clue")
    expect(open_board(play.code).locator(".clue-words")).to_have_text("Wenus w lodówce")
    assert play.table.round.clue is None


def test_an_earlier_rounds_clue_is_corrected_in_one_tap(facilitator, teacher):
    play = Play(teacher)
    play.round({"Bożena": 1, "Eryk": 1, "Iga": 1}, {"Ala": 1}, clue="mars w byku")
    play.open()
    console = Console(facilitator, play.code, "?round=1")
    facilitator.get_by_title("Correct the clue").click()
    expect(text_box(facilitator)).to_have_value("mars w byku")
    key(facilitator, "Leo").click()
    console.tap("Save the clue")
    expect(facilitator.locator("#status .clue-words")).to_have_text("Mars in Leo")
    assert [bool(round_.clue) for round_ in play.session.rounds.all()] == [True, False]


def test_a_form_drawn_again_keeps_the_field_in_use(console):
    text_box(console.page).fill("Mars w")
    console.page.evaluate("""() => {
        const form = document.querySelector(".clue-form");
        form.outerHTML = form.outerHTML;
    }""")
    expect(text_box(console.page)).to_have_value("Mars w")


def test_a_narrator_on_a_small_phone_taps_a_clue_and_all_read_it_in_their_language(
    play, open_phone
):
    page = open_phone(play.code, viewport={"width": 320, "height": 640})
    Phone(page, "Ala")
    page.get_by_role("button", name="Glyphs").tap()
    page.get_by_role("button", name="Suggest a clue").tap()
    expect(page.locator(".clue-said strong")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert_accessible(page)

    text_box(page).fill("")
    key(page, "Jupiter").tap()
    key(page, "Leo").tap()
    page.get_by_role("button", name="Show the clue").tap()
    for locale, words in (("pl", "Jowisz we Lwie"), ("fa", "مشتری در برج اسد")):
        expect(open_phone(play.code, locale=locale).locator(".clue-words")).to_have_text(words)


def test_a_degree_is_shown_and_one_tap_mends_a_reading(facilitator, console):
    text_box(facilitator).fill("Venus in 9 Libra")
    expect(facilitator.locator(".clue-degree")).to_have_text("9°")
    facilitator.get_by_role("button", name="I meant 9th house").click()
    expect(text_box(facilitator)).to_have_value("Venus in Libra in the 9th house")

    text_box(facilitator).fill("Księżyc Haliny we Lwie")
    expect(facilitator.locator(".clue-unknown")).to_have_text("Haliny")
    facilitator.get_by_role("button", name="Use “Moon in Leo”").click()
    expect(text_box(facilitator)).to_have_value("Moon in Leo")


def test_the_board_gives_the_meaning_only_after_the_reveal(play, open_board, teacher):
    set_texts(teacher, {"en": {"mars": "iron"}})
    play.clue("Mars w Byku")
    play.show("discuss")
    board = open_board(play.code)
    expect(board.locator(".clue-words")).to_have_text("Mars in Taurus")
    expect(board.locator(".talk")).to_have_count(0)

    play.vote("Eryk", 1)
    play.own("Ala", 1)
    play.vote("Iga", 1)
    play.vote("Bożena", 1)
    play.reveal()
    play.show("discuss:reading")
    expect(board.locator(".reading")).to_contain_text("Mars: iron")


@pytest.mark.parametrize("language", ["pl", "en", "fa"])
def test_the_crib_is_one_sheet_however_long_the_keywords(devices, teacher, language):
    page = devices.open("/reference/", teacher=teacher, locale=language)
    assert_accessible(page)
    for length in (0, ONE_LINE, ONE_SHEET):
        set_texts(teacher, {language: dict.fromkeys(TERMS, ("wonder, home, " * 9)[:length])})
        page.reload()
        for paper in ("A4", "Letter"):
            assert len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == 1, (length, paper)
