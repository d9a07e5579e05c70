"""A clue's plain sentence, reading and question, where none is written for the clue as a whole.

Every two archetypes have a written plain sentence and reading, and a longer clue starts from
those of its leading pair. Each term left over adds a tail to the first, and an aside to the second.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from games.astrology import reference, wording
from games.astrology.clue import Clue
from games.astrology.vocabulary import (
    BODIES,
    DWAD,
    HOUSES,
    PLANETS,
    RETROGRADE,
    SIGNS,
    TRANSIT,
)
from workshop.astrology.keys import TONES, subject_of


class Part(NamedTuple):
    """A part of a clue is as much of it as one written text covers."""

    subject: str
    clue: Clue

    def covers(self, term: str) -> bool:
        return term in wording.glyph_ids(self.clue)


def pairs_of(clue: Clue) -> list[Clue]:
    """List the pairs that a clue relates, the leading one first."""
    bodies = sorted(clue.bodies, key=BODIES.index)
    joined = [
        Clue(pair, clue.aspect)
        for pair in combinations(bodies, 2)
        # An aspect joins the first body to each other one, and not those to each other.
        if not clue.aspect or clue.bodies[0] in pair
    ]
    manners = (clue.host,) if clue.host else clue.manners
    if not clue.actors:
        dwad = [Clue(clue.signs, None, clue.host, clue.sub)] if clue.host else []
        return [Clue(pair) for pair in combinations(manners + clue.houses, 2)] + dwad
    placed = clue.bodies[-1:] if clue.aspect in TONES else bodies
    actors = (*placed, *clue.phases)
    places = [(actor, place) for actor in actors for place in manners + clue.houses]
    phases = [pair for pair in combinations(actors, 2) if pair[1] in clue.phases]
    return joined + [Clue(pair) for pair in places + phases]


def subjects_of(clue: Clue) -> list[str]:
    """List the subjects whose texts are written for a clue: its own, then its aspect's tone's."""
    subject = subject_of(clue)
    if not clue.aspect:
        return [subject]
    together = subject_of(replace(clue, aspect=None))
    return [subject, f"{together}.{TONES[clue.aspect]}" if clue.aspect in TONES else together]


def parts_of_pair(pair: Clue, clue: Clue) -> list[Part]:
    """List the parts whose texts suit a clue's pair, the closest first."""
    marked = replace(
        pair,
        retrograde=tuple(body for body in clue.retrograde if body in pair.bodies),
        transiting=tuple(body for body in clue.transiting if body in pair.bodies),
    )
    return _parts(marked, pair, replace(pair, aspect=None))


def _parts(*clues: Clue) -> list[Part]:
    return [Part(subject, clue) for clue in clues for subject in subjects_of(clue)]


