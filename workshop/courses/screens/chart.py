"""A person's chart on their page, and which of its clues they have met in play."""

from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy, pgettext_lazy

from games.astrology.chart import Chart
from games.astrology.clue import Clue
from games.astrology.vocabulary import ANGLES
from games.dixit.rules import Rules
from workshop.astrology.clues import Chip, ShownClue, name_of, shown
from workshop.charts.wheel import degrees_of, wheel
from workshop.dixit.screens.atlas import AtlasCard
from workshop.groups.charts import birth_of, chart_of
from workshop.groups.course import Course
from workshop.groups.state import rules_of
from workshop.models import LaidCard
from workshop.models.courses import Member

HOUSE_SYSTEMS = {
    "placidus": gettext_lazy("Placidus"),
    "koch": gettext_lazy("Koch"),
    "equal": pgettext_lazy("house system", "Equal"),
    "whole-sign": pgettext_lazy("house system", "Whole sign"),
    "porphyry": gettext_lazy("Porphyry, since the chosen system fails so near the pole"),
}


class ShownPosition(NamedTuple):
    body: Chip
    sign: Chip | None
    degrees: str
    house: str
    retrograde: bool


def chart_section(member: Member, seats: dict[int, int], private: bool) -> dict[str, Any]:
    """`seats` gives the member's seat in each round that they played."""
    found = chart_of(member)
    if not found or not (private or found.agreed):
        return {}
    chart, rules = found.chart, rules_of(member.group)
    met = _met(member, chart, seats)
    return {
        "wheel": wheel(chart, degrees=private),
        "birth": birth_of(member.birth) if private else None,
        "agreed": found.agreed,
        "house_system": HOUSE_SYSTEMS.get(chart.house_system),
        "positions": [_position(chart, body, rules, private) for body in chart.positions],
        "own_met": [(shown(clue, rules), cards) for clue, cards in met.items()],
        "own_unmet": _unmet(chart, list(met), rules),
    }


def _position(chart: Chart, body: str, rules: Rules, private: bool) -> ShownPosition:
    at, house = chart.positions[body], None if body in ANGLES else chart.house_of(body)
    return ShownPosition(
        Chip(body, name_of(body, rules)),
        Chip(at.sign, name_of(at.sign, rules)) if at.sign else None,
        degrees_of(at) if at.sign and private else "",
        name_of(house, rules) if house else "",
        at.retrograde,
    )


def _met(member: Member, chart: Chart, seats: dict[int, int]) -> dict[Clue, list[AtlasCard]]:
    rounds = Course(member.group).rounds.filter(clue__isnull=False).order_by("pk")
    played = (
        (pk, Clue.from_data(clue)) for pk, clue in rounds.values_list("pk", "clue") if pk in seats
    )
    own = {pk: clue for pk, clue in played if chart.has(clue)}
    met: dict[Clue, list[AtlasCard]] = {clue: [] for clue in own.values()}
    laid = LaidCard.objects.filter(round__in=own, card__isnull=False).order_by("round", "place")
    rows = laid.values_list("round", "seat", "card", "card__name", "card__picture")
    for pk, seat, card, name, picture in rows:
        if seat == seats[pk]:
            met[own[pk]].append(AtlasCard(card, name, picture))
    return met


def _unmet(chart: Chart, met: list[Clue], rules: Rules) -> list[ShownClue]:
    """Meeting "Moon in Leo in the 5th house" counts for both of its halves."""
    pairs = (clue for clue in chart.clues if len(clue.archetypes) == 2)
    return [
        shown(clue, rules)
        for clue in pairs
        if not any(clue.aspect == m.aspect and {*clue.archetypes} <= {*m.archetypes} for m in met)
    ]
