"""A list with a heading: which row that is, and which columns it names."""

from collections.abc import Iterator

from games.refusal import Refusal
from workshop.records.roster import words
from workshop.records.roster.table import Reason, Row, Table
from workshop.records.roster.words import NAMING, Column

FEWEST = 3  # a shorter list is of the teachers, or the host


def lists_in(rows: list[Row]) -> dict[Row, list[Row]]:
    """Each heading with the rows under it. The likeliest to be the class comes first."""
    lists: dict[Row, list[Row]] = {}
    heading = None
    for at, row in enumerate(rows):
        has_title = len(rows[at - 1].filled) == 1 and not words.is_footer(rows[at - 1].text)
        is_apart = rows[at - 1].line + 1 < row.line or has_title or len(row.filled) == 1
        is_as_full = not heading or row.weight > heading.weight or row.text == heading.text
        if (is_apart or is_as_full) and any(_heads_names(n, rows, at) for n in row.named):
            heading = next((h for h in lists if _continues(h, row, has_title=has_title)), row)
            lists.setdefault(heading, [])
        elif heading:
            lists[heading].append(row)
    return _class_first(lists) if lists else {}


def _class_first(lists: dict[Row, list[Row]]) -> dict[Row, list[Row]]:
    """The class is under the fullest heading, and under others with names in the same columns."""
    *_, last = lists
    long = [h for h, rows in lists.items() if len(_names(h, rows, past_gaps=h is last)) >= FEWEST]
    best = max(long or lists, key=lambda heading: heading.weight)
    # "Name, Zodiac course" and the like, in a block of details.
    details = [h for h in long if h.line < best.line and 2 * h.known <= len(lists[h][-1].filled)]
    parts = [h for h in long if h.named == best.named and h not in details] or [best]
    others = {h: rows for h, rows in lists.items() if h not in parts + details}
    return {parts[0]: [row for h in parts for row in lists[h]]} | others


def choose(table: Table, lists: dict[Row, list[Row]]) -> Iterator[Refusal]:
    """Ticks the table, and yields its doubts."""
    (heading, under), *others = lists.items()
    above = table.put_under(heading)
    follows_names = len(above) > 1 and above[-1].line + 1 == heading.line
    if follows_names and heading.known == 1 and not any(words.is_title(r.text) for r in above):
        yield Refusal(
            "Line %(line)s (“%(text)s”) looks like a heading, but there are names above it. "
            "Move it to the top, or delete it.",
            **heading.cited,
        )
    ours = _names(heading, under, past_gaps=True)
    for other, rows in others:
        if len(_names(other, rows) - ours) >= FEWEST:
            yield Refusal(
                "Line %(line)s (“%(text)s”) heads another list of names. "
                "Keep one list, or put both under one heading.",
                **other.cited,
            )
    yield from _choose_columns(table, heading)
    table.leave_out_notes()
    table.leave_out(Reason.NO_PERSON, lambda row: _is_caption(row, table, heading))
    table.leave_out(Reason.OTHER_LIST, lambda row: row not in under)
    for row in table.people:  # An unquoted "Nowak, Anna" would lose Anna, or make her a team.
        is_wider = any(row.cells[len(heading.cells) :])
        if is_wider and (table.team is not None or " " not in table.name_in(row)):
            yield Refusal(
                "Line %(line)s (“%(text)s”) has more columns than the heading. "
                "Remove the extra comma or semicolon, or give the column a heading.",
                **row.cited,
            )


def _choose_columns(table: Table, heading: Row) -> Iterator[Refusal]:
    def headed(*kinds: Column) -> list[int]:
        """The columns of the first of these kinds that holds anything."""
        for kind in kinds:
            holds = words.could_be_name if kind in NAMING else bool
            columns = (n for n, cell in enumerate(heading.cells) if words.heading(cell) is kind)
            if found := [n for n in columns if any(holds(row[n]) for row in table.rows)]:
                return found
        return []

    surnames, teams = headed(Column.SURNAME), headed(Column.TEAM, Column.GROUP)
    names = headed(Column.FIRST, Column.NAME) if surnames else headed(*NAMING)
    table.names, table.team = names[:1] + surnames[:1], next(iter(teams), None)
    if names and surnames and all(r[names[0]].endswith(f" {r[surnames[0]]}") for r in table.rows):
        table.names.pop()
    for one, other, *_ in (alike for alike in (names, surnames, teams) if len(alike) > 1):
        yield Refusal(
            "Two columns could hold the same thing: “%(one)s” and “%(other)s”. "
            "Delete or rename one of them.",
            one=heading[one],
            other=heading[other],
        )


def _heads_names(column: int, rows: list[Row], at: int) -> bool:
    # In a meeting's summary "Participants" heads a number, and beside a name "Student" is a role.
    near = rows[max(0, at - 8) : at + 9]
    if column and rows[at].known == 1 and len({r[0] for r in near if words.is_mark(r[column])}) > 1:
        return False
    cells = (r[column] for r in rows[at + 1 : at + 9])
    cell = next((cell for cell in cells if cell and not words.is_note(cell)), "")
    return words.could_be_name(cell) and not words.heading(cell)


def _continues(one: Row, other: Row, *, has_title: bool = True) -> bool:
    """Its other headings must be the same, or with no title between them, just as many."""
    rest = set(range(len(one.cells + other.cells))) - one.named
    return one.named == other.named and (
        all(one[n].casefold() == other[n].casefold() for n in rest)
        or (not has_title and one.known == other.known > 1)
    )


def _names(heading: Row, rows: list[Row], *, past_gaps: bool = False) -> set[str]:
    """What follows a gap may be the titles or details of the next list."""
    rows = [row for at, row in enumerate(rows) if past_gaps or row.line == rows[0].line + at]
    return set(filter(words.could_be_name, (r[min(heading.named)] for r in rows if not r.is_note)))


def _is_caption(row: Row, table: Table, heading: Row) -> bool:
    """A heading, or a lone cell: the heading's second row, or the next heading's title."""
    if len(row.filled) > 1 or row.named:
        return row.named >= set(table.names)
    after, *rest = table.rows[table.rows.index(row) + 1 :] or [Row(0, ())]
    if row.line == heading.line + 1 and " " not in row.text and len(table.names) > 1:
        return len(rest) > 1 and all(len(r.filled) > 2 for r in (after, *rest))
    tops_other = after.line == row.line + 1 and after.known > 1 and not _continues(heading, after)
    return bool(after.named) and (row.is_note or tops_other)
