"""What a plan's page shows of the group's charts."""

from collections import defaultdict
from typing import Any

from games.astrology.clue import FEWEST, Clue
from games.astrology.own_clues import for_group, in_theme
from workshop.astrology.clues import shown
from workshop.groups.charts import charts_in
from workshop.groups.state import rules_of, theme_of
from workshop.models.courses import Workshop


def charts_for_plan(workshop: Workshop, *, private: bool) -> dict[str, Any]:
    group, theme = workshop.group, theme_of(workshop)
    people = [each for each in charts_in(group) if private or each.agreed]
    if not people:
        return {}
    rules = rules_of(group)
    planned = [Clue.from_data(each.clue) for each in workshop.clues.all() if each.clue]
    proposed = for_group([each.chart for each in people], theme, group.known, planned)
    in_it = defaultdict(list)
    for each in people if theme else ():
        for clue in in_theme(each.chart, theme):
            if len(clue.archetypes) == FEWEST and not clue.aspect:
                in_it[each.name].append(shown(clue, rules))
    return {
        "proposed": [
            (shown(clue, rules), [each.name for each in people if each.chart.has(clue)])
            for clue in proposed
        ],
        "in_theme": [(each.name, in_it[each.name]) for each in people] if theme else [],
        "unplanned": [each.name for each in people if not any(map(each.chart.has, planned))],
        "is_planned": bool(planned),
    }
