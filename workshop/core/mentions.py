"""Finding a person's name in free text, where it may be somebody else's, or just a word."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from django.conf import settings

from games.astrology import wording
from games.astrology.vocabulary import TERMS
from workshop.core.names import JOINERS, likeness

SHORTEST_PART = 3  # of a name; a shorter one is an initial, or a word such as "de"
# Python's \w leaves out the accents and vowel marks that are typed as characters of their own.
LETTER = rf"[\w\u0300-\u036f\u064b-\u065f\u0670\xad{JOINERS}]"
WORD = re.compile(rf"[^\W_]{LETTER}*")
WITHIN_A_NAME = re.compile(r"[ ,\-'’\u00a0]{1,2}")


class Mention(NamedTuple):
    start: int
    end: int
    likely: bool  # that it means the person


class Name:
    """A name is kept as parts, which a text may give in any order, as in "Nowak, Anna"."""

    def __init__(self, name: str) -> None:
        self.parts = {likeness(part): part for part in WORD.findall(name)}

    def length_at(self, words: list[re.Match[str]]) -> int:
        """Count how many of the words, from the first, spell this name or some of its parts."""
        run: list[str] = []
        for before, word in zip([None, *words], words, strict=False):
            key = likeness(word[0])
            apart = before and not WITHIN_A_NAME.fullmatch(word.string[before.end() : word.start()])
            if key not in self.parts or key in run or apart:
                break
            # The initial of "Anna W." is not the "w" of "Anna w domu".
            if len(key) == 1 < len(self.parts) and word[0].islower() and self.parts[key].isupper():
                break
            run.append(key)
        counts = len(run) == len(self.parts) or any(len(key) >= SHORTEST_PART for key in run)
        return len(run) if counts else 0


class NameSearch:
    """A search looks for one person's names, and knows those of the people around them."""

    def __init__(self, names: Collection[str], others: Iterable[str]) -> None:
        self._names = [Name(name) for name in names]
        self._parts = {part for name in self._names for part in name.parts}
        self._others = [name for name in map(Name, set(others)) if self._parts & name.parts.keys()]
        self._longest = max(len(name.parts) for name in (*self._names, *self._others))

    def mentions_in(self, text: str) -> Iterator[Mention]:
        alike = likeness(text)
        words = list(WORD.finditer(text)) if any(part in alike for part in self._parts) else []
        at = 0
        while at < len(words):
            ahead = words[at : at + self._longest]
            own, is_whole = _best(self._names, ahead)
            others, is_anothers = _best(self._others, ahead)
            if own and own >= others:
                start, end = ahead[0].start(), ahead[own - 1].end()
                shared = own == others and (is_anothers or not is_whole)
                is_a_word = own == 1 and _is_a_word(ahead[0][0], is_whole)
                yield Mention(start, end, likely=not (shared or is_a_word))
            at += max(own, others, 1)


def _best(names: list[Name], words: list[re.Match[str]]) -> tuple[int, bool]:
    """Give the most words that spell any of the names, and whether they spell all of it."""
    lengths = ((name.length_at(words), len(name.parts)) for name in names)
    return max(((length, length == whole) for length, whole in lengths), default=(0, False))


def _is_a_word(word: str, is_whole_name: bool) -> bool:
    """Say whether it may be an everyday word, as Wilk is a wolf and Baran a sign.

    Persian has no capitals to tell by, so there any lone part of a name may be.
    """
    is_lone_part = not is_whole_name and word == word.lower()
    return word.islower() or is_lone_part or likeness(word) in _archetypes()


@cache
def _archetypes() -> set[str]:
    languages = dict(settings.LANGUAGES)
    return {likeness(wording.name(term, language)) for term in TERMS for language in languages}
