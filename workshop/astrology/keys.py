"""The keys of texts. They are stored, and travel in a school's file, so they never change.

A key is a subject and a field, as "saturn.myth" or "saturn.leo.reading". A subject is a term, a
clue, or two bodies in all aspects of one tone, as "mars.saturn.soft". A term alone is the key of
its keywords.
"""

from games.astrology.clue import Clue
from games.astrology.vocabulary import (
    ARCHETYPES,
    ASPECTS,
    BODIES,
    DECANS,
    DWAD,
    HARD_ASPECTS,
    HOUSES,
    PHASES,
    RETROGRADE,
    SIGNS,
    SOFT_ASPECTS,
    TERMS,
    TRANSIT,
)
from games.refusal import Refusal

WRITTEN_FIELDS = ("reading", "question")
CLUE_FIELDS = ("plain", *WRITTEN_FIELDS)
TERM_FIELDS = ("light", "shadow", "images", "myth", "undertone", *WRITTEN_FIELDS)
TONES = dict.fromkeys(SOFT_ASPECTS, "soft") | dict.fromkeys(HARD_ASPECTS, "hard")


def subject_of(clue: Clue) -> str:
    """Return a clue's subject, which ignores order: "Moon Sun" and "Sun Moon" share one."""
    bodies = sorted(clue.bodies, key=BODIES.index)
    if clue.aspect and len(bodies) > 2:  # the first aspects each of the others
        bodies.sort(key=lambda body: body != clue.bodies[0])
    terms: list[str | None] = []
    for body in bodies:
        terms.append(body)
        terms.append(RETROGRADE if body in clue.retrograde else None)
        terms.append(TRANSIT if body in clue.transiting else None)
    terms += sorted(clue.phases, key=PHASES.index)
    terms += [*clue.signs, DWAD] if clue.host else sorted(clue.signs, key=SIGNS.index)
    terms += [clue.decan_term, *clue.qualities, *sorted(clue.houses, key=HOUSES.index), clue.aspect]
    return ".".join(filter(None, terms))


def clue_of(subject: str) -> Clue | None:
    """Return the clue for which `subject_of` gives this subject, if there is one."""
    terms = subject.split(".")

    def marked(mark: str) -> tuple[str, ...]:
        kept = [term for term in terms if term in ARCHETYPES or term == mark]
        return tuple(kept[at - 1] for at, term in enumerate(kept) if term == mark)

    signs = [term for term in terms if term in SIGNS]
    host, sub = signs if DWAD in terms and len(signs) == 2 else (None, None)
    try:
        clue = Clue(
            tuple(term for term in terms if term in ARCHETYPES),
            terms[-1] if terms[-1] in ASPECTS else None,
            host,
            sub,
            marked(RETROGRADE),
            marked(TRANSIT),
            next((DECANS.index(term) + 1 for term in terms if term in DECANS), None),
        )
    except Refusal:
        return None
    return clue if subject_of(clue) == subject else None


def is_key(key: str) -> bool:
    subject, _, field = key.rpartition(".")
    if subject in TERMS:
        return field in TERM_FIELDS
    together, _, tone = subject.rpartition(".")
    if tone in TONES.values():
        pair = clue_of(together)
        is_pair = pair is not None and len(pair.bodies) == len(pair.archetypes) == 2
        return is_pair and field in WRITTEN_FIELDS
    return key in TERMS or (field in CLUE_FIELDS and clue_of(subject) is not None)
