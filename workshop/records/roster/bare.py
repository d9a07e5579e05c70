"""Reads a list with no heading: perhaps a title, then names, surnames and teams."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from games.refusal import Refusal
from workshop.records.roster import words
from workshop.records.roster.table import ClassList, LeftOut, Row


def choose(table: ClassList) -> Iterator[Refusal]:
    """Choose the table's columns and people, and yield each doubt about that choice."""
    for row, is_sure in titles(table.rows):
        table.left_out[row] = LeftOut.NO_PERSON
        if not is_sure:
            yield Refusal(
                "Is “%(text)s” a title or a name? Delete that line, or put it among the others.",
                text=row.text,
            )
    table.leave_out_notes()
    columns = list(zip_longest(*(row.cells for row in table.people), fillvalue=""))
    if not (worded := [n for n, col in enumerate(columns) if any(map(words.could_be_name, col))]):
        return
    top, first = table.people[0], worded[0]
    if words.heading(top[first]) or top.known > 1 or all(map(words.is_mark, columns[first])):
        table.put_under(top)
        if not top.named:
            yield Refusal(
                "No column is headed with a word for names, such as “Name” or “Surname”. "
                "Add that heading, or paste just the names."
            )
        return
    rest = [n for n in worded[1:] if not _are_marks(columns[n])]
    # Either could be the teams: a first column that repeats, or 1, 1, 2, 2.
    numbers = [col for n, col in enumerate(columns) if n not in worded and len(set(col)) > 1]
    has_rival = any(map(repeats, [*numbers, columns[first] if rest else ()]))
    if rest and _are_teams(columns[rest[-1]]):
        table.team = rest.pop()
    table.names = [first]
    if rest and rest[0] == worded[1] and _are_surnames(columns[rest[0]], columns[first]):
        table.names.append(rest.pop(0))
    if has_rival or rest:
        yield Refusal(
            "It is not clear what each column holds. "
            "Add a first row of headings, such as “First name”, “Surname” and “Team”."
        )


def titles(rows: list[Row]) -> Iterator[tuple[Row, bool]]:
    """Yield each row above the list that may be a title, and whether it surely is one."""
    rows = [row for row in rows if not words.is_footer(row.text)]
    for at, row in enumerate(rows[:-1]):
        # "Lp., Grupa" is a heading, though not of names.
        if words.is_numbered(row.filled[0]) or 2 * row.known > len(row.filled):
            return
        below, alone = rows[at + 1 :], len(row.filled) == 1
        has_gap = below[0].line > row.line + 1
        over_table = alone and len(below) > 2 and all(len(r.filled) > 1 for r in below)
        is_one_block = len(below) > 1 and below[-1].line - below[0].line < len(below)
        set_apart = alone and has_gap and " " in row.text and is_one_block
        over_names = len(below[0].filled) == len(below[-1].filled) == 1
        is_sure = (
            not any(words.could_be_name(cell) or "@" in cell for cell in row.filled)
            or words.is_title(row.text if over_names else row.filled[0])
            or (len(below) > 1 and all(words.is_numbered(r.filled[0]) for r in below))
            or (alone and ": " in row.text and not any(":" in r.text for r in below))
            or (over_table and has_gap)
            or (set_apart and _is_phrase(row.text, [r.text for r in below]))
        )
        if not (is_sure or over_table or set_apart):
            return
        yield row, is_sure


def repeats(cells: Sequence[str]) -> bool:
    """Say whether the cells repeat throughout, as teams do. Surnames repeat only here and there."""
    counts = Counter(filter(None, cells))
    return counts.total() > 1 and len(counts) * 2 <= counts.total() + 1


def _are_teams(cells: Sequence[str]) -> bool:
    # A single word repeated beside some names is a remark, not a team. A word that comes three
    # times and one that comes once may be the surnames of a family and of a guest.
    sizes = Counter(filter(None, cells)).values()
    return repeats(cells) and len(sizes) > 1 and not (min(sizes) == 1 and max(sizes) > 2)


def _are_marks(cells: Sequence[str]) -> bool:
    is_constant = len(cells) > 2 and len(set(cells)) == 1
    return is_constant or all(map(words.is_mark, filter(None, cells)))


def _are_surnames(cells: Sequence[str], beside: Sequence[str]) -> bool:
    """A column holds surnames if it is mostly filled, seldom repeats, and follows first names."""
    surnames = list(filter(None, cells))
    return (
        len(surnames) * 2 > len(cells) >= sum(" " in words.name_in(cell) for cell in beside) * 2
        and len(set(surnames)) * 4 >= len(surnames) * 3
        and not any(map(str.isdigit, "".join(surnames)))
    )


def _is_phrase(line: str, names: list[str]) -> bool:
    """Say whether a line is long, or ends in lower case unlike the names: "Wtorkowe wieczory"."""
    ends_small = [text.split()[-1].islower() for text in (line, *names)]
    return line.count(" ") > 3 or (ends_small[0] and not any(ends_small[1:]))
