"""The reference's texts: ours, from the files in content/, and a teacher's own over them."""

import hashlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import rtoml
from django.utils import translation
from django.utils.functional import cached_property

from games.astrology import reference, wording
from games.astrology.clue import Clue
from workshop.astrology import keys
from workshop.astrology.composing import Composer, pairs_of, parts_of_pair
from workshop.models import Keywords

CONTENT = Path(__file__).with_name("content")


@dataclass(frozen=True)
class Text:
    """A text prints as its words. `astrology/text.html` shows it with a way to rewrite it."""

    key: str
    language: str
    words: str
    own: bool = False
    parts: tuple[str, ...] = ()  # the texts that it is made of, unless it is the teacher's own

    def __str__(self) -> str:
        return self.words

    def __bool__(self) -> bool:
        return bool(self.words)

    @property
    def fingerprint(self) -> str:
        return fingerprint_of(self.words)


def fingerprint_of(words: str) -> str:
    return hashlib.sha256(words.encode()).hexdigest()


@cache
def our_texts(language: str) -> Mapping[str, str]:
    with translation.override(language):
        texts = {term: translation.gettext(words) for term, words in reference.KEYWORDS.items()}
    for file in sorted((CONTENT / language).glob("*.toml")):
        texts.update(_flattened(rtoml.loads(file.read_text("utf-8-sig"))))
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
        if own := self._own_text(key):
            return Text(key, self.language, own, own=True)
        parts = self._parts(key)
        return Text(key, self.language, " ".join(parts), parts=tuple(parts))

    def default(self, key: str) -> str:
        """Return the text that shows until the teacher rewrites this very key."""
        return " ".join(self._parts(key))

    def _parts(self, key: str) -> list[str]:
        subject, _, field = key.rpartition(".")
        clue = keys.clue_of(subject)
        if clue is None:
            return [self.ours.get(key, "")]
        composer = Composer(clue, self.ours, partial(self._own_besides, key))
        if field == "plain":
            return [composer.plain()]
        return composer.sentences() if field == "reading" else composer.questions()

    def is_written(self, clue: Clue) -> bool:
        """Say whether no part of the clue's reading is composed."""
        return len(self[f"{keys.subject_of(clue)}.reading"].parts) <= 1

    def _own_besides(self, left_out: str, key: str) -> str | None:
        return None if key == left_out else self._own_text(key)


def _keys_about(clue: Clue) -> set[str]:
    """List the keys that a clue's meaning draws on: its own, its pairs' and its terms'."""
    terms = wording.glyph_ids(clue)
    pairs = pairs_of(clue)
    subjects = {keys.subject_of(each) for each in (clue, clue.unmarked, *pairs)}
    subjects.update(part.subject for pair in pairs for part in parts_of_pair(pair, clue))
    return {
        *terms,
        *(f"{term}.{field}" for term in terms for field in keys.TERM_FIELDS),
        *(f"{subject}.{field}" for subject in subjects for field in keys.CLUE_FIELDS),
    }
