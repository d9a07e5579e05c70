"""Reading a clue as astrologers write it.

Word order says little in a clue, so the grammar is small: collect the archetypes, and use their
neighbours only to tell which body is retrograde and which sign hosts a dwad.
"""

from collections import Counter
from typing import Any, NamedTuple

from games.astrology import degrees
from games.astrology.clue import FEWEST, MOST, Clue, implied
from games.astrology.languages import grammar
from games.astrology.tokenizer import read_tokens
from games.astrology.tokens import UNKNOWN, Correction, Token, tidy
from games.astrology.vocabulary import (
    ARCHETYPES,
    ASPECTS,
    BODIES,
    DECANS,
    DWAD,
    RETROGRADE,
    SIGNS,
    TRANSIT,
)
from games.refusal import Refusal

LONGEST_TEXT = 300


class ParsedClue(NamedTuple):
    clue: Clue
    corrections: tuple[Correction, ...]


def parse(text: str, most: int = MOST) -> ParsedClue:
    """Read a clue of up to `most` archetypes, or refuse it for the first cause that applies."""
    check_length(text)
    text = tidy(text)
    read = read_tokens(text)
    tokens = [token for token in read if token.meaning not in degrees.POSITIONS]
    _check_words(text, tokens)
    _check_repeats(text, tokens)
    said_twice = implied([token.meaning for token in tokens])
    tokens = [token for token in tokens if token.meaning not in said_twice]
    meanings = [token.meaning for token in tokens]
    _check_counts(meanings, most)

    host, sub = _host_and_sub(text, tokens) if DWAD in meanings else (None, None)
    clue = Clue(
        archetypes=tuple(meaning for meaning in meanings if meaning in ARCHETYPES),
        aspect=next((meaning for meaning in meanings if meaning in ASPECTS), None),
        host=host,
        sub=sub,
        retrograde=_marked(meanings, RETROGRADE),
        transiting=_marked(meanings, TRANSIT),
        decan=next((DECANS.index(meaning) + 1 for meaning in meanings if meaning in DECANS), None),
    )
    return ParsedClue(clue, tuple(token.correction for token in read if token.correction))


def degrees_in(text: str) -> tuple[str, ...]:
    """List the degrees and orbs that `parse` leaves out of a clue, to be shown to the user."""
    text = tidy(text)
    found = (token for token in read_tokens(text) if token.meaning in degrees.POSITIONS)
    return tuple(degrees.shown(text, token) for token in found)


def structure_of(text: str) -> dict[str, Any] | None:
    """Return the structure to store beside a clue's text, or None for a free clue."""
    try:
        return parse(text).clue.to_data()
    except Refusal:
        return None


def check_length(text: str) -> None:
    if len(text) > LONGEST_TEXT:
        raise Refusal(
            "A clue can have at most %(most)s characters.", code="too-long", most=LONGEST_TEXT
        )


def _check_words(text: str, tokens: list[Token]) -> None:
    def first(meaning: str) -> str:
        return next((text[t.start : t.end] for t in tokens if t.meaning == meaning), "")

    if word := first(grammar.NO_SUCH_HOUSE):
        raise Refusal(
            "“%(word)s” is not a house: they go from 1 to 12.", code="bad-house", word=word
        )
    if word := first(UNKNOWN):
        raise Refusal("“%(word)s” is not in the vocabulary.", code="unknown-word", word=word)
    if word := first(degrees.NO_SUCH_DEGREE):
        raise Refusal(
            "“%(word)s” is not a degree of a sign: they go from 0 to 30.",
            code="unknown-word",
            word=word,
        )
    if word := first(grammar.DECAN_NOUN):
        raise Refusal("“%(word)s” needs a number from 1 to 3.", code="unknown-word", word=word)
    if word := first(grammar.QUARTER_NOUN):
        raise Refusal("“%(word)s” needs “first” or “last”.", code="unknown-word", word=word)
    if word := first(grammar.HOUSE_NOUN):
        raise Refusal("“%(word)s” needs a number from 1 to 12.", code="bad-house", word=word)


