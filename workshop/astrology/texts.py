"""The reference's texts: ours, from the files in content/, and a teacher's own over them."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

from django.utils import translation

from games.astrology import reference
from games.astrology.clue import Clue
from games.astrology.vocabulary import DWAD, PLANETS, RETROGRADE
from workshop.astrology import keys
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
    """Holds a teacher's texts in one language, read in one query, or ours with no teacher."""

    def __init__(self, owner_id: int | None = None, language: str = "") -> None:
        self.language = language or translation.get_language()
        self.ours = our_texts(self.language)
        self.own: dict[str, str] = {}
        if owner_id is not None:
            rows = Keywords.objects.filter(owner_id=owner_id, language=self.language)
            self.own.update(rows.values_list("term", "text"))

    def __getitem__(self, key: str) -> Text:
        own = self.own.get(key)
        return Text(key, self.language, own or self.default(key), own=bool(own))

    def default(self, key: str) -> str:
        """Return the text that shows until the teacher rewrites this very key."""
        if key in self.ours:
            return self.ours[key]
        subject, _, field = key.rpartition(".")
        clue = keys.clue_of(subject)
        if clue is None:
            return ""
        parts = _reading_parts(clue) if field == "reading" else _question_parts(clue)
        found = (self.own.get(part) or self.ours.get(part) for part in parts)
        return " ".join(filter(None, found))


def written_pairs(clue: Clue) -> list[Clue]:
    """List the clue's pairs that have a reading written for them, the leading one first."""
    pairs = list(combinations(clue.bodies, 2))
    if clue.aspect:  # it joins the first body to each other one, and not those to each other
        pairs = [pair for pair in pairs if pair[0] == clue.bodies[0]]
    pairs = [pair for pair in pairs if pair[1] in PLANETS] + reference.placements(clue)
    return [Clue(pair) for pair in pairs if pair[0] in PLANETS]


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
