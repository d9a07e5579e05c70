"""A birth chart, and the clues that it holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from games.astrology.clue import Clue
from games.astrology.vocabulary import ANGLES, ASPECTS, HOUSES, PHASES, QUALITIES_OF, SIGNS

ORBS = {"conjunction": 6, "opposition": 6, "trine": 6, "square": 6, "sextile": 4}
LIGHTS = {"sun", "moon"}
WIDER_WITH_A_LIGHT = 2
QUARTER = 90
# A chart keeps only one end of each of these lines.
OTHER_ENDS = {"south-node": "north-node", "descendant": "ascendant", "imum-coeli": "midheaven"}


def sign_at(longitude: float) -> str:
    return SIGNS[int(longitude // 30) % len(SIGNS)]


class Position(NamedTuple):
    longitude: float
    sign: str | None  # none if it changed on a day of birth that has no time
    retrograde: bool = False


class Aspect(NamedTuple):
    one: str
    name: str
    other: str
    orb: float

    @property
    def clue(self) -> Clue:
        return Clue((self.one, self.other), self.name)


@dataclass(frozen=True, eq=False)
class Chart:
    """A chart with no time of birth has no cusps and no angles."""

    positions: Mapping[str, Position]
    cusps: tuple[float, ...] = ()
    house_system: str = ""

    def position(self, body: str) -> Position | None:
        if end := self.positions.get(OTHER_ENDS.get(body, "")):
            longitude = (end.longitude + 180) % 360
            return Position(longitude, end.sign and sign_at(longitude))
        return self.positions.get(body)

    def house_of(self, body: str) -> str | None:
        if not (self.cusps and (at := self.position(body))):
            return None
        # The allowance keeps an angle in the house that it begins, despite rounding.
        past = [(at.longitude - cusp + 1e-6) % 360 for cusp in self.cusps]
        return HOUSES[past.index(min(past))]

    def aspect_between(self, one: str, other: str) -> Aspect | None:
        here, there = self.position(one), self.position(other)
        if not (here and there) or ("moon" in (one, other) and not self.cusps):
            return None
        apart = abs((here.longitude - there.longitude + 180) % 360 - 180)
        wider = WIDER_WITH_A_LIGHT if LIGHTS & {one, other} else 0
        for name, widest in ORBS.items():
            if (orb := abs(apart - ASPECTS[name])) <= widest + wider:
                return Aspect(one, name, other, orb)
        return None

    @cached_property
    def aspects(self) -> list[Aspect]:
        """List the aspects, the closest first."""
        pairs = (pair for pair in combinations(self.positions, 2) if pair[0] not in ANGLES)
        found = filter(None, (self.aspect_between(*pair) for pair in pairs))
        return sorted(found, key=lambda aspect: aspect.orb)

    @cached_property
    def clues(self) -> list[Clue]:
        """List each body in its sign, in its house and in both, and then the aspects."""
        clues = []
        for body, at in self.positions.items():
            house = None if body in ANGLES else self.house_of(body)
            places = [place for place in (at.sign, house) if place]
            clues += [Clue((body, place)) for place in places]
            clues += [Clue((body, *places))] if len(places) == 2 else []
        return clues + [aspect.clue for aspect in self.aspects]

    def has(self, clue: Clue) -> bool:
        if not can_be_found(clue):
            return False
        if not clue.actors:
            return self._has_cusp(clue)
        if not all(map(self._has_phase, clue.phases)):
            return False
        if not all((at := self.position(body)) and at.retrograde for body in clue.retrograde):
            return False
        first, *others = bodies = clue.bodies or ("moon",)
        placed = bodies if clue.aspect in (None, "conjunction") else bodies[-1:]
        if not all(self._is_placed(body, clue) for body in placed):
            return False
        if not clue.aspect and (clue.manners or clue.houses):
            return True
        # Bodies that are only named together, as in "Venus, Mars", may be in any aspect.
        aspects = [self.aspect_between(first, other) for other in others]
        return all(aspect and clue.aspect in (None, aspect.name) for aspect in aspects)

    def _is_placed(self, body: str, clue: Clue) -> bool:
        at = self.position(body)
        if at is None or not set(clue.houses) <= {self.house_of(body)}:
            return False
        if clue.degrees and body == "moon" and not self.cusps:
            return False  # it moves by 13 degrees in a day
        return _is_as_said(at, clue)

    def _has_cusp(self, clue: Clue) -> bool:
        """Read "Leo in the 5th house" as that house beginning in Leo."""
        if not self.cusps:
            return False
        cusp = self.cusps[HOUSES.index(clue.houses[0])] + 1e-6
        return _is_as_said(Position(cusp, sign_at(cusp)), clue)

    def _has_phase(self, phase: str) -> bool:
        """Take a phase to last as long as its aspect between the Sun and the Moon."""
        aspect = self.aspect_between("sun", "moon")
        if aspect is None or ASPECTS[aspect.name] % QUARTER:
            return False
        ahead = self.positions["moon"].longitude - self.positions["sun"].longitude
        return phase == PHASES[round(ahead / QUARTER) % len(PHASES)]


def _is_as_said(at: Position, clue: Clue) -> bool:
    """Say whether a position has the clue's sign, degrees, element and mode."""
    start, end = clue.degrees or (0, 30)
    said = {*clue.signs[:1], *clue.qualities}
    is_within = start <= at.longitude % 30 < end
    return is_within and said <= {at.sign, *QUALITIES_OF.get(at.sign or "", ())}


def can_be_found(clue: Clue) -> bool:
    """Say whether a chart can hold such a clue, unlike two signs, a minor aspect or a transit."""
    if len(clue.houses) > 1 or (len(clue.signs) > 1 and not clue.host):
        return False
    if not clue.actors:
        return bool(clue.houses)
    if clue.phases:
        return len(clue.actors) == 1
    return clue.aspect in (None, *ORBS) and not clue.transiting
