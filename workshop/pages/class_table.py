"""A class list's file as set-up shows it: its cells, with our choice ticked."""

from typing import NamedTuple

from django.utils.translation import gettext

from workshop.records.roster import words
from workshop.records.roster.table import ClassList, Row

# A gradebook goes on for hundreds of columns, and its names come early.
COLUMNS_SHOWN = 20
ROWS_SHOWN = 2000


class ShownColumn(NamedTuple):
    heading: str
    is_name: bool
    is_team: bool
    is_surname: bool


class ShownRow(NamedTuple):
    cells: list[tuple[str, str]]  # each as it is written, and as part of a name
    label: str
    reason: str  # why it is left out


class ShownSheet(NamedTuple):
    name: str
    columns: list[ShownColumn]
    rows: list[ShownRow]


def shown(tables: list[ClassList]) -> list[ShownSheet]:
    sheets, room = [], ROWS_SHOWN
    for table in tables:
        if 0 < len(table.rows) <= room:
            sheets.append(_sheet(table))
            room -= len(table.rows)
    return sheets


def _sheet(table: ClassList) -> ShownSheet:
    heading = table.heading or Row(0, ())
    filled = sorted({n for row in table.rows for n, cell in enumerate(row.cells) if cell})
    # The chosen columns come first, where a phone shows them.
    numbers = sorted(filled, key=lambda n: (n not in table.names, n != table.team))[:COLUMNS_SHOWN]
    columns = [
        ShownColumn(
            heading[n],
            is_name=n in table.names,
            is_team=n == table.team,
            is_surname=words.heading(heading[n]) is words.Column.SURNAME,
        )
        for n in numbers
    ]
    rows = [
        ShownRow(
            [(row[n], words.name_in(row[n])) for n in numbers],
            table.name_in(row) or row.text,
            # With no column of names yet, every row lacks a name.
            gettext(table.left_out[row]) if table.names and row in table.left_out else "",
        )
        for row in table.rows
    ]
    return ShownSheet(table.sheet, columns, rows)
