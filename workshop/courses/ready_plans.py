"""The twelve plans in plans/, in the active language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from django.utils.translation import get_language, get_supported_language_variant

from games.astrology.parser import parse
from workshop.models.courses import PlannedClue

FOLDER = Path(__file__).with_name("plans")
LEVELS = ("beginners", "advanced")


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _translated(texts: dict[str, str]) -> str:
    return texts.get(get_supported_language_variant(get_language()), "")


def ready_title(sign: str) -> str:
    return _translated(_read(sign)["title"])


def ready_clues(sign: str, level: str) -> list[PlannedClue]:
    """Build the clues of a ready plan. They are not stored, and belong to no workshop."""
    return [
        PlannedClue(
            clue_text=entry["clue"],
            clue=parse(entry["clue"]).clue.to_data(),
            comment=_translated(_read("reasons")[entry["reason"]]),
            question=_translated(entry.get("question", {})),
        )
        for entry in _read(sign)[level]
    ]
