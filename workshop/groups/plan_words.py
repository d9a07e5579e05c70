"""The words in a plan: the teacher's own, or a model's if they came from a file in plans/."""

from collections.abc import Iterator
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import rtoml
from django.utils.translation import get_language

from games.astrology.vocabulary import SIGNS
from workshop.astrology.texts import Text
from workshop.groups.state import next_date_of
from workshop.models.courses import Workshop

FOLDER = Path(__file__).with_name("plans")


class Letter(NamedTuple):
    """A letter is what a workshop says to its people, in the files that they take home."""

    introduction: str = ""
    closing_note: str = ""
    assignment: str = ""
    next_date: date | None = None


NO_LETTER = Letter()


def letter_of(workshop_id: int | None) -> Letter:
    if workshop_id is None:
        return NO_LETTER
    workshop = Workshop.objects.get(pk=workshop_id)
    notes = workshop.introduction, workshop.closing_note, workshop.assignment
    return Letter(*notes, next_date_of(workshop))


@cache
def ready_file(name: str) -> dict[str, Any]:
    return rtoml.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def from_plan(words: str) -> Text | str:
    """Give a plan's words for printing. Those left as a ready plan had them need checking."""
    return Text("", get_language(), words) if words in _ready_words() else words


@cache
def _ready_words() -> frozenset[str]:
    return frozenset(words for sign in SIGNS for words in _translated_in(ready_file(sign)))


def _translated_in(table: dict[str, Any]) -> Iterator[str]:
    for value in table.values():
        if isinstance(value, dict):
            yield from value.values()
        elif isinstance(value, list):
            for entry in value:
                yield from _translated_in(entry)
