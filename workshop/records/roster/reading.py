"""Reads a file or pasted text into tables of people."""

import csv
import io
import re
from collections.abc import Iterable
from pathlib import PurePath

from games.refusal import Refusal
from workshop.core.list_marks import MARK, unmarked, with_plain_marks
from workshop.core.names import visible
from workshop.core.text import decode
from workshop.records.roster import bare, choice, headed, words, workbook
from workshop.records.roster.cells import LONGEST_CELL
from workshop.records.roster.table import ClassList, Entry, Row, rows_of, too_long

LARGEST_FILE = 2_000_000
LONGEST_TEXT = 200_000
# Not ISO 8859-2: lists in Windows-1250, which Polish Excel writes, would be mistaken for it.
CODE_PAGES = ("cp1250", "cp1252", "cp1256")
# In order of trust: a comma may well be part of a name, and a tab never is.
SEPARATORS = "\t;؛|,،"
# PDF, RTF, PNG, JPEG, web pages and JSON.
OTHER_FILES = re.compile(rb"%PDF|\{\\rtf|\x89PNG|\xff\xd8\xff|(?:\xef\xbb\xbf)?\s*(?:<|\{|\[\s*\{)")
MARK_AND_TAB = re.compile(rf"^(?=\S+ *\t[^\t]+$|- \[.\]\t[^\t]+$){MARK.pattern}(?<=\s)")
TEAM_LINE = re.compile(r"([^:,;\t]+):\s*([^:\t]*[^\W\d][^:\t]*)")
AND = re.compile(r"(?:^| )(?:i|oraz|and|&|و) ")


def read_tables(data: bytes, filename: str) -> list[ClassList]:
    """Return a table for each sheet, the likeliest first. The name only tells CSV from text."""
    if len(data) > LARGEST_FILE:
        raise Refusal("This file is too large for a class list. The limit is 2 MB.")
    if OTHER_FILES.match(data):
        raise workbook.other_kind()
    if not data.startswith((workbook.ZIP, workbook.OLD_OFFICE)):
        typed = PurePath(filename).suffix.lower() not in (".csv", ".tsv")
        table = read_text(decode(data, CODE_PAGES), typed=typed)
        table.doubts[:0] = letters_in_doubt(f"{e.name} {e.team}".strip() for e in table.entries)
        return [table]
    tables = [choice.choose(rows, name) for name, rows in workbook.read_sheets(data).items()]
    lists = [table for table in tables if table.heading and table.entries] or tables
    if len(lists) > 1:
        which = Refusal(
            "Several sheets could be the class list: %(sheets)s. Keep one, or paste its names.",
            sheets=", ".join(table.sheet for table in lists[:10]),
        )
        lists[0].doubts.insert(0, which)
    return lists + [table for table in tables if table not in lists] or [choice.choose([])]


def letters_in_doubt(names: Iterable[str]) -> list[Refusal]:
    """Doubt a text file's code page if a name has a symbol in place of a letter, as in "B±k"."""
    return [
        Refusal(
            "A letter of “%(name)s” may have been misread. "
            "Save the file as UTF-8 or as a spreadsheet.",
            "wrong-letter",
            name=name[:60],
        )
        for name in filter(words.WRONG_LETTER.search, names)
    ][:1]


def lines_of(text: str) -> list[str]:
    """Split a text into lines. The tab after a word processor's bullet separates no cells."""
    lines = with_plain_marks(visible(text).splitlines())
    tabbed = [line.strip() for line in lines if "\t" in line.strip()]
    if tabbed and all(MARK_AND_TAB.match(line) for line in tabbed):
        return [MARK_AND_TAB.sub("• ", line.strip()) for line in lines]
    return lines


def read_pasted(text: str) -> list[Entry]:
    return read_text(text).certain_entries()


def as_text(entries: Iterable[Entry]) -> str:
    """Write the list as text that a person can edit, and that `read_pasted` reads back."""
    entries = list(entries)
    if not any(entry.team or set(entry.name) & set(SEPARATORS + ':"') for entry in entries):
        return "\n".join(entry.name for entry in entries)
    text = io.StringIO()
    rows = [("Name", "Team"), *((entry.name, entry.team) for entry in entries)]
    csv.writer(text, delimiter=";", lineterminator="\n").writerows(rows)
    return text.getvalue().rstrip("\n")


