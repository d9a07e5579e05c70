"""A clue's reading and question, where none is written for the clue as a whole.

Every two archetypes have a written reading, and a clue takes its one scene from its leading pair.
Each term left over adds an aside, with no scene. Its subject is the gist of the pair's reading,
so that it continues the same thought.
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
from workshop.astrology.phrases import Phrases


class Opening(NamedTuple):
    """A reading opens with its one scene."""

    words: str
    subject: str  # whose question goes with it
    clue: Clue  # the part of the whole clue that it shows
    gist: str | None = None


def about(gist: str | None, aside: str, language: str) -> str:
    """Make a gist the subject of an aside. A scene that has none gets a plain "this"."""
    return aside.format(gist=gist or Phrases(language).say("frame", "gist"))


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
    together = subject.removesuffix(f".{clue.aspect}")
    return [subject, f"{together}.{TONES[clue.aspect]}" if clue.aspect in TONES else together]


def subjects_of_pair(pair: Clue, clue: Clue) -> dict[str, Clue]:
    """Find the subjects whose texts suit a clue's pair, the closest first, and what each covers."""
    marked = replace(
        pair,
        retrograde=tuple(body for body in clue.retrograde if body in pair.bodies),
        transiting=tuple(body for body in clue.transiting if body in pair.bodies),
    )
    parts = (marked, pair, replace(pair, aspect=None))
    return {subject: part for part in parts for subject in subjects_of(part)}


@dataclass(frozen=True)
class Composer:
    """A composer makes one clue's texts. A teacher's own text for any part of it always shows."""

    clue: Clue
    language: str
    ours: Mapping[str, str]
    own: Callable[[str], str | None]  # gives the teacher's text for a key

    def sentences(self) -> list[str]:
        """List the reading's parts. A reading that was written whole has one."""
        added = [sentence for term, key in self._keys() for sentence in self._added(term, key)]
        return [self._scene.words, *added]

    def questions(self) -> list[str]:
        subjects = [each for pair in self._pairs for each in subjects_of_pair(pair, self.clue)]
        terms = [] if self._planets_pair else dict.fromkeys(reference.subjects(self.clue))
        own = self._own(f"{subject}.question" for subject in subjects)[:1]
        if own := own + self._own(f"{term}.question" for term in terms):
            return own
        # A pair with no question takes that of its rarer term, since a planet's is much used.
        lead = self._pairs[0]
        rarer = sorted(lead.archetypes, key=PLANETS.__contains__)[0]
        keys = [f"{each}.question" for each in (self._scene.subject, *subjects_of(lead), rarer)]
        return [next(self.ours[key] for key in keys if key in self.ours)]

    def _own(self, keys: Iterable[str]) -> list[str]:
        return list(filter(None, map(self.own, keys)))

    @cached_property
    def _pairs(self) -> list[Clue]:
        """A key does not say which of two bodies in aspect holds the sign, so neither is placed."""
        return [
            pair for pair in pairs_of(self.clue) if pair.aspect or self.clue.aspect not in TONES
        ]

    @cached_property
    def _planets_pair(self) -> tuple[str, ...]:
        """List the leading pair's terms if it is of a planet with a planet, a sign or a house.

        A teacher rewrites such a pair whole, so the sentences for its terms never join it.
        """
        first, second = terms = self._pairs[0].archetypes
        return terms if first in PLANETS and second in PLANETS + SIGNS + HOUSES else ()

    def _keys(self) -> list[tuple[str, str]]:
        """List the terms that may add a sentence, in order, each with its sentence's key."""
        clue = self.clue
        signs = (clue.host,) if clue.host else clue.signs
        marks = (RETROGRADE if clue.retrograde else None, TRANSIT if clue.transiting else None)

        def readings(*terms: str | None) -> list[tuple[str, str]]:
            paired = self._planets_pair
            return [(term, f"{term}.reading") for term in terms if term and term not in paired]

        keys = readings(*clue.actors, clue.aspect, *signs)
        if clue.host:
            keys.append((DWAD, f"{DWAD if clue.sub == clue.host else clue.sub}.undertone"))
        return keys + readings(*clue.qualities, clue.decan_term, *clue.houses, *marks)

    def _added(self, term: str, key: str) -> list[str]:
        """List the teacher's sentences for a term, or our aside if the scene leaves it out."""
        if term in wording.glyph_ids(self._scene.clue):
            return self._own([key])
        pairs = [pair for pair in self._pairs[1:] if term in pair.archetypes]
        own = self._own([*(f"{subject_of(pair)}.reading" for pair in pairs), key])
        aside = self.ours.get(key)
        return own or ([about(self._scene.gist, aside, self.language)] if aside else [])

    @cached_property
    def _scene(self) -> Opening:
        """Find the most that was written for the clue, the teacher's words before ours."""
        clue, ours = self.clue, self.ours
        of_pair = subjects_of_pair(self._pairs[0], clue)
        for subject, part in of_pair.items():
            if own := self.own(f"{subject}.reading"):
                return Opening(own, subject, part)
        wider = {subject: part for part in (clue, clue.unmarked) for subject in subjects_of(part)}
        return next(
            Opening(ours[f"{subject}.reading"], subject, part, ours.get(f"{subject}.gist"))
            for subject, part in (wider | of_pair).items()
            if f"{subject}.reading" in ours
        )
