"""Our best choice of a table's columns and people. The teacher can tick another."""

from workshop.core.names import likeness
from workshop.records.roster import bare, doubts, words
from workshop.records.roster.headings import lists_in, named, weight
from workshop.records.roster.table import Reason, Row, Table
from workshop.records.roster.words import NAMING, Column


def choose(rows: list[Row], sheet: str = "") -> Table:
    table = Table(rows, sheet=sheet)
    table.leave_out(Reason.NO_PERSON, lambda row: words.is_footer(row.text))
    if lists := lists_in(rows):
        table.heading = heading = next(iter(lists))
        table.rows = rows[rows.index(heading) + 1 :]
        table.doubts += doubts.about_heading(heading, rows, lists)
        _choose_by_heading(table, heading)
        table.leave_out(Reason.NO_PERSON, lambda row: _is_caption(row, table, heading))
        table.leave_out(Reason.OTHER_LIST, lambda row: row not in lists[heading])
    else:
        table.doubts += bare.choose_by_contents(table)
    table.leave_out(Reason.NO_PERSON, lambda row: words.is_nobody(table.name_in(row)))
    table.leave_out(Reason.NO_NAME, lambda row: not table.name_in(row))
    table.leave_out(Reason.HIDDEN, lambda row: row.hidden)
    _leave_out_withdrawn_and_repeated(table, table.heading or Row(0, ()))
    table.doubts += doubts.about_people(table)
    return table


def _choose_by_heading(table: Table, heading: Row) -> None:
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
    table.doubts += doubts.about_columns(heading, names, surnames, teams)
    table.names, table.team = names[:1] + surnames[:1], next(iter(teams), None)
    if names and surnames and all(r[names[0]].endswith(f" {r[surnames[0]]}") for r in table.rows):
        table.names.pop()


def _is_caption(row: Row, table: Table, heading: Row) -> bool:
    """A heading, or a lone cell: a footer, a heading's second row, the next heading's title."""
    if len(row.filled) > 1 or named(row):
        return named(row) >= set(table.names)
    below = table.rows[table.rows.index(row) + 1 :]
    is_first_word = row.line == heading.line + 1 and " " not in row.text and len(table.names) > 1
    return (
        (len(heading.filled) > 1 and row.is_note)
        or (is_first_word and len(below) > 2 and all(len(r.filled) > 2 for r in below))
        or any(weight(r)[0] > 1 and r.cells != heading.cells for r in below[:1])
    )


def _leave_out_withdrawn_and_repeated(table: Table, heading: Row) -> None:
    is_log = Column.TIME in map(words.heading, heading.cells)
    seen: dict[str, list[Row]] = {}
    for row in table.people:
        namesakes = seen.setdefault(likeness(table.name_in(row)), [])
        same = [r for r in namesakes if r not in table.left_out and not r.has_other_email(row)]
        said = words.about_taking_part(heading.cells, row.cells)
        if under := [words.heading(h) for h, cell in said if words.means_withdrawn(cell, h)]:
            table.left_out[row] = Reason.WITHDRAWN
            if is_log and Column.COMING in under:  # in a form's answers, a no takes back a yes
                table.left_out |= dict.fromkeys(same, Reason.WITHDRAWN)
        elif same and (is_log or any(words.CLOCK.search(cell) for _, cell in said)):
            table.left_out[row] = Reason.REPEATED
        else:
            namesakes.append(row)
