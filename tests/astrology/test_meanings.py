"""The texts that ship with the app, and the readings composed from them."""

import json
import re
import tomllib
from collections import defaultdict
from itertools import combinations, permutations, product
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
from games.astrology.sky import sky_note
from games.astrology.vocabulary import (
    ARCHETYPES,
    ASPECTS,
    BODIES,
    DECANS,
    HOUSES,
    NODES,
    PLANETS,
    QUALITIES,
    SIGNS,
    TERMS,
)
from tests.games.astrology.valid_clues import clues as any_clue
from tests.servers import run_command
from workshop.astrology.keys import clue_of, is_key, subject_of
from workshop.astrology.meanings import general_questions, meaning
from workshop.astrology.texts import Texts, our_texts
from workshop.models import Keywords

LANGUAGES = ["en", "pl", "fa"]
PLANS = Path(__file__).parents[2] / "workshop/groups/plans"
SUBJECTS = {key.removesuffix(".reading") for key in our_texts("en") if key.endswith(".reading")}
ASIDES = {f"{term}.{tone}" for term in SIGNS for tone in ("soft", "hard")}
WRITTEN = sorted(SUBJECTS.difference(TERMS, ASIDES))
EXAMPLES_IN_THE_RULES = [
    "Mars w Byku",
    "Jowisz w XII sektorze",
    "kwadratura Saturn/Księżyc",
    "Ryby dwadasamsa Panny",
    "Słońce w fazie Byka w III sektorze",
    "koniunkcja Wenus z Neptunem w VIII sektorze",
]
ALIKE = 80  # per cent, whatever the order of the words
SUSPECT = 35  # per cent of the words; readings that are alike share over half


def meant(text, language="en"):
    with translation.override(language):
        return meaning(parse(text).clue, Texts())


def alike(texts, language, suspect=0):
    """The pairs that are nearly the same without the archetypes' names, in any of their cases."""
    names = {wording.name(term, language).lower() for term in BODIES + SIGNS}
    stems = "|".join(name[: max(3, len(name) - 2)] + r"\w{0,4}" for name in names)
    bare = [re.sub(rf"\b({stems}|\d+\w*)\b|[^\w\s]", "", text.lower()) for text in texts]
    words = [sorted(text.split()) for text in bare]
    # Comparing words is ten times as fast as comparing letters, so it picks the suspects.
    starts = [[word[:4] for word in text] for text in words]
    scores = process.cdist(starts, starts, scorer=fuzz.ratio, score_cutoff=suspect, dtype="uint8")
    return [
        (texts[a], texts[b])
        for a, b in zip(*scores.nonzero(), strict=True)
        if a < b and fuzz.ratio(" ".join(words[a]), " ".join(words[b])) >= ALIKE
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("field", ["reading", "question"])
def test_no_two_written_texts_are_alike(language, field):
    subjects = {*WRITTEN, *TERMS} if field == "question" else WRITTEN
    texts = list(filter(None, (our_texts(language).get(f"{each}.{field}") for each in subjects)))
    if field == "question":
        with translation.override(language):
            texts += general_questions()
    assert alike(texts, language, SUSPECT if field == "reading" else 0) == []


def test_the_common_clues_the_examples_and_the_ready_plans_are_written():
    points = ("ascendant", "midheaven", "chiron", "lilith", *NODES)
    clues = [*map(Clue, product(PLANETS, SIGNS + HOUSES)), *map(Clue, product(points, SIGNS))]
    clues += [each for each in map(Clue, product(BODIES, SIGNS, HOUSES)) if not sky_note(each)]
    clues += [Clue(three) for kind in (BODIES, SIGNS, HOUSES) for three in combinations(kind, 3)]
    clues += [Clue(*each) for each in product(combinations(PLANETS, 2), (None, *ASPECTS))]
    clues += [Clue(pair, decan=decan) for pair in product(BODIES, SIGNS) for decan in (1, 2, 3)]
    clues += [Clue(each, None, *each[1:]) for each in product(BODIES + HOUSES, SIGNS, SIGNS)]
    placed = product(permutations(BODIES, 2), SIGNS + HOUSES, ("conjunction", "sextile", "square"))
    aspects = [Clue((*pair, place), aspect) for pair, place, aspect in placed]
    clues += [each for each in aspects if not sky_note(each)]
    plans = [tomllib.loads((PLANS / f"{sign}.toml").read_text("utf-8")) for sign in SIGNS]
    planned = [item["clue"] for plan in plans for item in plan["beginners"] + plan["advanced"]]
    clues += [parse(text).clue for text in EXAMPLES_IN_THE_RULES + planned]
    assert [subject_of(clue) for clue in clues if not Texts().is_written(clue)] == []


@pytest.mark.parametrize(
    "text",
    ["Mars R in Leo in the 2nd", "Full Moon in Aries in the 3rd", "Mars Leo Virgo"],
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
            "and it shows in home and family.",
        ),
        (
            "pl",
            "Do poczucia bezpieczeństwa potrzeba swobody i szerokich horyzontów, "
            "co widać zwłaszcza w domu i w rodzinie.",
        ),
        (
            "fa",
            "آدم برای احساس امنیت به سفر و افق‌های باز نیاز دارد؛ "
            "این موضوع بیشتر در خانه و خانواده دیده می‌شود.",
        ),
    ],
    ids=LANGUAGES,
)
def test_the_plain_sentence_says_what_how_and_where(language, plain):
    assert meant("Moon in Sagittarius in the 4th", language).plain.words == plain


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_a_dozen_general_questions(language):
    with translation.override(language):
        assert len(set(general_questions())) == 12


