"""The texts that ship with the app, and the readings composed from them."""

import json
import re
import tomllib
from collections import defaultdict
from itertools import combinations, product
from pathlib import Path

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz import fuzz, process

from games.astrology import wording
from games.astrology.clue import Clue, implied
from games.astrology.parser import parse
from games.astrology.reference import dignities
from games.astrology.vocabulary import (
    ARCHETYPES,
    ASPECTS,
    BODIES,
    HOUSES,
    NODES,
    PLANETS,
    SIGNS,
    TERMS,
)
from tests.games.astrology.valid_clues import clues as any_clue
from tests.servers import run_command
from workshop.astrology.keys import clue_of, is_key, subject_of
from workshop.astrology.meanings import general_questions, meaning
from workshop.astrology.phrases import PHRASES, Phrases
from workshop.astrology.texts import Texts, our_texts
from workshop.models import Keywords

LANGUAGES = ["en", "pl", "fa"]
PLANS = Path(__file__).parents[2] / "workshop/groups/plans"
SUBJECTS = {key.removesuffix(".reading") for key in our_texts("en") if key.endswith(".reading")}
WRITTEN = sorted(SUBJECTS.difference(TERMS))
EXAMPLES_IN_THE_RULES = [
    "Mars w Byku",
    "Jowisz w XII sektorze",
    "kwadratura Saturn/Księżyc",
    "Ryby dwadasamsa Panny",
    "Słońce w fazie Byka w III sektorze",
    "koniunkcja Wenus z Neptunem w VIII sektorze",
]
ALIKE = 80  # per cent, whatever the order of the words


def meant(text, language="en"):
    with translation.override(language):
        return meaning(parse(text).clue, Texts())


def alike(texts, language):
    """The pairs that are nearly the same without the archetypes' names, in any of their cases."""
    names = {wording.name(term, language).lower() for term in BODIES + SIGNS}
    stems = "|".join(name[: max(3, len(name) - 2)] + r"\w{0,4}" for name in names)
    bare = [re.sub(rf"\b({stems}|\d+\w*)\b|[^\w\s]", "", text.lower()) for text in texts]
    scores = process.cdist(bare, bare, scorer=fuzz.token_sort_ratio, score_cutoff=ALIKE)
    return [(texts[a], texts[b]) for a, b in zip(*scores.nonzero(), strict=True) if a < b]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("field", ["reading", "question"])
def test_no_two_written_texts_are_alike(language, field):
    subjects = SUBJECTS if field == "question" else WRITTEN
    texts = [our_texts(language)[f"{subject}.{field}"] for subject in subjects]
    if field == "question":
        texts += Phrases(language).general_questions
    assert alike(texts, language) == []


def test_the_common_clues_the_examples_and_the_ready_plans_are_written():
    points = ("ascendant", "midheaven", "chiron", "lilith", *NODES)
    clues = [*map(Clue, product(PLANETS, SIGNS + HOUSES)), *map(Clue, product(points, SIGNS))]
    clues += [Clue(*each) for each in product(combinations(PLANETS, 2), (None, *ASPECTS))]
    plans = [tomllib.loads((PLANS / f"{sign}.toml").read_text("utf-8")) for sign in SIGNS]
    planned = [item["clue"] for plan in plans for item in plan["beginners"] + plan["advanced"]]
    clues += [parse(text).clue for text in EXAMPLES_IN_THE_RULES + planned]
    assert [subject_of(clue) for clue in clues if not Texts().is_written(clue)] == []


@pytest.mark.parametrize(
    "text", ["Mars R in Leo", "Mars in Leo in the 2nd", "Chiron in the 5th", "Leo dwad of Aries"]
)
def test_a_reading_with_a_composed_part_is_not_called_written(text):
    assert not Texts().is_written(parse(text).clue)


@given(any_clue(), st.sampled_from(LANGUAGES))
def test_any_clue_has_a_plain_sentence_a_reading_and_one_question(clue, language):
    with translation.override(language):
        found = meaning(clue, Texts())
    assert re.fullmatch(r"[^.{}]{20,}\.", found.plain.words)
    assert re.fullmatch(r"[^{}]{20,}", found.reading.words)
    assert re.fullmatch(r"[^?؟{}]+[?؟]", found.question.words)
    assert is_key(found.plain.key)
    assert len(found.question.key) <= Keywords._meta.get_field("term").max_length


@pytest.mark.parametrize(
    ("language", "plain"),
    [
        (
            "en",
            "The need for safety is met through roaming and wide horizons, "
            "and it shows most in home and family.",
        ),
        (
            "pl",
            "Do poczucia bezpieczeństwa potrzeba swobody i szerokich horyzontów, "
            "co widać zwłaszcza w domu i w rodzinie.",
        ),
        (
            "fa",
            "آدم برای احساس امنیت به سفر و افق‌های باز نیاز دارد، "
            "و این بیش از همه در خانه و خانواده دیده می‌شود.",
        ),
    ],
    ids=LANGUAGES,
)
def test_the_plain_sentence_says_what_how_and_where(language, plain):
    assert meant("Moon in Sagittarius in the 4th", language).plain.words == plain


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_phrase_and_a_dozen_general_questions(language):
    def fields(language):
        table = tomllib.loads((PHRASES / f"{language}.toml").read_text("utf-8"))
        return {(heading, field) for heading in table for field in table[heading]}

    assert fields(language) == fields("en")
    with translation.override(language):
        assert len(set(general_questions())) == 12


