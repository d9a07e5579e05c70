"""Valid clues: every pair, and a strategy for any at all."""

from itertools import permutations, product

from hypothesis import assume
from hypothesis import strategies as st

from games.astrology.clue import Clue, implied
from games.astrology.vocabulary import ARCHETYPES, ASPECTS, BODIES, SIGNS


def every_pair():
    yield from (Clue(pair) for pair in permutations(ARCHETYPES, 2) if not implied(pair))
    for pair, aspect in product(permutations(BODIES, 2), ASPECTS):
        yield Clue(pair, aspect)
    for host, sub in product(SIGNS, SIGNS):
        yield Clue((host, sub), host=host, sub=sub)


def _some(terms, fewest, most):
    return st.lists(st.sampled_from(terms), min_size=fewest, max_size=most, unique=True)


@st.composite
def clues(draw):
    shape, more = draw(st.sampled_from(["plain", "aspect", "dwad"])), {}
    if shape == "plain":
        archetypes = draw(_some(ARCHETYPES, 2, 3))
    elif shape == "aspect":
        archetypes = draw(_some(BODIES, 2, 2))
        archetypes += draw(_some([a for a in ARCHETYPES if a not in archetypes], 0, 1))
        more = {"aspect": draw(st.sampled_from(list(ASPECTS)))}
    else:
        more = {"host": draw(st.sampled_from(SIGNS)), "sub": draw(st.sampled_from(SIGNS))}
        archetypes = [*more.values(), *draw(_some([a for a in ARCHETYPES if a not in SIGNS], 0, 1))]
    assume(not implied(archetypes))
    for mark in ("retrograde", "transiting"):
        more[mark] = tuple(a for a in archetypes if a in BODIES and draw(st.booleans()))
    if sum(a in SIGNS for a in archetypes) == 1:
        more["decan"] = draw(st.sampled_from([None, 1, 2, 3]))
    return Clue(tuple(draw(st.permutations(archetypes))), **more)
