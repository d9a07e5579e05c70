"""The keys of texts. They are stored, and travel in a school's file, so they never change.

A key is a subject and a field, as "saturn.myth" or "saturn.leo.reading". A subject is a term or
a clue. A term alone is the key of its keywords.
"""

from games.astrology.clue import Clue
from games.astrology.vocabulary import ASPECTS, BODIES, DWAD, HOUSES, RETROGRADE, SIGNS, TERMS
from games.refusal import Refusal

CLUE_FIELDS = ("plain", "reading", "question")
TERM_FIELDS = ("light", "shadow", "images", "myth", "undertone", "reading", "question")


def subject_of(clue: Clue) -> str:
    """Return a clue's subject, which ignores order: "Moon Sun" and "Sun Moon" share one."""
    bodies = sorted(clue.bodies, key=BODIES.index)
    if clue.aspect and len(bodies) > 2:  # the first aspects each of the others
        bodies.sort(key=lambda body: body != clue.bodies[0])
    terms = []
    for body in bodies:
        terms += [body, RETROGRADE] if body in clue.retrograde else [body]
    terms += [*clue.signs, DWAD] if clue.host else sorted(clue.signs, key=SIGNS.index)
    terms += sorted(clue.houses, key=HOUSES.index)
    return ".".join([*terms, clue.aspect] if clue.aspect else terms)


def clue_of(subject: str) -> Clue | None:
    """Return the clue for which `subject_of` gives this subject, if there is one."""
    terms = subject.split(".")
    signs = [term for term in terms if term in SIGNS]
    host, sub = signs if DWAD in terms and len(signs) == 2 else (None, None)
    try:
        clue = Clue(
            tuple(term for term in terms if term not in (*ASPECTS, DWAD, RETROGRADE)),
            terms[-1] if terms[-1] in ASPECTS else None,
            host,
            sub,
            tuple(terms[at - 1] for at, term in enumerate(terms) if term == RETROGRADE),
        )
    except Refusal:
        return None
    return clue if subject_of(clue) == subject else None


def is_key(key: str) -> bool:
    subject, _, field = key.rpartition(".")
    if subject in TERMS:
        return field in TERM_FIELDS
    return key in TERMS or (field in CLUE_FIELDS and clue_of(subject) is not None)
