import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.astrology.editing import Editor
from games.astrology.languages import LANGUAGES
from games.astrology.languages.grammar import Style
from games.astrology.parser import parse
from games.astrology.wording import glyph_ids
from tests.games.astrology.valid_clues import clues

POLISH = Editor(LANGUAGES["pl"], Style(), most=2)


def tapped(*terms, text="", editor=POLISH):
    for term in terms:
        text = editor.pick(text, term)
    return text


@given(clues(), st.sampled_from(list(LANGUAGES.values())))
def test_tapping_a_clues_glyphs_in_order_makes_that_clue(clue, language):
    editor, text = Editor(language, Style(), most=3), ""
    for term in glyph_ids(clue):
        text = editor.pick(text, term)
    assert parse(text).clue == clue


@pytest.mark.parametrize(
    ("terms", "text"),
    [
        ("taurus mars", "Mars w Byku"),
        ("square saturn moon", "kwadratura Saturna z Księżycem"),
        ("saturn moon square", "kwadratura Saturna z Księżycem"),
        ("dwad pisces virgo", "Ryby dwadasamsa Panny"),
        ("pisces virgo dwad", "Ryby dwadasamsa Panny"),
        ("sun taurus house-3", "Słońce w Byku w III sektorze"),
        ("mars taurus leo", "Mars we Lwie"),
        ("mars venus square trine", "trygon Marsa z Wenus"),
        ("mars taurus taurus", "Mars"),
        ("mars taurus mars", "Byku"),
        ("mars retrograde taurus retrograde", "Mars w Byku"),
        ("mars fire water", "Mars w żywiole Wody"),
        ("sun leo decan-1 decan-2", "Słońce w II dekanacie Lwa"),
        ("saturn transit house-4", "tranzyt Saturna w IV sektorze"),
    ],
)
def test_a_tap_adds_replaces_or_takes_back(terms, text):
    assert tapped(*terms.split()) == text


def test_a_tap_finishes_a_half_typed_word():
    assert tapped("aquarius", text="Księżyc w wo") == "Księżyc w Wodniku"


def test_a_tap_keeps_a_word_that_is_not_understood():
    assert tapped("house-5", text="Wenus w lodówce") == "Wenus w lodówce, V sektor"


@pytest.mark.parametrize(
    ("text", "word", "term", "mended"),
    [
        ("Wenus w lodówce", "lodówce", "libra", "Wenus w Wadze"),
        ("Mars w dwunastm domu", "dwunastm", "house-12", "Mars w XII sektorze"),
        ("Mars + Wenus", "Mars", "pluto", "Pluton + Wenus"),
        ("Mars + Wenus", "Mars", "retrograde", "Mars w retrogradacji + Wenus"),
        ("Mars w Byku", "Byku", "house-2", "Mars w II sektorze"),
    ],
)
def test_a_chosen_piece_is_replaced(text, word, term, mended):
    assert POLISH.pick(text, term, at=text.index(word)) == mended


def test_a_piece_is_removed_with_its_preposition():
    assert POLISH.remove("Wenus w lodówce w V domu", at=8) == "Wenus w V sektorze"


def test_swapping_exchanges_host_and_sub_sign_and_leaves_other_clues_alone():
    assert POLISH.swap("Ryby dwadasamsa Panny") == "Panna dwadasamsa Ryb"
    assert POLISH.swap("mars w byku") == "mars w byku"


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("ksi", ["Księżyc"]),
        ("Księżyc w bli", ["Księżyc w Bliźniętach"]),
        ("Słońce w fazie by", ["Słońce w fazie Byka"]),
        ("trygon Wenus z nep", ["trygon Wenus z Neptunem"]),
        ("węzeł p", ["Węzeł Północny", "Węzeł Południowy"]),
        ("Mars w XII se", ["Mars w XII sektorze"]),
        ("Mars in sagit", ["Mars in Sagittarius"]),
        ("peł", ["pełnia"]),
        ("Mars w żywiole og", ["Mars w żywiole Ognia"]),
        ("Słońce w II dek", ["Słońce w II dekanacie"]),
        ("Mars w", []),
        ("Mars w Byku", []),
        ("Mars w lodó", []),
    ],
)
def test_completions_come_in_the_right_case(text, offered):
    assert [completion.text for completion in POLISH.completions(text)] == offered


@pytest.mark.parametrize(
    ("text", "after"),
    [
        ("Wenus w 9 Wagi", "Wenus w Wadze w IX sektorze"),
        ("Sun 14 Leo 11", "Słońce we Lwie w XI sektorze"),
        ("Wenus 9° Wagi", "Wenus 9° Wagi"),
        ("Wenus 19 Wagi", "Wenus 19 Wagi"),
        ("Sun 14 Leo 11′", "Sun 14 Leo 11′"),
    ],
)
def test_a_tap_makes_a_house_only_of_a_number_that_could_be_one(text, after):
    assert POLISH.as_house(text) == after


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Księżyc Haliny we Lwie", "Księżyc we Lwie"),
        ("gloomy Saturn square poor Moon", "kwadratura Saturna z Księżycem"),
        ("Mars 45° Leo", "Mars we Lwie"),
    ],
)
def test_a_tap_keeps_the_clue_that_is_left_without_unknown_words(text, rest):
    assert POLISH.rest(text) == rest


@pytest.mark.parametrize(
    "text", ["Mars w znaku Jowisza", "Mars w Byku", "Mars Haliny w Byku w II domu"]
)
def test_nothing_is_offered_when_the_rest_is_no_other_clue_of_this_game(text):
    assert POLISH.clue_in_rest(text) is None
