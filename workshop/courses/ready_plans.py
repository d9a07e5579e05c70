"""The twelve plans in groups/plans/, in the active language."""

from django.utils.translation import get_language, get_supported_language_variant

from games.astrology.parser import parse
from games.astrology.vocabulary import RULERS
from workshop.groups.plan_words import ready_file
from workshop.models.courses import PlannedClue
from workshop.models.steps import PlanStep

LEVELS = ("beginners", "advanced")


def _translated(texts: dict[str, str]) -> str:
    return texts.get(get_supported_language_variant(get_language()), "")


def ready_title(sign: str) -> str:
    return _translated(ready_file(sign)["title"])


def ready_clues(sign: str, level: str) -> list[PlannedClue]:
    """Build the clues of a ready plan. They are not stored, and belong to no workshop."""
    return [
        PlannedClue(
            clue_text=entry["clue"],
            clue=parse(entry["clue"]).clue.to_data(),
            comment=_translated(ready_file("reasons")[entry["reason"]]),
            question=_translated(entry.get("question", {})),
        )
        for entry in ready_file(sign)[level]
    ]


def ready_assignment(sign: str) -> str:
    return _translated(ready_file(sign)["assignment"])


def ready_steps(sign: str) -> list[PlanStep]:
    """Build a ready plan's steps: the running order that all share, with this sign's words."""
    plan = ready_file(sign)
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
        for entry in ready_file("steps")["steps"]
    ]
