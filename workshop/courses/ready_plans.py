"""The twelve plans in plans/, in the active language."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from django.utils.translation import get_language, get_supported_language_variant

from games.astrology.parser import parse
from games.astrology.vocabulary import RULERS
from workshop.models.courses import PlannedClue
from workshop.models.steps import PlanStep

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


def ready_assignment(sign: str) -> str:
    return _translated(_read(sign)["assignment"])


def ready_steps(sign: str) -> list[PlanStep]:
    """Build a ready plan's steps: the running order that all share, with this sign's words."""
    plan = _read(sign)
    terms = {"sign": sign, "ruler": RULERS[sign][0]}
    return [
        PlanStep(
            key=entry["key"],
            kind=entry["kind"],
            minutes=entry["minutes"],
            heading=_translated(plan.get(entry.get("heading"), {})),
            text=_translated(plan.get(entry.get("text"), {})),
            comment=_translated(entry["comment"]),
            term=terms.get(entry.get("term"), ""),
            in_words=entry.get("in_words", False),
        )
        for entry in _read("steps")["steps"]
    ]
