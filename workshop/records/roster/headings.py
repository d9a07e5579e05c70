"""Which row heads the class, in a sheet that may hold details and other lists too."""

from itertools import takewhile

from workshop.records.roster import words
from workshop.records.roster.table import Row
from workshop.records.roster.words import NAMING


def lists_in(rows: list[Row]) -> dict[Row, list[Row]]:
    """Each list's heading with the rows under it. The class comes first."""
    found = {row: at for at, row in enumerate(rows) if _heads_names(row, rows[at + 1 : at + 9])}
    if not found:
        return {}
    plain = [row for row, at in found.items() if _is_plain(row, rows[at - 1] if at else None)]
    under = {
        h: list(takewhile(lambda r: r not in plain, rows[at + 1 :])) for h, at in found.items()
    }
    # A table of one person is the teacher's, or the host's.
    several = {h for h in found if len(names_under(h, under[h])) > 1}
    best = max(found, key=lambda h: (h in several, weight(h)))
    # The class may go on in the same columns: on further pages, or in a report's other parts.
    parts = [
        h
        for h in found
        if named(h) == named(best)
        if h.cells == best.cells
        or len(h.filled) == len(best.filled) == 1
        or (h in several and (h.line > best.line or weight(h)[0] > 1))
    ]
    others = {h: under[h] for h in plain if h not in parts}
    return {parts[0]: [row for h in parts for row in under[h]]} | others


def names_under(heading: Row, rows: list[Row]) -> set[str]:
    """Lone cells under a wider first row are left out, as they may be the next list's titles."""
    cells = (row[min(named(heading))] for row in rows if row.filled[1:] or not rows[0].filled[1:])
    return {cell for cell in cells if words.could_be_name(cell) and not words.is_note(cell)}


def named(row: Row) -> set[int]:
    """The columns that it heads with a word for names."""
    return {n for n, cell in enumerate(row.cells) if words.heading(cell) in NAMING}


def weight(row: Row) -> tuple[int, int]:
    """How many of its cells are known headings, and how many are filled."""
    return sum(bool(words.heading(cell)) for cell in row.cells), len(row.filled)


def _heads_names(row: Row, below: list[Row]) -> bool:
    # In a meeting's summary "Participants" heads a number, and among roles "Student" heads a role.
    for n in named(row):
        cell = next((r[n] for r in below if r[n] and not words.is_title(r[n])), "")
        if words.could_be_name(cell) and not words.heading(cell) and not words.is_mark(cell):
            return True
    return False


def _is_plain(row: Row, above: Row | None) -> bool:
    """Whether it is mostly known headings, at the top or under a gap or a title."""
    known, filled = weight(row)
    return 2 * known > filled and (not above or above.line < row.line - 1 or len(above.filled) == 1)
