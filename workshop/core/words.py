"""Counting the words that people have sent."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from workshop.core.list_marks import unmarked
from workshop.core.names import likeness

# Many keyboards hide the half-space, so people type a whole one or none.
SPACE_IN_PERSIAN = re.compile("(?<=[آ-ی]) (?=[آ-ی])")


class Word(NamedTuple):
    text: str
    times: int = 1
    id: int = 0  # of a line or an answer that says it
    shown: bool = False


def word_key(text: str) -> str:
    """Return a key that is equal for "Duma", "(duma)" and "duma!"."""
    word = SPACE_IN_PERSIAN.sub("", likeness(unmarked(text)))
    punctuation = "".join(c for c in word if unicodedata.category(c).startswith("P"))
    return word.strip(f" {punctuation}") or likeness(text)


def gathered(words: Iterable[Word]) -> list[Word]:
    """List each word once, the most frequent first.

    It is spelt as it first came, unless the teacher picked another spelling for the board.
    """
    alike = defaultdict(list)
    for word in words:
        alike[word_key(word.text)].append(word)
    once = []
    for same in alike.values():
        first = next((word for word in same if word.shown), same[0])
        once.append(first._replace(times=sum(word.times for word in same)))
    return sorted(once, key=lambda word: -word.times)
