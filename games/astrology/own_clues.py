"""Chooses clues from people's own charts: for a Narrator, and for a whole group."""

from collections import Counter
from collections.abc import Collection, Sequence

from games.astrology.chart import Chart, sign_at
from games.astrology.clue import FEWEST, Clue
from games.astrology.vocabulary import HOUSES, RULERS

OFFERED = 3
PROPOSED = 6


def in_theme(chart: Chart, theme: str | None) -> list[Clue]:
    """List the chart's clues that name the theme, or all of them if there is none."""
    return [clue for clue in chart.clues if not theme or theme in clue.archetypes]


def about_theme(chart: Chart, theme: str | None) -> list[Clue]:
    """List what else a chart has of the theme: the cusp, and the bodies in it or ruling it.

    So a chart with nothing in Leo still has the house that begins there, and its Sun.
    """
    if not theme:
        return []
    cusps = [Clue((sign_at(at), house)) for at, house in zip(chart.cusps, HOUSES, strict=False)]
    within = {clue.bodies[0] for clue in in_theme(chart, theme) if not clue.aspect}
    bodies = within.union(RULERS.get(theme, ()))
    return [clue for clue in cusps if theme in clue.archetypes] + [
        clue for clue in chart.clues if bodies & {*clue.bodies} and theme not in clue.archetypes
    ]


def own_placements(chart: Chart, theme: str | None) -> list[Clue]:
    """List the placements that a person takes home: each body once, or else the theme's ruler."""
    for clues in (in_theme(chart, theme), about_theme(chart, theme)):
        placed: dict[str, Clue] = {}
        for clue in clues:
            if clue.bodies and not clue.aspect:
                placed.setdefault(clue.bodies[0], clue)
        if placed:
            return list(placed.values())[: None if theme else OFFERED]
    return []


def for_narrator(
    chart: Chart,
    archetypes: int,
    theme: str | None,
    known: Collection[str] | None,
    played: Collection[Clue],
) -> list[Clue]:
    """Offer three clues that were not played yet, each about another body if there are enough."""
    offered: list[Clue] = []
    for clues in (in_theme(chart, theme), about_theme(chart, theme)):
        left = [
            clue
            for clue in clues
            if len(clue.archetypes) <= archetypes
            and _is_taught(clue, theme, known)
            and clue not in played
        ]
        while left and len(offered) < OFFERED:
            said = {body for clue in offered for body in clue.bodies}
            best = min(left, key=lambda c: (len(said & {*c.bodies}), -len(c.archetypes)))
            offered.append(best)
            left.remove(best)
    return offered


def for_group(
    charts: Sequence[Chart],
    theme: str | None,
    known: Collection[str] | None,
    planned: Collection[Clue],
) -> list[Clue]:
    """Propose the clues that most charts have, and enough of them for every chart to come up.

    The `planned` clues are not proposed again, and the charts that have one are provided for.
    """

    def usable(clues: list[Clue]) -> list[Clue]:
        pairs = (clue for clue in clues if len(clue.archetypes) == FEWEST and clue not in planned)
        return [clue for clue in pairs if _is_taught(clue, theme, known)]

    themed = [usable(in_theme(chart, theme)) for chart in charts]
    commonest = Counter(clue for clues in themed for clue in clues)
    waiting = [
        (chart, clues or usable(about_theme(chart, theme)))
        for chart, clues in zip(charts, themed, strict=True)
        if not any(map(chart.has, planned))
    ]
    proposed: list[Clue] = []
    while votes := Counter(clue for _, clues in waiting for clue in clues):
        proposed.append(best := max(votes, key=lambda clue: (votes[clue], commonest[clue])))
        waiting = [(chart, clues) for chart, clues in waiting if not chart.has(best)]
    more = [clue for clue, _ in commonest.most_common() if clue not in proposed]
    proposed += more[: max(PROPOSED - len(proposed), 0)]
    return sorted(proposed, key=lambda clue: -sum(chart.has(clue) for chart in charts))


def _is_taught(clue: Clue, theme: str | None, known: Collection[str] | None) -> bool:
    terms = (*clue.archetypes, *filter(None, [clue.aspect]))
    return known is None or all(term == theme or term in known for term in terms)
