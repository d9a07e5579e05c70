"""One handout for a class at several tables: each clue once, with every table's card for it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from workshop.records.bidi import isolated, listed
from workshop.records.game import Figure, Handout, Recorded, Section


class RoundAtTable(NamedTuple):
    table: str  # its name
    section: Section
    question: str  # the teacher's own, if she planned one


def table_name(recorded: Recorded) -> str:
    return _("Table %(number)s") % {"number": recorded.table_number}


def gathered(games: Sequence[Recorded]) -> list[tuple[Recorded, Handout]]:
    """Build each game's handout. A hall takes over the rounds of the tables that follow it."""
    parts = [(recorded, recorded.game.handout(recorded.record)) for recorded in games]
    tables_of: dict[int, list[int]] = defaultdict(list)
    for index, recorded in enumerate(games):
        if recorded.table_number is None:
            hall = index
        else:
            tables_of[hall].append(index)
    for hall, tables in tables_of.items():
        parts[hall] = _whole_class(*parts[hall], [parts[table] for table in tables])
        for table in tables:
            parts[table] = games[table], _only_scores(parts[table][1])
    return parts


def _only_scores(handout: Handout) -> Handout:
    sections = [replace(each, figures=(), words=(), lines=()) for each in handout.sections]
    return replace(handout, sections=sections)


def _whole_class(
    hall: Recorded, handout: Handout, tables: list[tuple[Recorded, Handout]]
) -> tuple[Recorded, Handout]:
    on_one_clue: dict[tuple[str, int], list[RoundAtTable]] = defaultdict(list)
    for recorded, played in tables:
        times: Counter[str] = Counter()  # since a class may play one clue twice
        for section in played.sections:
            if section.table:  # a void round has none
                times[section.heading] += 1
                question = recorded.own_questions.get(section.number, "")
                rounds = on_one_clue[section.heading, times[section.heading]]
                rounds.append(RoundAtTable(table_name(recorded), section, question))
    in_order = sorted(on_one_clue.values(), key=lambda same: max(r.section.number for r in same))
    sections = [replace(_section(same), number=n) for n, same in enumerate(in_order, 1)]
    questions = {n: same[0].question for n, same in enumerate(in_order, 1)}
    company = [f"{table_name(each)}: {listed(each.record.people)}" for each, _handout in tables]
    handout = replace(handout, sections=sections, tables=company)
    return replace(hall, own_questions=questions), handout


def _section(same: list[RoundAtTable]) -> Section:
    table, first, _question = same[0]
    if len(same) == 1:
        return replace(first, label=f"{table} · {first.label}")
    return replace(
        first,
        label=_("One clue at several tables"),
        remark=_("Each table's Narrator chose a card for it."),
        figures=[figure for each in same for figure in _narrators_card(each)],
        notes=[f"{each.table}: {isolated(note)}" for each in same for note in each.section.notes],
        words=[quote for each in same for quote in each.section.words],
        lines=[quote for each in same for quote in each.section.lines],
        side_by_side=True,
    )


def _narrators_card(played: RoundAtTable) -> list[Figure]:
    return [
        replace(figure, label=played.table, marked=False)
        for figure in played.section.figures
        if figure.marked
    ]
