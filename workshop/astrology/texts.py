"""The reference's texts: ours, from the files in content/, and a teacher's own over them."""

import tomllib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

from django.utils import translation
from django.utils.functional import cached_property

from games.astrology import reference, wording
from games.astrology.clue import Clue
from games.astrology.vocabulary import DWAD, PLANETS, RETROGRADE
from workshop.astrology import keys
from workshop.astrology.plain import plain_sentence
from workshop.models import Keywords

CONTENT = Path(__file__).with_name("content")


@dataclass(frozen=True)
class Text:
    """A text prints as its words. `astrology/text.html` shows it with a way to rewrite it."""

    key: str
    language: str
    words: str
    own: bool = False

    def __str__(self) -> str:
        return self.words

    def __bool__(self) -> bool:
        return bool(self.words)


@cache
def our_texts(language: str) -> Mapping[str, str]:
    with translation.override(language):
        texts = {term: translation.gettext(words) for term, words in reference.KEYWORDS.items()}
    for file in sorted((CONTENT / language).glob("*.toml")):
        texts.update(_flattened(tomllib.loads(file.read_text("utf-8-sig"))))
    return texts


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value


class Texts:
    """Holds a teacher's texts in one language, or ours with no teacher.

    One query reads the texts `about` a clue. Asking for any other reads them all, also in one.
    """

    def __init__(
        self, owner_id: int | None = None, language: str = "", *, about: Clue | None = None
    ) -> None:
        self.language = language or translation.get_language()
        self.ours = our_texts(self.language)
        self._owner_id = owner_id
        self._expected = _keys_about(about) if about else set()

    @cached_property
    def own(self) -> dict[str, str]:
        return self._read()

    @cached_property
    def _own_expected(self) -> dict[str, str]:
        return self._read(term__in=self._expected)

    def _read(self, **only: Collection[str]) -> dict[str, str]:
        if self._owner_id is None:
            return {}
        rows = Keywords.objects.filter(owner_id=self._owner_id, language=self.language, **only)
        return dict(rows.values_list("term", "text"))

    def _own_text(self, key: str) -> str | None:
        return (self._own_expected if key in self._expected else self.own).get(key)

    def __getitem__(self, key: str) -> Text:
        own = self._own_text(key)
        return Text(key, self.language, own or self.default(key), own=bool(own))

    def default(self, key: str) -> str:
        """Return the text that shows until the teacher rewrites this very key."""
        if key in self.ours:
            return self.ours[key]
        subject, _, field = key.rpartition(".")
        clue = keys.clue_of(subject)
        if clue is None:
            return ""
        if field == "plain":
            return plain_sentence(clue, self.language)
        parts = _reading_parts(clue) if field == "reading" else _question_parts(clue)
        found = (self._own_text(part) or self.ours.get(part) for part in parts)
        return " ".join(filter(None, found))


def written_pairs(clue: Clue) -> list[Clue]:
    """List the clue's pairs that have a reading written for them, the leading one first."""
    pairs = list(combinations(clue.bodies, 2))
    if clue.aspect:  # it joins the first body to each other one, and not those to each other
        pairs = [pair for pair in pairs if pair[0] == clue.bodies[0]]
    pairs = [pair for pair in pairs if pair[1] in PLANETS] + reference.placements(clue)
    return [Clue(pair) for pair in pairs if pair[0] in PLANETS]


def _keys_about(clue: Clue) -> set[str]:
    """List the keys that a clue's meaning draws on: its own, its pairs' and its terms'."""
    terms = wording.glyph_ids(clue)
    subjects = map(keys.subject_of, (clue, *written_pairs(clue)))
    return {
        *terms,
        *(f"{term}.{field}" for term in terms for field in keys.TERM_FIELDS),
        *(f"{subject}.{field}" for subject in subjects for field in keys.CLUE_FIELDS),
    }


def _reading_parts(clue: Clue) -> list[str]:
    """List the keys of the leading pair's reading, then of each term that it leaves out."""
    lead = written_pairs(clue)[:1]
    told = lead[0].archetypes if lead else ()
    signs = (clue.host,) if clue.host else clue.signs
    rest = [term for term in (*clue.bodies, clue.aspect, *signs) if term and term not in told]
    parts = [f"{subject}.reading" for subject in (*map(keys.subject_of, lead), *rest)]
    if clue.host:
        parts.append(f"{DWAD if clue.sub == clue.host else clue.sub}.undertone")
    last = [*clue.houses, RETROGRADE if clue.retrograde else None]
    return parts + [f"{term}.reading" for term in last if term and term not in told]


def _question_parts(clue: Clue) -> list[str]:
    if pairs := written_pairs(clue):
        return [f"{keys.subject_of(pairs[0])}.question"]
    return [f"{term}.question" for term in dict.fromkeys(reference.subjects(clue))]
