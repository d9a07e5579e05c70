"""A list's numbers and bullets are no part of its items, wherever it is pasted."""

import pytest

from games.astrology.parser import structure_of
from tests.as_typed.cases import of_kind, text_of
from tests.records.helpers import read_roster
from tests.records.test_roster import saved, workbook
from workshop.courses.actions import plans
from workshop.courses.actions.groups import create_group
from workshop.records.births import read_births
from workshop.records.roster import Entry, read_pasted

THREE = ["Anna Nowak", "Piotr Lis", "Ewa Sowa"]
CLUES = ["Mars w Byku", "Wenus w Raku", "Słońce w Lwie"]
COUNTED = [
    *("1. 2. 3.", "1) 2) 3)", "(1) (2) (3)", "[1] [2] [3]", "1- 2- 3-", "1.) 2.) 3.)", "1/ 2/ 3/"),
    *("10. 11. 12.", "1.1. 1.2. 1.3.", "#1 #2 #3", "① ② ③", "1️⃣ 2️⃣ 3️⃣", "۱- ۲- ۳-", "۱ـ ۲ـ ۳ـ"),
    *("a) b) c)", "A) B) C)", "(a) (b) (c)", "a. b. c.", "A. B. C.", "الف) ب) پ)", "الف- ب- ج-"),
    *("I. II. III.", "i. ii. iii.", "(i) (ii) (iii)", "\u200f1. \u200f2. \u200f3.", "1 2 3"),
]
BULLETS = [*"-–—*+•·●○◦▪■►➢✓→§\uf0b7\uf0a7🔹", "✔️", "- [ ]"]
MARKS = [marks.split() for marks in COUNTED] + [[bullet] * 3 for bullet in BULLETS]
STYLES = [[mark + gap for mark in marks] for marks in MARKS for gap in (" ", "\t")]
STYLES += [["1.", "2.", "3."], ["1)", "2)", "3)"], ["•"] * 3, ["-"] * 3, ["1 - ", "2 - ", "3 - "]]
STYLES += [["o\t"] * 3, ["•\t", "\to\t", "\t\t\uf0a7\t"], ["1.\xa0\xa0 ", "a.\xa0 ", "  i.\xa0 "]]
styles = pytest.mark.parametrize("style", STYLES, ids=lambda style: ascii(style[1]))


def listed(style, items):
    return "\n".join(mark + item for mark, item in zip(style, items, strict=True))


@pytest.fixture
def planned(teacher):
    def paste(text):
        workshop = plans.prepare_next(create_group(teacher, "Toruń"))
        plans.add_lines(workshop, text)
        return [(each.clue_text, each.clue) for each in workshop.clues.all()]

    return paste


@pytest.mark.parametrize(("file", "expected"), of_kind("plan"))
def test_a_labelled_plan(planned, file, expected):
    assert [clue for _, clue in planned(text_of(file))] == list(map(structure_of, expected))


@styles
def test_in_a_plan(planned, style):
    assert planned(listed(style, CLUES)) == [(clue, structure_of(clue)) for clue in CLUES]


@styles
def test_in_a_class_list(style):
    text = listed(style, THREE)
    assert read_pasted(text) == read_roster(text.encode(), "a.txt") == list(map(Entry, THREE))


@styles
@pytest.mark.parametrize("separator", [", ", "\t"])
def test_in_a_list_of_births(style, separator):
    lines = [separator.join([name, "30.07.1968", "6:15", "Toruń"]) for name in THREE]
    births = read_births(listed(style, lines).encode(), "a.txt")
    assert births == read_births("\n".join(lines).encode(), "a.txt")
    assert [birth.name for birth in births] == THREE


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("5. dom w Lwie", "5th house in Leo"),
        ("5 dom w Lwie", "5th house in Leo"),
        ("V dom w Lwie", "5th house in Leo"),
        ("V. dom w Lwie", "5th house in Leo"),
        ("12-ty dom w Lwie", "12th house in Leo"),
        ("2. 5. dom w Lwie", "5th house in Leo"),
        ("1) 5 dom w Lwie", "5th house in Leo"),
        ("1. House 5 in Leo", "5th house in Leo"),
        ("5\t12°30' Leo", "5th house in Leo"),
        ("1. i 7. dom", "1st house and 7th house"),
        ("3. dekan Lwa i Mars", "third decan of Leo and Mars"),
        ("• ♂ ♉", "Mars in Taurus"),
        ("1. ☉ □ ☽", "Sun square Moon"),
        ("C. Mars w Byku", "Mars in Taurus"),
    ],
)
def test_a_number_that_is_part_of_a_clue_stays(planned, line, meant):
    assert planned(line)[0][1] == structure_of(meant) is not None


@pytest.mark.parametrize(
    ("line", "clue"),
    [
        ("1. A king without a crown", "A king without a crown"),
        ("\uf0b7\tKról bez korony", "Król bez korony"),
        ("7. Mars", "Mars"),
        *((clue, clue) for clue in ("7 grzechów", "A. Mickiewicz", "o miłości", "1984", "e-mail")),
    ],
)
def test_a_free_clue_loses_only_its_mark(planned, line, clue):
    assert planned(line) == [(clue, None)]


def test_an_empty_item_is_no_clue(planned):
    assert [text for text, _ in planned("1. Mars w Byku\n2.\n•\t")] == ["Mars w Byku"]


@pytest.mark.parametrize(
    "names",
    [
        ["A. Nowak", "B. Lis", "C. Sowa"],
        ["J. Maria Nowak", "I. Lis", "V. Sowa"],
        ["s. Maria Kot", "o. Jan Góra"],
        ["م. کریمی", "ب. احمدی", "و. رضایی"],
        ["O Yeong", "Li Wei", "Vi", "D'Arcy", "E-Jay", "Xi"],
    ],
)
def test_initials_and_short_names_are_no_marks(names):
    assert read_pasted("\n".join(names)) == list(map(Entry, names))


@pytest.mark.parametrize("above", ["Name", "Uczestnicy:", "Archetypy Zodiaku"])
@pytest.mark.parametrize("style", [["·\t"] * 3, ["a)\t", "b)\t", "c)\t"], ["1.\t", "2.\t", "3.\t"]])
def test_under_a_heading_or_a_title(above, style):
    assert read_pasted(f"{above}\n{listed(style, THREE)}") == list(map(Entry, THREE))


@pytest.mark.parametrize("style", [["·\t"] * 2, ["1. ", "2. "], ["a) ", "b) "]])
def test_before_teams(style):
    teams = read_pasted(listed(style, ["Lwy: Iga, Jan", "Raki: Ala, Ola"]))
    assert [entry.team for entry in teams] == ["Lwy", "Lwy", "Raki", "Raki"]


@pytest.mark.parametrize("marks", ["a) b) c)", "· · ·", "I. II. III."])
def test_in_a_column_of_their_own(marks):
    rows = [[mark, *name.split()] for mark, name in zip(marks.split(), THREE, strict=True)]
    assert read_pasted("\n".join(map("\t".join, rows))) == list(map(Entry, THREE))
    assert read_roster(saved(workbook(A=rows)), "a.xlsx") == list(map(Entry, THREE))
