"""A clue's structure, whatever language it was said in."""

from dataclasses import dataclass
from typing import Any, Literal

from games.astrology.vocabulary import ARCHETYPES, ASPECTS, BODIES, HOUSES, SIGNS
from games.refusal import Refusal

FEWEST, MOST = 2, 3
DWAD_DEGREES = 2.5

Kind = Literal["placement", "aspect", "dwad", "blend"]


@dataclass(frozen=True, eq=False)
class Clue:
    """Only a valid clue can be made. "Pisces Venus" and "Venus in Pisces" are equal."""

    archetypes: tuple[str, ...]  # in the order in which they were said
    aspect: str | None = None  # from the first body to each other one
    host: str | None = None  # of a dwad: the sign that is divided
    sub: str | None = None  # and the sign of its twelfth
    retrograde: tuple[str, ...] = ()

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
            and set(self.retrograde) <= set(self.bodies)
            and len(set(self.retrograde)) == len(self.retrograde)
        )

    def _among(self, group: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(archetype for archetype in self.archetypes if archetype in group)

    @property
    def bodies(self) -> tuple[str, ...]:
        return self._among(BODIES)

    @property
    def signs(self) -> tuple[str, ...]:
        """List the clue's signs. In a dwad, the host comes first."""
        return (self.host, self.sub) if self.host and self.sub else self._among(SIGNS)

    @property
    def houses(self) -> tuple[str, ...]:
        return self._among(HOUSES)

    @property
    def kind(self) -> Kind:
        if self.aspect:
            return "aspect"
        if self.host:
            return "dwad"
        one_of_each = max(len(self.bodies), len(self.signs), len(self.houses)) == 1
        return "placement" if one_of_each else "blend"

    @property
    def degrees(self) -> tuple[float, float] | None:
        """Return the degrees of its host sign at which a dwad starts and ends."""
        if not (self.host and self.sub):
            return None
        start = (SIGNS.index(self.sub) - SIGNS.index(self.host)) % len(SIGNS) * DWAD_DEGREES
        return start, start + DWAD_DEGREES

    @property
    def _meaning(self) -> tuple[object, ...]:
        retrograde = frozenset(self.retrograde)
        return self.bodies, self.signs, self.houses, self.aspect, self.host, retrograde

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Clue) and self._meaning == other._meaning

    def __hash__(self) -> int:
        return hash(self._meaning)

    def to_data(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "archetypes": list(self.archetypes),
            "aspect": self.aspect,
            "host": self.host,
            "sub": self.sub,
            "retrograde": list(self.retrograde),
        }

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
        )
        if data.get("kind", clue.kind) != clue.kind:
            raise _malformed()
        return clue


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
