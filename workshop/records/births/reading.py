"""Reads a file of births. Who is on it is decided as for any class list."""

import re
from collections.abc import Iterator

from games.refusal import Refusal
from workshop.charts.birth import Written
from workshop.charts.dates import DATE, orders_in
from workshop.charts.times import CLOCK, UNKNOWN
from workshop.charts.towns import key_of, plain
from workshop.core.text import decode
from workshop.records.births import aaf
from workshop.records.births.columns import Columns, find_columns
from workshop.records.births.listed import Listed
from workshop.records.roster import words
from workshop.records.roster.reading import CODE_PAGES, LARGEST_FILE, SEPARATORS, read_tables
from workshop.records.roster.table import ClassList, LeftOut, Row, rows_of
from workshop.records.roster.workbook import OLD_OFFICE, ZIP

AROUND = f"{SEPARATORS} -–—:"
MIDNIGHT = re.compile(r"(?:0?0:00(?::00)?|12:00(?::00)? am)(?:\.0+)?z?")
Found = tuple[str, Written, str]  # a name, its birth, and why it is left out


def read_births(data: bytes, filename: str) -> list[Listed]:
    is_text = len(data) <= LARGEST_FILE and not data.startswith((ZIP, OLD_OFFICE))
    if is_text and b"#A93:" in data.replace(b"\0", b""):
        return aaf.read(decode(data, CODE_PAGES))
    tables = read_tables(data, filename)
    headed = [(table, _columns(table)) for table in tables]
    if with_dates := [each for each in headed if each[1].keys() & {"date", "year"}]:
        if with_dates[1:]:
            raise Refusal(
                "Several sheets hold births: %(sheets)s. Keep one.",
                sheets=", ".join(table.sheet for table, _ in with_dates),
            )
        found = list(_under_headings(*with_dates[0]))
    elif tables[0].heading and tables[0].heading.filled[1:]:
        found = []
    elif is_text:
        lines = decode(data, CODE_PAGES).replace('"', "").replace("\t", ";").splitlines()
        found = list(_in_lines(rows_of([line] for line in lines)))
    else:
        found = list(_in_lines(tables[0].rows))
    if not found:
        raise Refusal(
            "No births were found. Head the columns “Name”, “Date of birth”, “Time of birth” and "
            "“Place of birth”."
        )
    orders = orders_in(written.date for _, written, _ in found)
    return [Listed.read(name, text, orders)._replace(left_out=why) for name, text, why in found]


def _columns(table: ClassList) -> Columns:
    return find_columns(table.heading, table.people) if table.heading and table.names else {}


def _under_headings(table: ClassList, columns: Columns) -> Iterator[Found]:
    for doubt in table.doubts:
        if doubt.code == "which-list":
            raise doubt
    seen = set()
    width = len(table.heading.cells) if table.heading else 0
    for row in table.rows:
        name, written = table.name_in(row), _written(row, columns, width)
        why = table.left_out.get(row, "")
        if why in (LeftOut.NO_PERSON, LeftOut.NO_NAME) and not DATE.search(plain(written.date)):
            continue
        # A second answer to a form may correct the first, or be a namesake's.
        if why == LeftOut.NO_NAME or (why == LeftOut.REPEATED and (name, written) not in seen):
            why = ""
        seen.add((name, written))
        yield name, written, why


def _written(row: Row, columns: Columns, width: int) -> Written:
    cell = {kind: row[number] for kind, number in columns.items()}

    def joined(mark: str, *kinds: str) -> str:
        return mark.join(cell[kind] for kind in kinds if key_of(cell.get(kind, "")))

    date, time, place = cell.get("date", ""), cell.get("time", ""), cell.get("place", "")
    if "month" in cell and "year" in cell:
        date = date or joined(" ", "year", "month", "day")
    # The date's cell may go on to the time and the place, whatever its heading says.
    if (parts := _split(date)) and not parts[0] and (parts[1].time or parts[1].place):
        date, its_time, its_place = parts[1]
        is_shared = columns.get("time") == columns.get("date")
        if is_shared or not MIDNIGHT.fullmatch(its_time):  # a spreadsheet's date has one
            time = its_time if is_shared or not time else _both(time, its_time)
        if columns.get("place") in (None, columns.get("date")):
            place = its_place
        elif its_place:
            date = cell["date"]
    else:
        time, place = (
            "" if columns.get(kind) == columns.get("date") else text
            for kind, text in (("time", time), ("place", place))
        )
    if (
        time
        and "time" in columns
        and columns["time"] == columns.get("place") != columns.get("date")
    ):
        time, place = _time_and_place(time)
    if key_of(time) not in UNKNOWN:
        time += f":{cell['minute'].zfill(2)}" if cell.get("minute") else ""
        time += f" {cell['half']}" if cell.get("half") else ""
    # A comma in the last column, as in "Chicago, USA", makes more cells than there are headings.
    more = row.cells[width:] if columns.get("place") == width - 1 else ()
    place = ", ".join(filter(None, [place, *more, joined(", ", "region", "country")]))
    zone = cell.get("zone", "")
    is_offset = "/" not in zone
    if cell.get("latitude") and cell.get("longitude") and (zone or not place):
        north, east = (
            re.sub(r"^[-+]?\d+$", r"\g<0>.0", cell[k]) for k in ("latitude", "longitude")
        )
        place = f"{place} {north} {east} {'' if is_offset else zone}"
    if zone and is_offset and key_of(time) not in UNKNOWN:
        time += (
            f" UTC{zone}" if zone[0] in "+-" else f" UTC+{zone}" * zone[0].isdigit() or f" {zone}"
        )
    return Written(date, time, place.strip())


def _both(time: str, other: str) -> str:
    """Keep two times that differ, so that the reader asks about them."""
    return (
        time if not other or other.lstrip("0").startswith(time.lstrip("0")) else f"{time}, {other}"
    )


def _in_lines(rows: list[Row]) -> Iterator[Found]:
    """Read lines such as "Anna Nowak, 30.07.1968, 6:15, Toruń", which have no headings."""
    lines = [(row, ", ".join(row.filled)) for row in rows]
    if any(_split(line) for _, line in lines):
        for row, line in lines:
            why = LeftOut.HIDDEN if row.hidden else ""
            if parts := _split(line):
                yield words.name_in(parts[0]), parts[1], why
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
        if not (before and after) and "?" not in text:
            return text[match.start() : match.end()], before or after
    at = next(n for n, part in enumerate(parts) if any(map(str.isdigit, part)))
    return parts[at], ", ".join(parts[:at] + parts[at + 1 :])


def _folded(text: str) -> str:
    """Make the text plain letter by letter, so that a match in it can be cut from the text."""
    return "".join((plain(character) or " ")[0] for character in text)
