"""Reads a file of births. Who is on it is decided as for any class list."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta

from games.refusal import Refusal
from workshop.charts.birth import Written
from workshop.charts.dates import DATE, Order, order_named_in, orders_in
from workshop.charts.times import CLOCK, UNKNOWN
from workshop.charts.towns import key_of, plain
from workshop.core.list_marks import MARK, unmarked
from workshop.core.text import decode
from workshop.records.births import aaf
from workshop.records.births.columns import Columns, find_columns
from workshop.records.births.listed import ListedBirth
from workshop.records.roster import words
from workshop.records.roster.reading import (
    CODE_PAGES,
    LARGEST_FILE,
    SEPARATORS,
    letters_in_doubt,
    lines_of,
    read_tables,
)
from workshop.records.roster.table import ClassList, LeftOut, Row, rows_of
from workshop.records.roster.workbook import OLD_OFFICE, ZIP

AROUND = f"{SEPARATORS} -–—:"
MIDNIGHT = re.compile(r"(?:0?0:00(?::00)?|12:00(?::00)? am)(?:\.0+)?z?")
UNIVERSAL = re.compile(r"[(\[](?:UTC?|GMT)[)\]]")  # as in the heading "Time (UTC)"
NUMBER_IN_A_CELL = re.compile(rf"^(?:{MARK.pattern}|[\d.]+)[{SEPARATORS}]")
SERIAL = re.compile(r"[0-9]{5}(?:[.,][0-9]+)?")
DAY_ZERO = datetime(1899, 12, 30)
Found = tuple[str, Written, str]  # a name, its birth, and why it is left out


def read_births(data: bytes, filename: str) -> list[ListedBirth]:
    is_text = len(data) <= LARGEST_FILE and not data.startswith((ZIP, OLD_OFFICE))
    if is_text and b"#A93:" in data.replace(b"\0", b""):
        return _with_sound_letters(aaf.read(decode(data, CODE_PAGES)))
    tables = read_tables(data, filename)
    orders: set[Order] = set()
    headed = [(table, _columns(table)) for table in tables]
    if with_dates := [each for each in headed if each[1].keys() & {"date", "year"}]:
        if with_dates[1:]:
            raise Refusal(
                "Several sheets hold births: %(sheets)s. Keep one.",
                sheets=", ".join(table.sheet for table, _ in with_dates),
            )
        table, columns = with_dates[0]
        found = list(_under_headings(table, columns))
        orders = order_named_in(table.heading[columns.get("date")] if table.heading else "")
    elif tables[0].heading and tables[0].heading.filled[1:]:
        found = []
    elif is_text:
        lines = lines_of(decode(data, CODE_PAGES).replace('"', ""))
        items = (unmarked(line).replace("\t", ";") for line in lines)
        found = list(_in_lines(rows_of([item] for item in items)))
    else:
        found = list(_in_lines(tables[0].rows))
    if not found:
        raise Refusal(
            "No births were found. Head the columns “Name”, “Date of birth”, “Time of birth” and "
            "“Place of birth”."
        )
    orders |= orders_in(written.date for _, written, _ in found)
    people = [ListedBirth.read(n, text, orders)._replace(left_out=why) for n, text, why in found]
    return _with_sound_letters(people) if is_text else people


def _with_sound_letters(people: list[ListedBirth]) -> list[ListedBirth]:
    for doubt in letters_in_doubt(text for p in people for text in (p.name, p.written.place)):
        raise doubt
    return people


def _columns(table: ClassList) -> Columns:
    return find_columns(table.heading, table.people) if table.heading and table.names else {}


def _under_headings(table: ClassList, columns: Columns) -> Iterator[Found]:
    for doubt in table.doubts:
        if doubt.code == "which-list":
            raise doubt
    dates = [row[columns.get("date")] for row in table.people]
    # One "30768" is a slip, but a column of such numbers is of dates that have lost their format.
    are_serial = any(dates) and all(SERIAL.fullmatch(date) for date in dates if date)
    seen = set()
    heading = table.heading or Row(0, ())
    width, is_universal = len(heading.cells), UNIVERSAL.search(heading[columns.get("time")])
    for row in table.rows:
        cells = {kind: row[number] for kind, number in columns.items()}
        cells |= {"zone": "UTC"} if is_universal else {}
        if are_serial and SERIAL.fullmatch(serial := cells["date"].replace(",", ".")):
            cells["date"] = f"{DAY_ZERO + timedelta(minutes=round(float(serial) * 1440))}"
        # A comma in the last column, as in "Chicago, USA", makes more cells than headings.
        if columns.get("place") == width - 1 != columns.get("date"):
            cells["place"] = ", ".join(filter(None, row.cells[width - 1 :]))
        name, written = table.name_in(row), _written(cells, columns)
        why = table.left_out.get(row, "")
        if why in (LeftOut.NO_PERSON, LeftOut.NO_NAME) and not DATE.search(plain(written.date)):
            continue
        # A second answer to a form may correct the first, or be a namesake's.
        if why == LeftOut.NO_NAME or (why == LeftOut.REPEATED and (name, written) not in seen):
            why = ""
        seen.add((name, written))
        yield name, written, why


def _written(cells: dict[str, str], columns: Columns) -> Written:
    """Gather a birth from its cells, of which one may hold several parts, or several one part."""
    date, time, place = (cells.get(part, "") for part in Written._fields)
    if "month" in cells and "year" in cells:
        date = date or " ".join(cells.get(part, "") for part in ("year", "month", "day")).strip()
    if columns.get("time") == columns.get("date"):
        time = ""
    if columns.get("place") == columns.get("date"):
        place = ""
    elif time and columns["time"] == columns.get("place"):
        time, place = _time_and_place(time)
    date, time, place = _with_rest_of_date(Written(date, time, place), columns)
    if key_of(time) not in UNKNOWN:
        time += f":{cells['minute'].zfill(2)}" if cells.get("minute") else ""
        time = " ".join(filter(None, [time, cells.get("half"), _offset(cells.get("zone", ""))]))
    return Written(date, time, _whole_place(place, cells))


def _with_rest_of_date(written: Written, columns: Columns) -> Written:
    """Take a time and a place from the date's cell, which may hold them whatever its heading."""
    before, whole = _split(written.date) or ("", Written())
    if before or not (whole.time or whole.place) or (whole.place and written.place):
        return written
    time = written.time
    # A spreadsheet gives any date a time of midnight.
    if columns.get("time") == columns.get("date") or not MIDNIGHT.fullmatch(whole.time.lower()):
        is_same = whole.time.lstrip("0").startswith(time.lstrip("0"))
        time = whole.time if is_same else ", ".join(filter(None, [time, whole.time]))
    return Written(whole.date, time, whole.place or written.place)


