"""A sheet of cells, with a choice of the columns and rows that hold people."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

from games.refusal import Refusal, gettext_noop
from workshop.core.names import flat
from workshop.records.roster import words
from workshop.records.roster.cells import LONGEST_CELL

MOST_ROWS = 1000
MOST_COLUMNS = 200


class LeftOut(StrEnum):
    NO_PERSON = gettext_noop("not a person")
    OTHER_LIST = gettext_noop("in another list")
    NO_NAME = gettext_noop("no name")
    HIDDEN = gettext_noop("hidden in the spreadsheet")
    WITHDRAWN = gettext_noop("withdrawn or not attending")
    TEACHER = gettext_noop("a teacher")
    REPEATED = gettext_noop("listed above")


@dataclass(frozen=True)
class Entry:
    name: str
    team: str = ""


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    hidden: bool = False

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)[:100]

    @property
    def is_note(self) -> bool:
        return len(self.filled) == 1 and words.is_note(self.text)

    @cached_property
    def named(self) -> dict[int, bool]:
        """Map each cell that is a heading for names, by column, to whether it is for surnames."""
        kinds = enumerate(map(words.heading, self.cells))
        return {n: kind is words.Column.SURNAME for n, kind in kinds if kind in words.NAMING}

    @cached_property
    def known(self) -> int:
        """Count the row's known headings, less those of attendance, which would favour a log."""
        return sum(words.heading(cell) not in (None, *words.ATTENDANCE) for cell in self.cells)

    @property
    def titles_others(self) -> bool:
        """Say whether the row heads people outside the class: "Waiting list", "Teacher, Email"."""
        is_title = len(self.filled) == 1 or self.known > 0
        return is_title and words.means_others(self.filled[0])

    def is_detail(self, column: int) -> bool:
        """Say whether the row has a label where a name would be, as "Room, 4" does."""
        is_label = words.is_title(self[column]) or bool(words.heading(self[column]))
        return len(self.filled) > 1 and is_label and not words.is_nobody(self[column])

    @property
    def cited(self) -> dict[str, Any]:
        return {"line": self.line, "text": self.text}

    def has_other_email(self, other: "Row") -> bool:
        ours, theirs = (set(words.EMAIL.findall(" ".join(r.cells).lower())) for r in (self, other))
        return bool(ours and theirs) and ours.isdisjoint(theirs)


@dataclass
class ClassList:
    rows: list[Row]  # those under the heading
    heading: Row | None = None
    names: list[int] = field(default_factory=list)  # the columns that together make a name
    team: int | None = None
    left_out: dict[Row, LeftOut] = field(default_factory=dict)
    doubts: list[Refusal] = field(default_factory=list)  # why it should not be taken unseen
    sheet: str = ""

    @property
    def people(self) -> list[Row]:
        return [row for row in self.rows if row not in self.left_out]

    def put_under(self, heading: Row) -> list[Row]:
        """Make a row the heading, and return the rows above it, which leave the table."""
        at = self.rows.index(heading)
        above, self.heading, self.rows = self.rows[:at], heading, self.rows[at + 1 :]
        return above

    def leave_out(self, reason: LeftOut, applies: Callable[[Row], bool]) -> None:
        self.left_out |= dict.fromkeys(filter(applies, self.people), reason)

    def leave_out_notes(self) -> None:
        """Leave out notes such as "Teacher: Ewa Lis", if the table is wide enough to tell them."""
        rows = [self.heading] if self.heading and self.heading.filled[1:] else self.people
        if 2 * sum(len(row.filled) > 1 for row in rows) > len(rows):
            self.leave_out(LeftOut.NO_PERSON, lambda row: row.is_note)

    def name_in(self, row: Row) -> str:
        return words.name_in(" ".join(words.NUMBERING.sub("", row[n]) for n in self.names))

    @property
    def entries(self) -> list[Entry]:
        people = self.people
        # Lwy, "lwy" and "LWY." are one team, under its first spelling.
        spellings = {words.team_key(row[self.team]): row[self.team] for row in reversed(people)}
        if len(spellings) == 1:
            spellings = {}  # One team of everybody is the name of the class.
        spellings[""] = ""
        return [
            Entry(self.name_in(row), spellings.get(words.team_key(row[self.team]), ""))
            for row in people
        ]

    @property
    def passed_over(self) -> list[tuple[str, str]]:
        """List who is left out, and why. A row with no letters in it is not listed."""
        rows = (row for row in self.rows if row in self.left_out)
        found = ((self.name_in(row) or row.text, self.left_out[row]) for row in rows)
        return [(who, why) for who, why in dict.fromkeys(found) if any(map(str.isalpha, who))]

    def certain_entries(self) -> list[Entry]:
        if self.doubts:
            raise self.doubts[0]
        return self.entries


def rows_of(lines: Iterable[Sequence[str]], hidden: Iterable[int] = ()) -> list[Row]:
    """Make a row of each line that is not empty. Lines count from 1."""
    hidden, rows = set(hidden), []
    for line, cells in enumerate(lines, 1):
        tidied = tuple(flat(cell[:LONGEST_CELL]) for cell in cells[:MOST_COLUMNS])
        if any(tidied):
            rows.append(Row(line, tidied, line in hidden))
        if len(rows) > MOST_ROWS or any(cells[MOST_COLUMNS:]):
            raise too_long()
    return rows


def too_long() -> Refusal:
    return Refusal("This is too long for a class list. Keep just the people who are playing.")