def test_a_template_with_its_names_swapped_would_be_caught():
    assert alike(["Gdzie widać Saturna w Rybach?", "A gdzie widać Księżyc w Koziorożcu?"], "pl")


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_text_and_no_stray_key(language):
    texts = our_texts(language)
    assert texts.keys() == our_texts("en").keys()
    assert all(isinstance(text, str) and text for text in texts.values())
    tailed = (*ARCHETYPES, *DECANS, "retrograde", "transit")
    fixed = {
        *(f"{each}.{field}" for each in WRITTEN for field in ("plain", "reading")),
        *(f"{each}.reading" for each in ASIDES),
        *(f"{each}.tail" for each in tailed),
        *(f"{each}.hard.tail" for each in SIGNS + QUALITIES),
        *(f"{each}.undertone_tail" for each in (*SIGNS, "dwad")),
        *(f"general-{number}.question" for number in range(1, 13)),
    }
    assert {key for key in texts if not is_key(key)} <= fixed <= texts.keys()
    assert all(clue_of(re.sub(r"\.(soft|hard)$", "", each)) for each in WRITTEN)
    lore = product(TERMS, ("light", "shadow", "images", "question"))
    assert {f"{term}.{field}" for term, field in lore} <= texts.keys()
    assert {f"{term}.myth" for term in PLANETS + SIGNS} <= texts.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_reading_is_two_sentences_at_most_and_a_question_asks(language):
    texts = our_texts(language)
    for subject in WRITTEN:
        assert texts[f"{subject}.reading"].count(".") <= 2, subject
        assert re.fullmatch(r"[^.]+\.", texts[f"{subject}.plain"]), subject
    questions = [text for key, text in texts.items() if key.endswith(".question") and is_key(key)]
    assert all(text[-1] in "?؟" for text in questions)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pair_and_dwad_has_a_plain_sentence_and_a_written_reading_of_its_own(language):
    clues = [Clue(pair) for pair in combinations(ARCHETYPES, 2) if not implied(pair)]
    clues += [Clue(signs, None, *signs) for signs in product(SIGNS, SIGNS)]
    texts, subjects = Texts(language=language), defaultdict(list)
    for clue in clues:
        plain, reading = (texts[f"{subject_of(clue)}.{field}"] for field in ("plain", "reading"))
        assert plain
        assert texts.is_written(clue), clue
        subjects[reading.words].append(subject_of(clue))
    assert [same for same in subjects.values() if len(same) > 1] == []


