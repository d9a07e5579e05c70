"""Every spelling that the parser knows, in all languages at once."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from games.astrology.languages import LANGUAGES
from games.astrology.languages.grammar import NO_SUCH_HOUSE
from games.astrology.vocabulary import GLYPHS, HOUSES

SHORTEST_TYPO = 5  # among shorter words, one slip too often makes another real word
NUMBERS = frozenset((*HOUSES, NO_SUCH_HOUSE))

# What decomposing leaves: ł, and the Arabic letters that stand in for Persian ones.
_SAME_LETTER = str.maketrans("łيىكةەھ", "lییکههه", "ءـ'’ʼ- \N{ZERO WIDTH NON-JOINER}")
_INNERMOST_CHOICE = re.compile(r"\{([^{}]*)\}")
_OUTER_COMMA = re.compile(r",(?![^{]*\})")


class Spelling(NamedTuple):
    meaning: str
    spelling: str


def fold(text: str) -> str:
    """Drop what writers differ in: case, accents, and the gaps within a name."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_SAME_LETTER)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def expand(spellings: str) -> Iterator[str]:
    """Spell out "Sun, Mars{,a}" as Sun, Mars and Marsa."""
    for pattern in _OUTER_COMMA.split(spellings):
        forms = [""]
        # Literal text and choices alternate, and literal text holds no comma.
        for part in _INNERMOST_CHOICE.split(pattern.strip()):
            forms = [form + choice for form in forms for choice in part.split(",")]
        yield from filter(None, forms)


class Lexicon:
    """The lexicon maps each spelling, as `fold` gives it, to its meaning."""

    def __init__(self) -> None:
        self.entries: dict[str, Spelling] = {}
        self.ordinal_endings: set[str] = set()
        self._not_typos: set[str] = set()
        # By length, and by whether the spelling has several words.
        self._correctable: dict[tuple[int, bool], list[str]] = defaultdict(list)

        for language in LANGUAGES.values():
            for meaning, spellings in language.SPELLINGS.items():
                usual, _, rare = spellings.partition("|")
                for spelling in expand(usual):
                    key = self._add(meaning, spelling)
                    self._correctable[len(key), not spelling.isalpha()].append(key)
                for spelling in expand(rare):
                    self._add(meaning, spelling)
            self.ordinal_endings.update(map(fold, expand(language.ORDINAL_ENDINGS)))
            self._not_typos.update(map(fold, expand(language.NOT_TYPOS)))
        for term, glyphs in GLYPHS.items():
            if term not in HOUSES:
                for glyph in glyphs.split():
                    self._add(term, glyph)

    def _add(self, meaning: str, spelling: str) -> str:
        key = fold(spelling)
        known = self.entries.setdefault(key, Spelling(meaning, spelling))
        if known.meaning != meaning:
            raise ValueError(f"{spelling} means both {meaning} and {known.meaning}")
        return key

    def nearest(self, key: str, several_words: bool) -> Spelling | None:
        """Find the name that a typo was meant to be, if only one name fits."""
        if len(key) < SHORTEST_TYPO or key in self._not_typos:
            return None
        near = [
            self.entries[match]
            for length in (len(key), len(key) + 1, len(key) - 1)
            # A name of one word must not swallow a short word beside it as its one slip.
            for phrase in ((True,) if several_words else (False, True))
            for match, _, _ in process.extract(
                key,
                self._correctable.get((length, phrase), ()),
                scorer=OSA.distance,
                score_cutoff=1,
                limit=None,
            )
        ]
        meanings = {entry.meaning for entry in near}
        return near[0] if len(meanings) == 1 and not meanings & NUMBERS else None


@cache
def lexicon() -> Lexicon:
    return Lexicon()
