"""Explains why a clue could never occur in the sky. Such a clue is still accepted."""

from collections.abc import Iterator
from itertools import combinations

from games.astrology.clue import Clue
from games.astrology.vocabulary import ANGLES, ASPECTS, HOUSES, NODES
from games.refusal import gettext_noop

_TETHERS = {
    frozenset(("sun", "mercury")): (
        28,
        gettext_noop("Mercury is never more than 28° from the Sun."),
    ),
    frozenset(("sun", "venus")): (48, gettext_noop("Venus is never more than 48° from the Sun.")),
    frozenset(("mercury", "venus")): (
        76,
        gettext_noop("Mercury and Venus keep near the Sun, never more than 76° apart."),
    ),
}
# Each pair is the two ends of one line.
_AXES = {
    frozenset(NODES): gettext_noop("The nodes are always opposite each other."),
    frozenset(("ascendant", "descendant")): gettext_noop(
        "The Ascendant and the Descendant are always opposite each other."
    ),
    frozenset(("midheaven", "imum-coeli")): gettext_noop(
        "The Midheaven and the Imum Coeli are always opposite each other."
    ),
}
# With equal or whole-sign houses the meridian strays from its cusps, but not across the horizon.
_HOUSES_OF_ANGLES = {
    "ascendant": (HOUSES[:1], gettext_noop("The Ascendant is where the first house begins.")),
    "descendant": (HOUSES[6:7], gettext_noop("The Descendant is where the seventh house begins.")),
    "midheaven": (
        HOUSES[6:],
        gettext_noop("The Midheaven is above the horizon, and houses 1 to 6 are under it."),
    ),
    "imum-coeli": (
        HOUSES[:6],
        gettext_noop("The Imum Coeli is under the horizon, and houses 7 to 12 are above it."),
    ),
}
_BEYOND_EARTH = ("mars", "jupiter", "saturn", "uranus", "neptune", "pluto", "chiron")


def sky_note(clue: Clue) -> str:
    """Say why the clue cannot happen, in English to be translated. Return "" if it can."""
    return next(_objections(clue), "")


def _objections(clue: Clue) -> Iterator[str]:
    if {"sun", "moon"} & set(clue.retrograde):
        yield gettext_noop("The Sun and the Moon are never retrograde.")
    if set(ANGLES) & set(clue.retrograde):
        yield gettext_noop("The four angles of a chart are not planets, and never retrograde.")

    for pair, angle in _separations(clue):
        yield from _objections_to_pair(clue, pair, angle)
    # Whatever squares one end of an axis squares the other. No other aspect is the same to both.
    if clue.aspect not in (None, "square") and (ends := frozenset(clue.bodies[1:])) in _AXES:
        yield _AXES[ends]

    for body, place in clue.placements:
        if body in _HOUSES_OF_ANGLES and clue.houses == (place,):
            houses, note = _HOUSES_OF_ANGLES[body]
            if place not in houses:
                yield note


def _separations(clue: Clue) -> Iterator[tuple[frozenset[str], int]]:
    """Yield each pair of bodies that the clue relates, with the least angle between them."""
    if clue.aspect not in (None, "conjunction"):
        for other in clue.bodies[1:]:
            yield frozenset((clue.bodies[0], other)), ASPECTS[str(clue.aspect)]
    elif clue.aspect or clue.signs or clue.houses:
        for pair in combinations(clue.bodies, 2):
            yield frozenset(pair), 0


def _objections_to_pair(clue: Clue, pair: frozenset[str], angle: int) -> Iterator[str]:
    if pair in _TETHERS and angle > _TETHERS[pair][0]:
        yield _TETHERS[pair][1]
    if pair in _AXES and angle != 180:
        yield _AXES[pair]
    if pair <= set(ANGLES) and pair not in _AXES and angle in (0, 180):
        yield gettext_noop("The horizon and the meridian line up only in the polar regions.")
    if "sun" in pair and angle <= 90 and pair & set(clue.retrograde) & set(_BEYOND_EARTH):
        yield gettext_noop("Planets beyond the Earth are retrograde only when far from the Sun.")
