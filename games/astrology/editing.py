"""What a tap or a completion does to the text of a clue.

The text is the only state, so typing and tapping mix freely, and a word that we do not know
stays until somebody removes it. Whenever a tap leaves a valid clue, it is worded afresh.
"""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple

from games.astrology import degrees
from games.astrology.clue import MOST, Clue
from games.astrology.languages import LANGUAGES
from games.astrology.languages.grammar import AND, HOUSE_NOUN, LINK, OF, Language, Style
from games.astrology.lexicon import fold, lexicon
from games.astrology.parser import parse
from games.astrology.tokenizer import read_tokens
from games.astrology.tokens import UNKNOWN, Token
from games.astrology.vocabulary import (
    ASPECTS,
    BODIES,
    DECANS,
    DWAD,
    ELEMENTS,
    HOUSES,
    MODES,
    PHASES,
    RETROGRADE,
    SIGNS,
    TERMS,
    TRANSIT,
)
from games.refusal import Refusal

COMPLETIONS = 5
_JOINTS = (AND, OF, LINK)
_MARKS = (RETROGRADE, TRANSIT)
_KINDS = (BODIES, SIGNS, HOUSES, ASPECTS, ELEMENTS, MODES, PHASES, DECANS)


class Completion(NamedTuple):
    term: str
    name: str
    text: str  # the whole clue with it


def pieces(text: str) -> list[Token]:
    """List what can be tapped in a clue's text: its terms, and the words not understood."""
    return [token for token in read_tokens(text) if token.meaning not in _JOINTS]


def possible_house(text: str) -> Token | None:
    """Find the first bare number that is read as a degree but could be a house."""
    for token in pieces(text):
        if house := degrees.as_house(text, token):
            return token._replace(meaning=house)
    return None


@dataclass(frozen=True)
class Editor:
    """An editor's methods take a clue's text that has already been through `tidy`."""

    language: Language
    style: Style
    most: int

    def pick(self, text: str, term: str, at: int | None = None) -> str:
        """Add a term, or take it out, or put it in place of the piece that starts at `at`."""
        tokens = pieces(text)
        word = self.language.name(term, self.style)
        chosen = next((token for token in tokens if token.start == at), None)
        target = chosen or self._begun(text, tokens, term) or self._displaced(text, tokens, term)
        if not target:
            text = f"{text}, {word}" if text else word
        elif target.meaning == term:
            text = _without(text, target)
        elif term in _MARKS and target.meaning in BODIES:
            text = f"{text[: target.end]} {word} {text[target.end :]}"
        else:
            text = f"{text[: target.start]} {word} {text[target.end :]}"
        if term in HOUSES:
            # It brings its own noun, so one that was waiting for a number is done with.
            for noun in reversed([token for token in pieces(text) if token.meaning == HOUSE_NOUN]):
                text = text[: noun.start] + text[noun.end :]
        return self._worded(text)

    def remove(self, text: str, at: int | None) -> str:
        chosen = next((token for token in pieces(text) if token.start == at), None)
        return self._worded(_without(text, chosen)) if chosen else text

    def swap(self, text: str) -> str:
        """Exchange a dwad's host and sub-sign."""
        clue = _clue_in(text)
        if not (clue and clue.host):
            return text
        return self.language.say(replace(clue, host=clue.sub, sub=clue.host), self.style)

    def as_house(self, text: str) -> str:
        """Rewrite the clue so that a bare number, which was read as a degree, is a house."""
        if not (doubt := possible_house(text)):
            return text
        word = self.language.name(doubt.meaning, self.style)
        return self._worded(f"{text[: doubt.start]} {word} {text[doubt.end :]}")

    def rest(self, text: str) -> str:
        """Word the clue without its unknown words. If no clue is left, keep the text as it is."""
        clue = self.clue_in_rest(text)
        return self.language.say(clue, self.style) if clue else text

    def clue_in_rest(self, text: str) -> Clue | None:
        unknown = [t for t in pieces(text) if t.meaning in (UNKNOWN, degrees.NO_SUCH_DEGREE)]
        for token in reversed(unknown):
            text = f"{text[: token.start]} {text[token.end :]}"
        clue = _clue_in(" ".join(text.split())) if unknown else None
        return clue if clue and len(clue.archetypes) <= self.most else None

    def completions(self, text: str) -> list[Completion]:
        """List ways to finish the last word or two, in the case that the word before needs."""
        words = text.split(" ")
        key = fold(words[-1])
        last = lexicon().entries.get(key)
        if not key or (last and len(key) == 1 and last.meaning in _JOINTS):
            return []
        # A word that is whole in one language is not to be finished in another.
        for language in [self.language] if last else [self.language, *LANGUAGES.values()]:
            for length in (2, 1):
                if found := self._endings(language, words[:-length], words[-length:]):
                    return [c for c in found if fold(c.text) != fold(text)][:COMPLETIONS]
        return []

    def _endings(self, language: Language, head: list[str], tail: list[str]) -> list[Completion]:
        after = fold(head[-1]) if head else ""
        begun = fold("".join(tail))
        names = {term: language.name(term, self.style, after) for term in TERMS}
        return [
            Completion(term, name, " ".join((*head, name)))
            for term, name in names.items()
            if fold(name).startswith(begun)
        ]

    def _begun(self, text: str, tokens: list[Token], term: str) -> Token | None:
        """Find a half-typed last word that is the start of the term's name."""
        is_unknown = tokens and tokens[-1].meaning == UNKNOWN
        fits = is_unknown and any(found.term == term for found in self.completions(text))
        return tokens[-1] if fits else None

    def _displaced(self, text: str, tokens: list[Token], term: str) -> Token | None:
        """Find the piece that a tapped term replaces: the same term, or one of its kind."""
        if term in _MARKS:
            # It is the last body's mark that a tap sets or clears.
            tokens = list(takewhile(lambda token: token.meaning not in BODIES, reversed(tokens)))
        kind = next((kind for kind in _KINDS if term in kind), (term,))
        alike = [token for token in tokens if token.meaning in kind]
        if kind == SIGNS and len(alike) < 2 and any(token.meaning == DWAD for token in tokens):
            return None  # a sign may be its own dwad
        if twins := [token for token in alike if token.meaning == term]:
            return twins[-1]
        clue = _clue_in(text)
        is_full = clue is not None and len(clue.archetypes) >= self.most
        return alike[-1] if alike and (is_full or kind in (ASPECTS, DECANS)) else None

    def _worded(self, text: str) -> str:
        clue = _clue_in(text)
        return self.language.say(clue, self.style) if clue else " ".join(text.split())


def _clue_in(text: str) -> Clue | None:
    try:
        return parse(text, MOST).clue
    except Refusal:
        return None


def _without(text: str, token: Token) -> str:
    """Cut a piece out, with the little words that joined it to the rest."""
    others = pieces(text)
    before = [other.end for other in others if other.end <= token.start]
    after = [other.start for other in others if other.start >= token.end]
    if before:
        return text[: before[-1]] + text[token.end :]
    return text[after[0] :] if after else ""