def read_text(text: str, *, typed: bool = True) -> ClassList:
    """Read a name a line, names between commas, "Team: Iga, Józef", or a spreadsheet's cells."""
    if text.lstrip()[:11].upper() == "BEGIN:VCARD":
        raise Refusal("This is a contacts file (vCard). Export it as CSV, or paste the names.")
    if len(text) > LONGEST_TEXT:
        raise too_long()
    lines, separators = lines_of(text), SEPARATORS
    if lines and (declared := re.fullmatch(r'"?sep=([^\w\s"]|\t)"?\W*', lines[0], re.IGNORECASE)):
        separators, lines[0] = declared[1], ""
    if teams := _team_lines(lines):
        return _listed(teams)
    splits = {mark: _split(lines, mark) for mark in [m for m in separators if m in text] or ","}
    separator = max(splits, key=lambda mark: _fit(splits[mark]))
    table = choice.choose(rows := splits[separator])
    if table.heading:
        return table
    body = rows[sum(is_sure for _, is_sure in bare.titles(rows)) :]
    cells = [cell for row in body for cell in row.filled]
    widths = {len(row.filled) for row in body}
    if any(row.known for row in body) or not all(map(words.could_be_name, cells)):
        return table
    if len(body) == 1:
        return _listed(_names(",".join(cells)))
    if widths <= {1} or not typed or separator == "\t":
        return table
    if len(body) > 2 and bare.repeats([row[max(widths) - 1] for row in body]):
        return table
    if max(widths) > 3 or (max(widths) == 3 and len(widths) > 1):
        return _listed(_names(",".join(cells)))
    how_many = Refusal(
        "Is “%(text)s” one person or several? Put each person on a line of their own, with no "
        "comma, or add a first row of headings, such as “First name, Surname”.",
        text=next(row.text for row in body if len(row.filled) > 1),
    )
    table.doubts.insert(0, how_many)
    return table


def _split(lines: list[str], separator: str) -> list[Row]:
    text = io.StringIO("\n".join(lines))
    try:
        return rows_of(csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        # A stray quotation mark must not swallow the lines after it.
        return rows_of([c.strip().strip('"') for c in line.split(separator)] for line in lines)


def _fit(rows: list[Row]) -> tuple[int, int]:
    fits = ((heading.known, len(heading.filled)) for heading in headed.lists_in(rows))
    return max(fits, default=(0, sum(len(row.cells) > 1 for row in rows)))


def _listed(people: list[tuple[str, str]]) -> ClassList:
    return ClassList(rows_of(people), names=[0], team=1)


def _names(run: str, team: str = "") -> list[tuple[str, str]]:
    """Split a run of names. A last "and" is a comma, but "Ala i Ola, Jan i Ewa" is two pairs."""
    parts = [part for part in re.split(f"[{SEPARATORS}]", run) if part.strip()]
    if parts and not any(map(AND.search, parts[:-1])):
        parts[-1:] = AND.split(parts[-1])
    return [(part, team) for part in parts if words.could_be_name(part[:LONGEST_CELL])]


def _team_lines(lines: list[str]) -> list[tuple[str, str]]:
    """Read lines such as "Lwy: Iga, Józef", perhaps under a title and among lone players."""
    written = [line.strip() for line in lines if line.strip()]
    if not written or any(len(line) > 2000 for line in written):
        return []
    if words.is_title(written[0]) and not TEAM_LINE.fullmatch(written[0]):
        del written[0]
    seats = []
    for line in written:
        if match := TEAM_LINE.fullmatch(line):
            # "Players: Ala, Bożena" names no team.
            is_team = len(written) > 1 and words.heading(match[1]) not in words.NAMING
            seats.append(_names(match[2], unmarked(match[1]) if is_team else ""))
        elif set(line) & set(SEPARATORS + ":") or words.heading(line) or words.is_title(line):
            return []
        else:
            seats.append([(line, "")] * words.could_be_name(line))
    # "1: Ala" is no team.
    return [member for seat in seats for member in seat] if any(s[1:] for s in seats) else []
