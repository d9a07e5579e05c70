"""When our choice should not be taken unseen: each doubt names its cause and its cure."""

from collections.abc import Iterator

from games.refusal import Refusal
from workshop.records.roster import words
from workshop.records.roster.headings import names_under, weight
from workshop.records.roster.table import Row, Table


def about_heading(heading: Row, rows: list[Row], lists: dict[Row, list[Row]]) -> Iterator[Refusal]:
    above = rows[: rows.index(heading)]
    follows_list = len(above) > 1 and above[-1].line + 1 == heading.line
    if follows_list and weight(heading)[0] == 1 and not any(words.is_title(r.text) for r in above):
        yield Refusal(
            "Line %(line)s (“%(text)s”) looks like a heading, but there are names above it. "
            "Move it to the top, or delete it.",
            **heading.cited,
        )
    # One or two others are the teachers. A report's later parts name the same people again.
    for other, under in lists.items():
        if len(names_under(other, under) - names_under(heading, lists[heading])) > 2:
            yield Refusal(
                "Line %(line)s (“%(text)s”) heads another list of names. "
                "Keep one list, or put both under one heading.",
                **other.cited,
            )


def about_columns(heading: Row, *candidates: list[int]) -> Iterator[Refusal]:
    for one, other, *_ in (alike for alike in candidates if len(alike) > 1):
        yield Refusal(
            "Two columns could hold the same thing: “%(one)s” and “%(other)s”. "
            "Delete or rename one of them.",
            one=heading[one],
            other=heading[other],
        )


def about_people(table: Table) -> Iterator[Refusal]:
    # An unquoted "Nowak, Anna" would lose Anna, or make her a team.
    for row in table.people:
        is_wider = table.heading and any(row.cells[len(table.heading.cells) :])
        if is_wider and (table.team is not None or " " not in table.name_in(row)):
            yield Refusal(
                "Line %(line)s (“%(text)s”) has more columns than the heading. "
                "Remove the extra comma or semicolon, or give the column a heading.",
                **row.cited,
            )
    if not (entries := table.entries):
        yield Refusal("There are no names in this list.")
    # Merged cells, saved as CSV, name each team only beside its first member.
    teams = [entry.team for entry in entries if entry.team]
    if 1 < len(teams) == len(set(teams)) < len(entries) and entries[0].team:
        yield Refusal(
            "Is %(name)s in the team above, or playing alone? "
            "Give the team on every member's line.",
            name=next(entry.name for entry in entries if not entry.team)[:60],
        )
