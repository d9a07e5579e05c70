"""Makes the default choice of a table's columns and people, which the teacher can change."""

from collections.abc import Callable

from games.refusal import Refusal
from workshop.core.names import likeness
from workshop.records.roster import bare, headed, words
from workshop.records.roster.table import ClassList, LeftOut, Row
from workshop.records.roster.words import Column


def choose(rows: list[Row], sheet: str = "") -> ClassList:
    table = ClassList(rows, sheet=sheet)
    table.leave_out(LeftOut.NO_PERSON, lambda row: words.is_footer(row.text))
    lists = headed.lists_in(rows)
    table.doubts += headed.choose(table, lists) if lists else bare.choose(table)
    table.leave_out(LeftOut.NO_PERSON, lambda row: words.is_nobody(table.name_in(row)))
    table.leave_out(LeftOut.NO_NAME, lambda row: not table.name_in(row))
    table.leave_out(LeftOut.HIDDEN, lambda row: row.hidden)
    _leave_out_second_copy(table)
    heading = table.heading or Row(0, ())
    _leave_out_unless_all(table, LeftOut.TEACHER, words.means_staff, heading)
    _leave_out_unless_all(table, LeftOut.WITHDRAWN, words.means_absent, heading)
    _leave_out_withdrawn_and_repeated(table, heading)
    if not (entries := table.entries):
        table.doubts.append(Refusal("There are no names in this list."))
    # Merged cells, saved as CSV, name each team only beside its first member.
    teams = [entry.team for entry in entries if entry.team]
    if 1 < len(teams) == len(set(teams)) < len(entries) and entries[0].team:
        whose_team = Refusal(
            "Is %(name)s in the team above, or playing alone? "
            "Give the team on every member's line.",
            name=next(entry.name for entry in entries if not entry.team)[:60],
        )
        table.doubts.append(whose_team)
    return table


def _leave_out_second_copy(table: ClassList) -> None:
    """Keep the first half of a list that gives everyone twice, as when it is sorted two ways."""

    def person(row: Row) -> tuple[list[str], str]:
        return sorted(likeness(table.name_in(row)).replace(",", " ").split()), row[table.team]

    people = table.people
    halves = people[: len(people) // 2], people[len(people) // 2 :]
    first, second = (sorted(half, key=person) for half in halves)
    is_twice = len(first) > 1 and list(map(person, first)) == list(map(person, second))
    if is_twice and not any(map(Row.has_other_email, first, second)):
        table.left_out |= dict.fromkeys(second, LeftOut.REPEATED)


def _leave_out_unless_all(
    table: ClassList, reason: LeftOut, means: Callable[[str, str], bool], heading: Row
) -> None:
    """Leave out those whom a cell marks. A class may be all teachers, or not have met yet."""
    marked = [row for row in table.people if any(map(means, row.cells, heading.cells))]
    if len(marked) < len(table.people):
        table.left_out |= dict.fromkeys(marked, reason)


def _leave_out_withdrawn_and_repeated(table: ClassList, heading: Row) -> None:
    is_log = not {Column.DATE, Column.TIME}.isdisjoint(map(words.heading, heading.cells))
    seen: dict[str, list[Row]] = {}
    for row in table.people:
        namesakes = seen.setdefault(likeness(table.name_in(row)), [])
        same = [r for r in namesakes if r not in table.left_out and not r.has_other_email(row)]
        said = words.about_taking_part(heading.cells, row.cells)
        if under := [words.heading(h) for h, cell in said if words.means_withdrawn(cell, h)]:
            table.left_out[row] = LeftOut.WITHDRAWN
            if is_log and Column.COMING in under:  # in a form's answers, a no takes back a yes
                table.left_out |= dict.fromkeys(same, LeftOut.WITHDRAWN)
        elif same and (is_log or any(words.CLOCK.search(cell) for _, cell in said)):
            table.left_out[row] = LeftOut.REPEATED
        else:
            namesakes.append(row)