def _check_repeats(text: str, tokens: list[Token]) -> None:
    is_dwad = any(token.meaning == DWAD for token in tokens)
    seen: Counter[str] = Counter()
    for token in tokens:
        seen[token.meaning] += 1
        allowed = 2 if is_dwad and token.meaning in SIGNS else 1
        if token.meaning in ARCHETYPES and seen[token.meaning] > allowed:
            word = text[token.start : token.end]
            raise Refusal("“%(word)s” is in the clue already.", code="repeated", word=word)


def _check_counts(meanings: list[str], most: int) -> None:
    def count(group: tuple[str, ...]) -> int:
        return sum(meaning in group for meaning in meanings)

    aspects = ASPECTS.keys() & meanings
    if count(ARCHETYPES) > most:
        raise Refusal(
            "Too many archetypes: %(count)s, and the limit is %(most)s.",
            code="too-many",
            count=count(ARCHETYPES),
            most=most,
        )
    if DWAD in meanings and count(SIGNS) > 2:
        raise Refusal("A dwad joins two signs.", code="too-many")
    if count(DECANS) > 1 or (count(DECANS) and count(SIGNS) > 1):
        raise Refusal("A clue can have one decan, of one sign.", code="too-many")
    if len(aspects) > 1:
        raise Refusal("A clue can have only one aspect.", code="bad-aspect")
    if aspects and count(BODIES) < 2:
        raise Refusal("An aspect needs two bodies.", code="bad-aspect")
    if DWAD in meanings and count(SIGNS) < 2:
        raise Refusal("A dwad joins two signs.", code="too-few")
    if count(ARCHETYPES) < FEWEST:
        raise Refusal("A clue joins at least two bodies, signs or houses.", code="too-few")
    if count((RETROGRADE, grammar.ALL_RETROGRADE)) and not count(BODIES):
        raise Refusal("Only a body can be retrograde.", code="too-few")
    if TRANSIT in meanings and not count(BODIES):
        raise Refusal("Only a body can be in transit.", code="too-few")
    if count(DECANS) and not count(SIGNS):
        raise Refusal("A decan needs its sign.", code="too-few")


def _host_and_sub(text: str, tokens: list[Token]) -> tuple[str, str]:
    """Tell a dwad's host from its sub-sign. The host is named first, except in two phrasings."""
    meanings = [token.meaning for token in tokens]
    first, second = (at for at, meaning in enumerate(meanings) if meaning in SIGNS)
    dwad = meanings.index(DWAD)
    gap = text[tokens[first].end : tokens[first + 1].start]
    # "Virgo dwad of Pisces", unlike "Pisces, dwad of Virgo" and "Pisces (dwad of Virgo)"
    names_its_dwad = dwad == first + 1 and "(" not in gap and grammar.OF in meanings[dwad:second]
    # "dwadasamsa Panny w Rybach", unlike "dwadasamsa Ryby/Panna"
    follows_dwad = dwad < first and meanings[first + 1 : second] != [grammar.AND] and gap != "-"
    if names_its_dwad or follows_dwad:
        first, second = second, first
    return meanings[first], meanings[second]


def _marked(meanings: list[str], mark: str) -> tuple[str, ...]:
    """A retrograde or transit mark belongs to the body beside it, or else to the last before it."""
    meanings = [each for each in meanings if each == mark or each not in (RETROGRADE, TRANSIT)]
    bodies = [at for at, meaning in enumerate(meanings) if meaning in BODIES]
    marked = set(bodies) if mark == RETROGRADE and grammar.ALL_RETROGRADE in meanings else set()
    for at, meaning in enumerate(meanings):
        if meaning == mark:
            touching = [body for body in (at - 1, at + 1) if body in bodies and body not in marked]
            earlier = [body for body in reversed(bodies) if body < at]
            marked.add((touching or earlier or bodies)[0])
    return tuple(meanings[at] for at in sorted(marked))
