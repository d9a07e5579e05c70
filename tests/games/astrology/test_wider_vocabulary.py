"""Elements, modes, lunar phases, decans and transits."""

import json
from pathlib import Path

import pytest

from games.astrology.clue import Clue
from games.astrology.parser import parse
from games.astrology.wording import in_words
from games.refusal import Refusal

LINES = (Path(__file__).parents[2] / "cases/wider-clues.jsonl").read_text("utf-8").splitlines()


def read(text):
    try:
        return parse(text).clue.to_data()
    except Refusal as refusal:
        return {"error": refusal.code}


@pytest.mark.parametrize("case", [*map(json.loads, LINES)], ids=lambda case: case["text"])
def test_a_labelled_phrase_is_read_as_labelled(case):
    assert case.items() <= (read(case["text"]) | {"text": case["text"]}).items()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Księżyc w pełni w Baranie", "Full Moon in Aries"),
        ("nów Księżyca w Raku", "New Moon in Cancer"),
        ("now w Raku", "New Moon in Cancer"),
        ("III kwadra we Lwie", "Last Quarter in Leo"),
        ("1st quarter Moon in Leo", "First Quarter in Leo"),
        ("تربیع اول ماه در اسد", "First Quarter in Leo"),
        ("Mars w ognistym Baranie", "Mars in Aries"),
        ("Mars w kardynalnym Ogniu", "Mars in a cardinal fire sign"),
        ("مریخ در برج آبی", "Mars in a water sign"),
        ("Słońce w I dekanacie Lwa w V domu", "Sun in the first decan of Leo in the 5th house"),
        ("Sun house 3 decan 2 Leo", "Sun in the second decan of Leo in the 3rd house"),
        ("خورشید در دهگان دوم اسد", "Sun in the second decan of Leo"),
        ("Saturn transiting the 4th house", "transiting Saturn in the 4th house"),
        ("ترانزیت زحل از خانه چهارم", "transiting Saturn in the 4th house"),
        ("Księżyc w kwadraturze z tranzytującym Saturnem", "Moon square transiting Saturn"),
    ],
)
def test_a_phrase_is_understood(text, words):
    assert in_words(parse(text).clue, "en") == words


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Mars now in Leo", "“now” is not in the vocabulary"),
        ("Wenus w lodzie", "“lodzie” is not in the vocabulary"),
        ("Mars w IV dekanacie Lwa", "from 1 to 3"),
        ("Mars kwadra Wenus", "“first” or “last”"),
        ("II dekanat Lwa", "at least two"),
        ("ognisty Baran", "at least two"),
        ("Mars and Venus in the second decan", "needs its sign"),
        ("Mars in the first decan of Leo and Virgo", "of one sign"),
        ("tranzyt pełni w Baranie", "Only a body"),
    ],
)
def test_a_refusal_gives_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse(text)


@pytest.mark.parametrize(
    "more", [{"decan": 4}, {"decan": "2"}, {"decan": True}, {"transiting": ["venus"]}]
)
def test_a_stored_structure_is_checked(more):
    with pytest.raises(Refusal):
        Clue.from_data({"archetypes": ["mars", "leo"], **more})


def test_a_decan_has_its_degrees():
    assert parse("Słońce w II dekanacie Lwa").clue.degrees == (10, 20)


def test_the_body_that_was_placed_stays_in_its_sign():
    clue = parse("Mars in Cancer square the Moon").clue
    assert in_words(clue, "en") == "Moon square Mars in Cancer"
