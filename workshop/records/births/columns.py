"""Finds the columns of a class list that hold a birth, by their headings."""

import re
from collections import defaultdict
from contextlib import suppress

from games.refusal import Refusal
from workshop.charts.question import BirthQuestion
from workshop.charts.times import read_time
from workshop.charts.towns import plain
from workshop.records.roster import words
from workshop.records.roster.table import Row

Columns = dict[str, int]  # by what they hold; one column may hold several things

OF_BIRTH = re.compile(
    r"birth|\bborn\b|\b[dtp]\.?o\.?b\b|urodz|narodz|\bur\b|تولد|متولد|زادگاه|زادروز"
)
# In a heading, these say what the column holds.
HOLDS = {
    "date": r"date|birthday|\bd\.?o\.?b\b|\bwhen\b|\bdat[aey]|\bkiedy\b|urodziny|تاریخ|زادروز",
    "day": r"\bday\b|\bdzien\b|\bروز\b",
    "month": r"\bmonth\b|\bmiesiac\b|\bماه\b",
    "year": r"\byear\b|\brok\b|\bسال\b",
    "time": r"time\b(?! ?zone)|\bhour\b|\bt\.?o\.?b\b|\bgodz\w*|\bczas\b|\bpora\b|ساعت|زمان\b",
    "minute": r"\bminut\w*|\bmin\b|دقیقه",
    "half": r"\bam ?/? ?pm\b",
    "place": r"place|\bcity\b|\btown\b|location|\bwhere\b|\bp\.?o\.?b\b|\bmiejsc\w*|\bmiasto\b"
    r"|\bgdzie\b|محل|مکان|\bشهر\b|زادگاه",
    "region": r"\bstate\b|province|region|\bwoj\w*|استان",
    "country": r"country|\bkraj\b|panstwo|کشور",
    "latitude": r"\blat\b|latitude|szerokosc|عرض",
    "longitude": r"\blo?ng?\b|longitude|dlugosc|طول",
    "zone": r"(?:time ?)?zone\b|\btz\b|offset|\butc\b|\bgmt\b|strefa|منطقه",
}
# Without a word for birth, a heading may have only these beside those above.
HARMLESS = re.compile(
    r"\b(?:and|of|local|exact|i|o|w|oraz|lokaln\w+|dokladn\w+|czasowa|geogr\w*|و|دقیق|زمانی|جغرافیایی"
    r"|شمسی|میلادی)\b"
)
ABOUT_THE_DATA = re.compile(
    r"consent|agree|certain|accura|source|\bsure\b|\bname\b|mother|father|parent|zgod|zgadz|pewn"
    r"|dokladnosc|zrodlo|nazwisko|matki|ojca|رضایت|دقت|مادر|پدر"
)


def find_columns(heading: Row, rows: list[Row]) -> Columns:
    """Prefer a heading that speaks of birth: "Town" beside "Place of birth" is where they live."""
    found: dict[str, dict[bool, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, cell in enumerate(heading.cells):
        kinds, of_birth = _kinds(cell)
        if of_birth or any(row[number] for row in rows):
            for kind in kinds:
                found[kind][of_birth].append(number)
    if len(found["place"]) > 1:
        for kind in ("region", "country"):  # beside a town of residence, they are its own
            found[kind].pop(False, None)
    columns: dict[str, int] = {}
    for kind, numbers in found.items():
        for number in numbers.get(True) or numbers.get(False, []):
            if kind in columns:
                raise _two_columns(heading, columns[kind], number)
            columns[kind] = number
    if "day" in columns and not columns.keys() & {"date", "month"}:
        columns["date"] = columns.pop("day")
    if "time" not in columns:
        _ask_about_unheaded_times(heading, rows, columns)
    return columns


def _kinds(cell: str) -> tuple[list[str], bool]:
    # What is in brackets, or after a question mark, only explains how to answer.
    said = re.sub(r"\(.*?\)|\[.*?\]|[?؟].*|^\d+[.)]|\d+$", " ", plain(cell)).replace("_", " ")
    kinds = [kind for kind, pattern in HOLDS.items() if re.search(pattern, said)]
    if ABOUT_THE_DATA.search(said):
        return [], False
    if OF_BIRTH.search(said):
        if "place" in kinds:
            kinds = [kind for kind in kinds if kind not in ("region", "country")]
        if "time" in kinds:
            kinds = [kind for kind in kinds if kind not in ("minute", "zone")]
        if {"day", "month", "year"} <= set(kinds) or {"day", "time"} <= set(kinds):
            kinds = ["date", *(kind for kind in kinds if kind not in ("day", "month", "year"))]
        return kinds or ["date"], True
    rest = re.sub("|".join(HOLDS[kind] for kind in kinds), " ", HARMLESS.sub(" ", said))
    return ([] if re.search(r"[^\W\d]", rest) else kinds), False


def _ask_about_unheaded_times(heading: Row, rows: list[Row], columns: Columns) -> None:
    """Look for times under a heading that we do not know, lest they be taken for unknown."""
    for number, cell in enumerate(heading.cells):
        cells = [row[number] for row in rows if row[number]]
        is_free = number not in columns.values() and not words.heading(cell)
        if is_free and 2 * sum(map(_is_clock, cells)) > len(cells):
            raise Refusal(
                "Does the column “%(heading)s” hold the times of birth? "
                "If so, head it “Time of birth”. If not, delete it.",
                heading=cell,
            )


def _is_clock(cell: str) -> bool:
    with suppress(BirthQuestion):
        return bool(re.search(r"\d[:.]\d\d", cell) and read_time(cell))
    return False


def _two_columns(heading: Row, one: int, other: int) -> Refusal:
    return Refusal(
        "Two columns could hold the same thing: “%(one)s” and “%(other)s”. "
        "Delete or rename one of them.",
        one=heading[one],
        other=heading[other],
    )
