"""Reads a list with a heading: finds that row, and the columns that it names."""

from collections.abc import Iterator
from itertools import pairwise

from games.refusal import Refusal
from workshop.records.roster import words
from workshop.records.roster.table import ClassList, LeftOut, Row
from workshop.records.roster.words import NAMING, Column

FEWEST = 3  # a shorter list is of the teachers, or the host


def lists_in(rows: list[Row]) -> dict[Row, list[Row]]:
    """Map each heading to the rows under it, leaving out teachers, reserves and details."""
    lists: dict[Row, list[Row]] = {}
    aside, heading = set(), Row(0, ())
    under: list[Row] = []
    for at, (above, row) in enumerate(pairwise([heading, *rows])):
        if any(_heads_names(n, rows, at) for n in row.named) and not _is_role(row, above, heading):
            first_rows = lists[heading][:3] if heading.known == 1 else []
            if any(r.is_detail(min(heading.named)) for r in first_rows):
                del lists[heading]
            # Above the class, "Teacher:" is a field that was left empty.
            is_field = above.text.endswith(":") and all(len(u) < FEWEST for u in lists.values())
            if above.titles_others and not is_field:
                aside.add(row)
            is_apart = len(under) > 1 and under[-2].line + 1 < above.line and row.filled[1:]
            if len(above.filled) == 1 and (is_apart or above.is_note or above.titles_others):
                del under[-1:]  # It is this heading's title.
            heading, under = row, lists.setdefault(row, [])
        elif len(under) >= FEWEST and above.line + 1 < row.line and row.titles_others:
            under = []  # What follows is in no list.
        else:
            under.append(row)
    return {h: lists[h] for h in lists if h not in aside} or lists


def choose(table: ClassList, lists: dict[Row, list[Row]]) -> Iterator[Refusal]:
    """Take as the class the rows under the fullest heading, and under later ones like it."""
    size = {h: sum(len(u) for like, u in lists.items() if like.named == h.named) for h in lists}
    heading = max(lists, key=lambda h: (size[h] >= FEWEST, h.known))
    parts = [h for h in lists if h.line >= heading.line and h.named == heading.named]
    ours = [row for part in parts for row in lists[part]]
    above = table.put_under(next(iter(lists)))
    table.heading = heading
    seen = {row[min(heading.named)] for row in ours} | {r.text for r in table.rows if r.is_note}
    rivals = [h for h in lists if h.line > heading.line or len(lists[h]) > len(ours)]
    rivals = [h for h in rivals if len({r[min(h.named)] for r in lists[h]} - seen) >= FEWEST]
    follows_names = len(above) > 1 and above[-1].line + 1 == heading.line
    if follows_names and heading.known == 1 and not any(words.is_title(r.text) for r in above):
        rivals.append(heading)
    for rival in rivals:
        yield Refusal(
            "Line %(line)s (“%(text)s”) looks like the heading of one list among several. "
            "Keep one list, or put all the names under one heading.",
            "which-list",
            **rival.cited,
        )
    yield from _choose_columns(table, heading, ours)
    table.leave_out_notes()
    table.leave_out(LeftOut.NO_PERSON, lambda row: row.named.keys() >= set(table.names))
    if table.names[1:] and ours[3:] and all(row.filled[2:] for row in ours[1:]):
        # A lone word over full rows is the heading's second row.
        table.leave_out(LeftOut.NO_PERSON, lambda row: row is ours[0] and " " not in row.text)
    table.leave_out(LeftOut.OTHER_LIST, lambda row: row not in ours)
    for row in table.people:  # An unquoted "Nowak, Anna" would lose Anna, or make her a team.
        is_wider = any(row.cells[max(len(part.cells) for part in parts) :])
        if is_wider and (table.team is not None or " " not in table.name_in(row)):
            yield Refusal(
                "Line %(line)s (“%(text)s”) has more columns than the heading. "
                "Remove the extra comma or semicolon, or give the column a heading.",
                **row.cited,
            )


def _choose_columns(table: ClassList, heading: Row, rows: list[Row]) -> Iterator[Refusal]:
    def headed(*kinds: Column) -> list[int]:
        """List the filled columns under the first of these kinds of heading that has any."""
        for kind in kinds:
            holds = words.could_be_name if kind in NAMING else bool
            columns = (n for n, cell in enumerate(heading.cells) if words.heading(cell) is kind)
            if found := [n for n in columns if any(holds(row[n]) for row in rows)]:
                return found
        return []

    surnames, teams = headed(Column.SURNAME), headed(Column.TEAM, Column.GROUP)
    names = headed(Column.FIRST, Column.NAME) if surnames else headed(*NAMING)
    table.names, table.team = names[:1] + surnames[:1], next(iter(teams), None)
    if names and surnames and all(r[names[0]].endswith(f" {r[surnames[0]]}") for r in rows):
        table.names.pop()
    for one, other, *_ in (alike for alike in (names, surnames, teams) if len(alike) > 1):
        yield Refusal(
            "Two columns could hold the same thing: “%(one)s” and “%(other)s”. "
            "Delete or rename one of them.",
            "which-team" if one in teams else "which-list",
            one=heading[one],
            other=heading[other],
        )


def _heads_names(column: int, rows: list[Row], at: int) -> bool:
    """Say whether a cell heads names. "Participants" over a number, or a role, does not."""
    near = rows[max(0, at - 8) : at + 9] if column and rows[at].known == 1 else []
    if 2 * sum(words.is_mark(r[column]) for r in near) > len(near):
        return False
    cells = (r[column] for r in rows[at + 1 : at + 9])
    cell = next((cell for cell in cells if cell and not words.is_note(cell)), "")
    return words.could_be_name(cell) and not words.heading(cell)


def _is_role(row: Row, above: Row, heading: Row) -> bool:
    """Say whether a seeming heading is really a person with a role: "Anna Nowak, Student"."""
    fits = row.named != heading.named and 1 < len(row.filled) <= len(heading.filled)
    in_list = heading.known > 1 or above.line + 1 == row.line
    return fits and in_list and row.known == 1 and Column.NAME not in map(words.heading, row.cells)