def _offset(zone: str) -> str:
    """Word a zone's cell as part of the time, unless it names a zone such as Europe/Warsaw."""
    if not zone or "/" in zone:
        return ""
    return f"UTC+{zone}" if zone[0].isdigit() else f"UTC{zone}" if zone[0] in "+-" else zone


def _whole_place(town: str, cells: dict[str, str]) -> str:
    name = ", ".join(filter(None, [town, cells.get("region"), cells.get("country")]))
    north, east, zone = (cells.get(kind, "") for kind in ("latitude", "longitude", "zone"))
    if not (north and east and (zone or not town)):
        return name
    coordinates = (re.sub(r"^[-+]?\d+$", r"\g<0>.0", each) for each in (north, east))
    return " ".join([name, *coordinates, zone if "/" in zone else ""]).strip()


def _in_lines(rows: list[Row]) -> Iterator[Found]:
    """Read lines such as "Anna Nowak, 30.07.1968, 6:15, Toruń", which have no headings."""
    lines = [(row, ", ".join(row.filled)) for row in rows]
    if any(_split(line) for _, line in lines):
        for row, line in lines:
            why = LeftOut.HIDDEN if row.hidden else ""
            if parts := _split(line):
                yield words.name_in(NUMBER_IN_A_CELL.sub("", parts[0])), parts[1], why
            elif words.could_be_name(line) and not (row is rows[0] or line.endswith(":")):
                name, *rest = re.split(f"[{SEPARATORS}]", words.NUMBERING.sub("", line), maxsplit=1)
                yield name, Written("".join(rest).strip()), why


def _split(text: str) -> tuple[str, Written] | None:
    """Split a text into what comes before its date, and the birth."""
    folded = _folded(text)
    if not (match := DATE.search(folded)):
        return None
    before = re.sub(r"\b(?:ur\.?|born|متولد)$", "", text[: match.start()].strip(AROUND))
    after = re.sub(r"^T(?=\d)", "", text[match.end() :])
    return before.strip(AROUND), Written(text[slice(*match.span())], *_time_and_place(after))


def _time_and_place(text: str) -> tuple[str, str]:
    """Take the time from before or after the place. Any other figure makes the time a question."""
    parts = [part.strip() for part in re.split(f"[{SEPARATORS}]", text) if part.strip()]
    if not any(map(str.isdigit, text)):
        return "", ", ".join(p for p in parts if key_of(p) not in UNKNOWN).strip(AROUND)
    text = ", ".join(parts)
    if match := CLOCK.search(_folded(text)):
        before, after = text[: match.start()].strip(AROUND), text[match.end() :].strip(AROUND)
        if not (before and after) and "?" not in plain(text):
            return text[match.start() : match.end()], before or after
    at = next(n for n, part in enumerate(parts) if any(map(str.isdigit, part)))
    return parts[at], ", ".join(parts[:at] + parts[at + 1 :])


def _folded(text: str) -> str:
    """Make the text plain letter by letter, so that a match in it can be cut from the text."""
    return "".join((plain(character) or " ")[0] for character in text)
