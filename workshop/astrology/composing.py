"""A clue's reading and question, where none is written for the clue as a whole.

A reading has one scene: that of the clue's leading pair, or else of its leading term. Each term
that the scene leaves out adds a sentence with no scene of its own.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from games.astrology import reference
from games.astrology.clue import Clue
from games.astrology.vocabulary import BODIES, DWAD, PLANETS, RETROGRADE, TRANSIT
from workshop.astrology.keys import TONES, subject_of
from workshop.astrology.phrases import Phrases


class Opening(NamedTuple):
    """A reading opens with its one scene."""

    words: str
    subject: str  # whose question goes with it
    told: Collection[str]  # the terms that it covers


def written_pairs(clue: Clue, ours: Mapping[str, str]) -> list[Clue]:
    """List the clue's pairs that have a reading written for them, the leading one first."""
    joined = [
        Clue(pair, clue.aspect)
        for pair in combinations(sorted(clue.bodies, key=BODIES.index), 2)
        # An aspect joins the first body to each other one, and not those to each other.
        if pair[1] in PLANETS and (not clue.aspect or clue.bodies[0] in pair)
    ]
    if clue.aspect in TONES and not joined:
        return []  # where one of the two stands says little about their aspect
    placed = sorted(clue.placements, key=lambda pair: BODIES.index(pair[0]))
    return joined + [Clue(pair) for pair in placed if f"{'.'.join(pair)}.reading" in ours]


def subjects_of_pair(pair: Clue) -> list[str]:
    """List the subjects whose texts suit a pair, the closest first."""
    together = subject_of(Clue(pair.archetypes))
    return [f"{together}.{TONES[pair.aspect]}", together] if pair.aspect in TONES else [together]


@dataclass(frozen=True)
class Composer:
    """A composer makes one clue's texts. A teacher's own text for any part of it always shows."""

    clue: Clue
    ours: Mapping[str, str]
    own: Callable[[str], str | None]  # gives the teacher's text for a key
    phrases: Phrases

    def sentences(self) -> list[str]:
        """List the reading's parts. A reading that was written whole has one."""
        scene, sentences = self._scene(), []
        for term, key in self._keys():
            if own := self.own(key):
                sentences.append(own)
            elif term not in scene.told:
                sentences.append(self.ours[key])
        return [scene.words, *sentences] if scene.words else sentences

    def questions(self) -> list[str]:
        if self._planets_pair():
            asked = [self._own_of_pair("question")]
        else:
            terms = dict.fromkeys(reference.subjects(self.clue))
            asked = [self._own_of_pair("question"), *(self.own(f"{t}.question") for t in terms)]
        key = f"{self._scene().subject}.question"
        return list(filter(None, asked)) or [self.own(key) or self.ours[key]]

    @property
    def is_written(self) -> bool:
        return len(self.sentences()) == 1 and self._pair_scene() is not None

    @cached_property
    def _pair(self) -> Clue | None:
        return next(iter(written_pairs(self.clue, self.ours)), None)

    def _planets_pair(self) -> tuple[str, ...]:
        """List the leading pair's terms if it is a planet's, whose own sentences never join it."""
        pair = self._pair
        return pair.archetypes if pair and pair.archetypes[0] in PLANETS else ()

    def _own_of_pair(self, field: str) -> str | None:
        subjects = subjects_of_pair(self._pair) if self._pair else []
        return next(filter(None, (self.own(f"{subject}.{field}") for subject in subjects)), None)

    def _keys(self) -> list[tuple[str, str]]:
        """List the terms that may add a sentence, in order, each with its sentence's key."""
        clue = self.clue
        signs = (clue.host,) if clue.host else clue.signs
        marks = (RETROGRADE if clue.retrograde else None, TRANSIT if clue.transiting else None)

        def readings(*terms: str | None) -> list[tuple[str, str]]:
            paired = self._planets_pair()
            return [(term, f"{term}.reading") for term in terms if term and term not in paired]

        keys = readings(*clue.actors, clue.aspect, *signs)
        if clue.host:
            keys.append((DWAD, f"{DWAD if clue.sub == clue.host else clue.sub}.undertone"))
        return keys + readings(*clue.qualities, clue.decan_term, *clue.houses, *marks)

    def _scene(self) -> Opening:
        return self._pair_scene() or self._term_scene()

    def _pair_scene(self) -> Opening | None:
        """Find the most that was written for the clue, the teacher's words before ours."""
        clue, pair = self.clue, self._pair
        covered = []
        if pair:
            closest, *loosest = subjects_of_pair(pair)
            covered = [(closest, (*pair.archetypes, pair.aspect or ""))]
            covered += [(subject, pair.archetypes) for subject in loosest]
        for subject, told in covered:
            if own := self.own(f"{subject}.reading"):
                return Opening(own, subject, told)
        unmarked = subject_of(clue.unmarked)
        for subject, told in [(unmarked, (*clue.archetypes, clue.aspect or "", DWAD)), *covered]:
            if ours := self.ours.get(f"{subject}.reading"):
                return Opening(ours, subject, told)
        return None

    def _term_scene(self) -> Opening:
        """Take the leading term's scene, and link it to what the next term asks of a person."""
        clue = self.clue
        terms = clue.actors + clue.manners + clue.houses
        lead = next(term for term in terms if self.phrases.has(term, "scene"))
        if self.own(f"{lead}.reading"):  # the teacher's sentence takes the scene's place
            return Opening("", lead, ())
        # A sign colours what is done and where, but asks nothing of another sign.
        linkable = terms if lead in clue.actors else clue.actors + clue.houses
        other = next((term for term in linkable if term != lead), None)
        scene = self.phrases.say(lead, "scene")
        if lead in clue.houses:
            return Opening(scene, lead, (lead,))
        if not other:
            return Opening(f"{scene} {self.phrases.say(lead, 'gloss')}", lead, (lead,))
        field, told = "link", [lead, other]
        if clue.aspect in TONES and clue.bodies[0] in told:
            field, told = f"{TONES[clue.aspect]}_link", [*told, clue.aspect]
        link = self.phrases.say(lead, field, deed=self.phrases.say(other, "deed"))
        return Opening(f"{scene} {link}", lead, told)