@pytest.mark.parametrize(
    ("clue", "subject"),
    [
        ("Leo Saturn", "saturn.leo"),
        ("Saturn square Moon", "moon.saturn.hard"),
        ("Saturn trine Moon", "moon.saturn.soft"),
        ("Saturn conjunct Moon", "moon.saturn"),
        ("Lilith square Moon", "moon.lilith.hard"),
        ("transiting Saturn in the 4th", "saturn.transit.house-4"),
        ("transiting Pluto square Moon", "moon.pluto.transit.hard"),
        ("transiting Moon conjunct Pluto", "moon.transit.pluto"),
        ("Mars R in Leo", "mars.retrograde.leo"),
        ("Mars in Taurus in the 2nd house", "mars.taurus.house-2"),
        ("Lilith in Taurus in the 2nd house", "lilith.taurus.house-2"),
        ("Mars conjunct Sun and Moon", "sun.moon.mars"),
        ("Pluto square Mars in the 4th", "mars.pluto.house-4.hard"),
        ("Lilith square Mars in the 4th", "mars.lilith.house-4.hard"),
        ("Moon trine Sun in Leo", "sun.moon.leo.soft"),
        ("Mars and Venus in Leo", "venus.mars.leo"),
        ("Mars R square Pluto", "mars.retrograde.pluto.hard"),
        ("transiting Saturn in Aries", "saturn.transit.aries"),
        ("transiting Pluto square Lilith", "pluto.transit.lilith.hard"),
        ("Sun in Leo decan 2", "sun.leo.decan-2"),
        ("Mars in the Virgo dwad of Leo", "mars.leo.virgo.dwad"),
    ],
)
def test_a_clue_takes_the_reading_that_is_written_for_it(clue, subject):
    assert meant(clue).reading.words == our_texts("en")[f"{subject}.reading"]
    assert meant(clue).plain.words == our_texts("en")[f"{subject}.plain"]


@pytest.mark.parametrize(
    ("clue", "subject", "tail", "aside"),
    [
        ("Mars R trine Lilith", "mars.lilith.soft", "retrograde.tail", "retrograde.reading"),
        ("Mars R in Leo in the 12th", "mars.leo.house-12", "retrograde.tail", "retrograde.reading"),
        (
            "Full Moon in the Leo dwad of Leo",
            "full-moon.leo",
            "dwad.undertone_tail",
            "dwad.undertone",
        ),
        ("Mercury trine Sun in Leo", "sun.mercury.soft", "leo.tail", "leo.soft.reading"),
        ("Mercury square Sun in Leo", "sun.mercury.hard", "leo.hard.tail", "leo.hard.reading"),
        ("transiting Mars conjunct Sun in Leo", "sun.mars.transit", "leo.tail", "leo.reading"),
        (
            "Full Moon in the Leo dwad of Aries",
            "full-moon.aries",
            "leo.undertone_tail",
            "leo.undertone",
        ),
        ("transiting Chiron square Sun", "sun.chiron.hard", "transit.tail", "transit.reading"),
        ("Full Moon in Aries in the 3rd", "full-moon.aries", "house-3.tail", "house-3.reading"),
        ("Sun square Moon and Mars", "sun.moon.hard", "mars.tail", "mars.reading"),
    ],
)
def test_a_longer_clue_adds_a_tail_and_an_aside_for_the_term_left_over(clue, subject, tail, aside):
    ours, found = our_texts("en"), meant(clue)
    assert found.plain.words == f"{ours[f'{subject}.plain'][:-1]}{ours[tail]}."
    assert found.reading.words == f"{ours[f'{subject}.reading']} {ours[aside]}"
    assert is_key(found.reading.key)


def test_a_decan_that_is_left_over_is_in_the_plain_sentence_and_adds_no_aside():
    ours, found = our_texts("en"), meant("Sun in Leo decan 2 in the 5th")
    assert found.plain.words.endswith(f"{ours['decan-2.tail']}.")
    assert found.reading.words == ours["sun.leo.house-5.reading"]


@pytest.mark.parametrize(
    ("clue", "asked"),
    [
        ("Mars in Taurus in the 2nd house", "mars.taurus"),
        ("transiting Saturn in the 4th", "saturn.house-4"),
        ("Venus trine Chiron", "chiron"),
        ("Mars in Water", "water"),
        ("Leo dwad of Aries", "aries"),
    ],
)
def test_the_question_is_the_leading_pairs_or_else_its_rarer_terms(clue, asked):
    assert meant(clue).question.words == our_texts("en")[f"{asked}.question"]


def test_a_written_plain_sentence_serves_each_aspect_of_its_tone_and_a_transit_stays_one():
    written = our_texts("en")["moon.pluto.transit.hard.plain"]
    assert meant("transiting Pluto square Moon").plain.words == written
    assert meant("Moon opposite transiting Pluto").plain.words == written
    longer = meant("transiting Pluto square Moon in the 4th").plain.words
    assert longer == f"{written[:-1]}{our_texts('en')['house-4.tail']}."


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