@dataclass(frozen=True)
class Composer:
    """A composer makes one clue's texts. A teacher's own text for any part of it always shows."""

    clue: Clue
    ours: Mapping[str, str]
    own: Callable[[str], str | None]  # gives the teacher's text for a key

    def plain(self) -> str:
        """Say what, how and where in one sentence, as a teacher would to a beginner."""
        part = self._written
        tails = [tail for term in self._terms if not part.covers(term) for tail in self._tail(term)]
        return "".join([self.ours[f"{part.subject}.plain"].removesuffix("."), *tails, "."])

    def sentences(self) -> list[str]:
        """List the reading's parts. A reading that was written whole has one."""
        key = f"{self._scene.subject}.reading"
        # A teacher rewrites a planet's pair whole, so the sentences for its terms never join it.
        terms = [term for term in self._terms if term not in self._planets_pair]
        added = dict.fromkeys(sentence for term in terms for sentence in self._added(term))
        return [self.own(key) or self.ours[key], *added]

    def questions(self) -> list[str]:
        parts = [part for pair in self._pairs for part in parts_of_pair(pair, self.clue)]
        terms = [] if self._planets_pair else dict.fromkeys(reference.subjects(self.clue))
        own = self._own(f"{part.subject}.question" for part in parts)[:1]
        if own := own + self._own(f"{term}.question" for term in terms):
            return own
        # A pair with no question takes that of its rarer term, since a planet's is much used.
        lead = self._pairs[0]
        rarer = sorted(lead.archetypes, key=PLANETS.__contains__)[0]
        subjects = (self._scene.subject, *subjects_of(lead), rarer)
        return self._ours(f"{subject}.question" for subject in subjects)[:1]

    def _own(self, keys: Iterable[str]) -> list[str]:
        return list(filter(None, map(self.own, keys)))

    def _ours(self, keys: Iterable[str]) -> list[str]:
        return list(filter(None, map(self.ours.get, keys)))

    @cached_property
    def _pairs(self) -> list[Clue]:
        """A key does not say which of two bodies in aspect holds the sign, so neither is placed."""
        return [
            pair for pair in pairs_of(self.clue) if pair.aspect or self.clue.aspect not in TONES
        ]

    @cached_property
    def _planets_pair(self) -> tuple[str, ...]:
        """List the leading pair's terms if it is of a planet with a planet, a sign or a house."""
        first, second = terms = self._pairs[0].archetypes
        return terms if first in PLANETS and second in PLANETS + SIGNS + HOUSES else ()

    @cached_property
    def _terms(self) -> list[str]:
        """List the clue's terms in the order in which they are added. DWAD is its sub-sign."""
        clue = self.clue
        signs = (clue.host, DWAD) if clue.host else clue.signs
        marks = (RETROGRADE if clue.retrograde else None, TRANSIT if clue.transiting else None)
        terms = (*clue.actors, clue.aspect, *signs, *clue.qualities, clue.decan_term, *clue.houses)
        return list(filter(None, terms + marks))

    @property
    def _undertone(self) -> str:
        """Return the term that gives a dwad its undertone."""
        return self.clue.sub if self.clue.sub and self.clue.sub != self.clue.host else DWAD

    def _closest(self, subject: str, field: str) -> list[str]:
        """List a term's tail or aside, taking the one for this aspect's tone if there is one."""
        tone = TONES.get(self.clue.aspect or "")
        return self._ours([f"{subject}.{tone}.{field}", f"{subject}.{field}"])[:1]

    def _tail(self, term: str) -> list[str]:
        if term == DWAD:
            return self._closest(self._undertone, "undertone_tail")
        return self._closest(term, "tail")

    def _added(self, term: str) -> list[str]:
        """List the teacher's sentences for a term, or our aside if the scene leaves it out."""
        subject, field = (self._undertone, "undertone") if term == DWAD else (term, "reading")
        key = f"{subject}.{field}"
        covered = self._scene.covers(term)
        # After a planet's pair, a further pair's reading would only be a second scene.
        others = [] if covered and self._planets_pair else self._pairs[1:]
        pairs = [pair for pair in others if term in pair.archetypes]
        own = self._own([*(f"{subject_of(pair)}.reading" for pair in pairs), key])
        return own if own or covered else self._closest(subject, field)

    @cached_property
    def _written(self) -> Part:
        """Find the largest part of the clue for which we have texts."""
        of_pair = parts_of_pair(self._pairs[0], self.clue)
        # A transit is a passing time, so its own texts suit it better than those of a trait.
        passing = [part for part in of_pair if part.clue.transiting]
        parts = _parts(self.clue) + passing + _parts(self.clue.unmarked) + of_pair
        return next(part for part in parts if f"{part.subject}.reading" in self.ours)

    @cached_property
    def _scene(self) -> Part:
        """Find the part whose reading gives the one scene, the teacher's words before ours."""
        parts = parts_of_pair(self._pairs[0], self.clue)
        return next((part for part in parts if self.own(f"{part.subject}.reading")), self._written)
