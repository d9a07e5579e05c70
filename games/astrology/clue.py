"""A clue's structure, whatever language it was said in."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from games.astrology.vocabulary import (
    ARCHETYPES,
    ASPECTS,
    BODIES,
    DECANS,
    ELEMENTS,
    HOUSES,
    MODES,
    PHASES,
    QUALITIES,
    QUALITIES_OF,
    SIGNS,
)
from games.refusal import Refusal

FEWEST, MOST = 2, 3
DWAD_DEGREES, DECAN_DEGREES = 2.5, 10

Kind = Literal["placement", "aspect", "dwad", "blend"]


@dataclass(frozen=True, eq=False)
class Clue:
    """Only a valid clue can be made. "Pisces Venus" and "Venus in Pisces" are equal."""

    archetypes: tuple[str, ...]  # in the order in which they were said
    aspect: str | None = None  # from the first body to each other one
    host: str | None = None  # of a dwad: the sign that is divided
    sub: str | None = None  # and the sign of its twelfth
    retrograde: tuple[str, ...] = ()
    transiting: tuple[str, ...] = ()
    decan: int | None = None  # of its one sign, from 1 to 3

    def __post_init__(self) -> None:
        if not self._is_valid():
            raise _malformed()

    def _is_valid(self) -> bool:
        signs = self._among(SIGNS)
        is_dwad = self.host is not None or self.sub is not None
        repeats = len(self.archetypes) - len(set(self.archetypes))
        return (
            FEWEST <= len(self.archetypes) <= MOST
            and all(archetype in ARCHETYPES for archetype in self.archetypes)
            and repeats == int(is_dwad and self.host == self.sub)
            and (not is_dwad or signs in ((self.host, self.sub), (self.sub, self.host)))
            and (self.aspect is None or (self.aspect in ASPECTS and len(self.bodies) >= 2))
            and not implied(self.archetypes)
            and self._are_its_bodies(self.retrograde)
            and self._are_its_bodies(self.transiting)
            and (self.decan is None or (1 <= self.decan <= len(DECANS) and len(signs) == 1))
        )

    def _are_its_bodies(self, marked: tuple[str, ...]) -> bool:
        return len(set(marked) & set(self.bodies)) == len(marked)

    def _among(self, group: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(archetype for archetype in self.archetypes if archetype in group)

    @cached_property
    def bodies(self) -> tuple[str, ...]:
        """List the bodies. In an aspect, the one that stands in the sign or house comes last."""
        bodies = self._among(BODIES)
        stand_apart = self.aspect not in (None, "conjunction")
        first_is_placed = self.archetypes[::2] == bodies  # "Mars in Cancer square the Moon"
        return bodies[::-1] if stand_apart and first_is_placed else bodies

    @cached_property
    def signs(self) -> tuple[str, ...]:
        """List the clue's signs. In a dwad, the host comes first."""
        return (self.host, self.sub) if self.host and self.sub else self._among(SIGNS)

    @cached_property
    def houses(self) -> tuple[str, ...]:
        return self._among(HOUSES)

    @cached_property
    def phases(self) -> tuple[str, ...]:
        return self._among(PHASES)

    @cached_property
    def qualities(self) -> tuple[str, ...]:
        """List the clue's elements, and then its modes."""
        return tuple(quality for quality in QUALITIES if quality in self.archetypes)

    @property
    def actors(self) -> tuple[str, ...]:
        """List the archetypes that say what: bodies and lunar phases."""
        return self.bodies + self.phases

    @property
    def manners(self) -> tuple[str, ...]:
        """List the archetypes that say how: signs, elements and modes."""
        return self.signs + self.qualities

    @property
    def has_mode_and_element(self) -> bool:
        """One of each, as in "cardinal Fire", say one thing between them."""
        return len(self._among(MODES)) == len(self._among(ELEMENTS)) == 1 and not self.signs

    @property
    def decan_term(self) -> str | None:
        return DECANS[self.decan - 1] if self.decan else None

    @property
    def placements(self) -> list[tuple[str, str]]:
        """Pair each body with each sign and house that it stands in.

        Bodies in aspect stand apart, so in "Sun square Moon in Leo" only the Moon is placed.
        """
        bodies = self.bodies if self.aspect in (None, "conjunction") else self.bodies[-1:]
        signs = (self.host,) if self.host else self.signs
        return [(body, place) for body in bodies for place in signs + self.houses]

    @property
    def unmarked(self) -> "Clue":
        return replace(self, retrograde=(), transiting=(), decan=None)

    @property
    def kind(self) -> Kind:
        if self.aspect:
            return "aspect"
        if self.host:
            return "dwad"
        counts = (len(self.actors), len(self.manners) - self.has_mode_and_element, len(self.houses))
        return "placement" if max(counts) == 1 < sum(counts) else "blend"

    @property
    def degrees(self) -> tuple[float, float] | None:
        """Return the degrees of the first sign at which its dwad or decan starts and ends."""
        if self.decan:
            return (self.decan - 1) * DECAN_DEGREES, self.decan * DECAN_DEGREES
        if not (self.host and self.sub):
            return None
        start = (SIGNS.index(self.sub) - SIGNS.index(self.host)) % len(SIGNS) * DWAD_DEGREES
        return start, start + DWAD_DEGREES

    @cached_property
    def _meaning(self) -> tuple[object, ...]:
        marks = frozenset(self.retrograde), frozenset(self.transiting), self.decan
        return self.actors, self.manners, self.houses, self.aspect, self.host, marks

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clue) and self._meaning == other._meaning

    def __hash__(self) -> int:
        return hash(self._meaning)

    def to_data(self) -> dict[str, Any]:
        """Return the structure to store. It has a decan and transits only if the clue does."""
        rare = {"decan": self.decan, "transiting": list(self.transiting)}
        return {
            "kind": self.kind,
            "archetypes": list(self.archetypes),
            "aspect": self.aspect,
            "host": self.host,
            "sub": self.sub,
            "retrograde": list(self.retrograde),
        } | {key: value for key, value in rare.items() if value}

    @classmethod
    def from_data(cls, data: object) -> "Clue":
        """Read what `to_data` wrote. Only `archetypes` is required; unknown keys are ignored."""
        if not isinstance(data, dict):
            raise _malformed()
        clue = cls(
            _ids(data.get("archetypes")),
            _id(data.get("aspect")),
            _id(data.get("host")),
            _id(data.get("sub")),
            _ids(data.get("retrograde") or []),
            _ids(data.get("transiting") or []),
            _number(data.get("decan")),
        )
        if data.get("kind", clue.kind) != clue.kind:
            raise _malformed()
        return clue


def implied(terms: Collection[str]) -> set[str]:
    """Find the terms that others already say: a sign's own element or mode, and a phase's Moon."""
    said = {quality for term in terms for quality in QUALITIES_OF.get(term, ())}
    if any(term in PHASES for term in terms):
        said.add("moon")
    return said.intersection(terms)


def _number(value: object) -> int | None:
    if value is None or type(value) is int:
        return value
    raise _malformed()


def _id(value: object) -> str | None:
    if value is None or isinstance(value, str):
        return value
    raise _malformed()


def _ids(value: object) -> tuple[str, ...]:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return tuple(value)
    raise _malformed()


def _malformed() -> Refusal:
    return Refusal("The clue’s structure is not that of a valid clue.", code="malformed")
