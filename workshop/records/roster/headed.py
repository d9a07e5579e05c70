"""A list with a heading: which row that is, and which columns it names."""

from collections.abc import Iterator

from games.refusal import Refusal
from workshop.records.roster import words
from workshop.records.roster.table import Reason, Row, Table
from workshop.records.roster.words import NAMING, Column

FEWEST = 3  # a shorter list is of the teachers, or the host
LABEL_AND_VALUE = (1, 2)  # the weight of "Name, Zodiac course" in a block of details
FULL = (3, 3)  # no greater weight counts, so that a report's first part wins over its later ones


def lists_in(rows: list[Row]) -> dict[Row, list[Row]]:
    """Each heading with the rows under it. The likeliest to be the class comes first."""
    lists: dict[Row, list[Row]] = {}
    heading = None
    for at, row in enumerate(rows):
        above = rows[at - 1]
        is_apart = above.line + 1 < row.line or 1 in (len(above.filled), len(row.filled))
        may_head = not heading or is_apart or row.weight > heading.weight
        if may_head and any(_heads_names(n, rows, at) for n in row.named):
            heading = next((earlier for earlier in lists if _is_like(earlier, row)), row)
            lists.setdefault(heading, [])
        elif heading:
            lists[heading].append(row)
    ranks = {h: (len(_names(h, lists[h])) >= FEWEST, min(h.weight, FULL)) for h in lists}
    return {h: lists[h] for h in sorted(lists, key=ranks.__getitem__, reverse=True)}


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
    ours = _names(heading, under)
    for other, rows in others:
        is_details = other in above and any(len(r.filled) >= 2 * other.known for r in rows)
        if not is_details and len(_names(other, rows) - ours) >= FEWEST:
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
    cell = next((cell for cell in cells if cell and not words.is_title(cell)), "")
    return words.could_be_name(cell) and not words.heading(cell) and not words.is_mark(cell)


def _is_like(one: Row, other: Row) -> bool:
    if one.named != other.named or one.weight != other.weight:
        return False
    return one.weight != LABEL_AND_VALUE or one.filled[1].casefold() == other.filled[1].casefold()


def _names(heading: Row, rows: list[Row]) -> set[str]:
    """Lone cells under a wider first row are left out, as they may be the next list's titles."""
    people = (r for r in rows if r.filled[1:] or not (r.is_note or rows[0].filled[1:]))
    return set(filter(words.could_be_name, (row[min(heading.named)] for row in people)))


def _is_caption(row: Row, table: Table, heading: Row) -> bool:
    """A heading, or a lone cell: the heading's second row, or the next heading's title."""
    if len(row.filled) > 1 or row.named:
        return row.named >= set(table.names)
    after, *rest = table.rows[table.rows.index(row) + 1 :] or [Row(0, ())]
    if row.line == heading.line + 1 and " " not in row.text and len(table.names) > 1:
        return len(rest) > 1 and all(len(r.filled) > 2 for r in (after, *rest))
    tops_other = after.line == row.line + 1 and after.known > 1 and not _is_like(after, heading)
    return bool(after.named) and (row.is_note or tops_other)