def test_a_template_with_its_names_swapped_would_be_caught():
    assert alike(["Gdzie widać Saturna w Rybach?", "A gdzie widać Księżyc w Koziorożcu?"], "pl")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_text_and_no_stray_key(language):
    texts = our_texts(language)
    assert texts.keys() == our_texts("en").keys()
    assert all(is_key(key) and isinstance(text, str) and text for key, text in texts.items())
    lore = product(TERMS, ("light", "shadow", "images", "question"))
    assert {f"{term}.{field}" for term, field in lore} <= texts.keys()
    assert {f"{term}.myth" for term in PLANETS + SIGNS} <= texts.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reading_is_two_sentences_at_most_and_a_question_asks(language):
    texts = our_texts(language)
    for subject in WRITTEN:
        assert texts[f"{subject}.reading"].count(".") <= 2, subject
        assert texts[f"{subject}.question"][-1] in "?؟", subject


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pair_and_dwad_has_a_plain_sentence_and_a_reading_of_its_own(language):
    clues = [Clue(pair) for pair in combinations(ARCHETYPES, 2) if not implied(pair)]
    clues += [Clue(signs, None, *signs) for signs in product(SIGNS, SIGNS)]
    texts, subjects = Texts(language=language), defaultdict(list)
    for clue in clues:
        plain, reading = (texts[f"{subject_of(clue)}.{field}"] for field in ("plain", "reading"))
        assert plain
        subjects[reading.words].append(subject_of(clue))
    assert [same for same in subjects.values() if len(same) > 1] == []


@pytest.mark.parametrize(
    ("clue", "parts"),
    [
        ("Leo Saturn", "saturn.leo.reading"),
        ("Saturn square Moon", "moon.saturn.hard.reading"),
        ("Saturn trine Moon", "moon.saturn.soft.reading"),
        ("Saturn conjunct Moon", "moon.saturn.reading"),
        ("Mars in Taurus in the 2nd house", "mars.taurus.reading house-2.reading"),
        ("Mars R in Leo", "mars.leo.reading retrograde.reading"),
        ("Mars R in Leo in the 12th", "mars.leo.house-12.reading retrograde.reading"),
        ("Chiron in Aries in the 4th", "chiron.aries.reading house-4.reading"),
        ("Mars in the Virgo dwad of Leo", "mars.leo.reading virgo.undertone"),
        ("Sun trine Moon in Leo", "sun.moon.soft.reading leo.reading"),
        ("transiting Sun in Leo decan 2", "sun.leo.reading decan-2.reading transit.reading"),
    ],
)
def test_a_reading_is_one_written_scene_and_a_sentence_for_each_term_left(clue, parts):
    ours = our_texts("en")
    assert meant(clue).reading.words == " ".join(ours[key] for key in parts.split())
    assert is_key(meant(clue).reading.key)


@pytest.mark.parametrize(
    ("clue", "lead", "link", "other"),
    [
        ("Chiron in the 5th", "chiron", "link", "house-5"),
        ("Venus trine Chiron", "chiron", "soft_link", "venus"),
        ("Lilith square Moon", "lilith", "hard_link", "moon"),
        ("Mars in Water", "water", "link", "mars"),
        ("Full Moon in Aries", "full-moon", "link", "aries"),
        ("Leo on the 2nd", "leo", "link", "house-2"),
    ],
)
def test_with_no_written_pair_a_terms_scene_is_linked_to_the_other(clue, lead, link, other):
    say = Phrases("en").say
    linked = say(lead, link, deed=say(other, "deed"))
    assert meant(clue).reading.words == f"{say(lead, 'scene')} {linked}"


def test_the_teacher_gets_the_other_pair_and_further_questions():
    three = meant("Mars in Taurus in the 2nd house")
    assert [other.reading.key for other in three.related] == ["mars.house-2.reading"]
    assert three.questions[0] == our_texts("en")["mars.house-2.question"]
    assert meant("Saturn square Moon").questions[0] == our_texts("en")["square.question"]


@pytest.mark.parametrize("subject", ["", "sun", "leo.sun", "sun.sun", "retrograde.sun.leo", "a.b"])
def test_a_subject_has_only_one_spelling(subject):
    assert clue_of(subject) is None


def test_dignities_are_named():
    assert [str(each) for each in meant("Saturn in Leo").dignities] == ["Saturn in Leo: detriment"]
    assert [each.name for each in meant("Merkury w Rybach", "pl").dignities] == [
        "wygnanie",
        "upadek",
    ]
    assert meant("Saturn square Moon in Aries").dignities == []
    assert {sign: found for sign in SIGNS if (found := dignities("mars", sign))} == {
        "aries": ["domicile"],
        "taurus": ["detriment"],
        "cancer": ["fall"],
        "libra": ["detriment"],
        "scorpio": ["domicile"],
        "capricorn": ["exaltation"],
    }


@pytest.mark.slow
def test_the_command_adds_the_meaning_and_needs_no_data(tmp_path):
    flags = ("--meaning", "--language", "fa", "--json")
    done = run_command(tmp_path / "data", "clue", "Saturn we Lwie", "Mars w ogrodzie", *flags)
    read, refused = map(json.loads, done.stdout.splitlines())
    assert read["reading"] == our_texts("fa")["saturn.leo.reading"]
    assert read["question"] == our_texts("fa")["saturn.leo.question"]
    assert read["plain"] == meant("Saturn in Leo", "fa").plain.words
    assert (read["written"], read["decan"], read["transiting"]) == (True, None, [])
    assert refused.keys() == {"error", "message"}
    assert not (tmp_path / "data").exists()
