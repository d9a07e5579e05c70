"""A plan, for the teacher's hand."""

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.astrology.clue import Clue
from games.dixit.rules import Rules
from workshop.astrology.glyphs import glyph_files
from workshop.astrology.meanings import reading_of
from workshop.astrology.texts import Texts
from workshop.core.typeset import typeset
from workshop.groups.plan import PlanItem, items_of
from workshop.groups.running_order import steps_of, title_of_step
from workshop.groups.state import rules_of, theme_of, title_of
from workshop.models.courses import Workshop
from workshop.models.steps import PlanStep, StepKind


def plan_on_paper(workshop: Workshop) -> bytes:
    rules, theme = rules_of(workshop.group), theme_of(workshop)
    items = items_of(workshop, rules)
    texts = Texts(workshop.group.owner_id)
    data = {
        "title": title_of(workshop),
        "group": workshop.group.name,
        "date": date_format(workshop.day),
        "theme": theme,
        "steps": [_step(step, theme) for step in steps_of(workshop.pk)],
        "clues": [_clue(item, texts, rules) for item in items],
        "assignment": workshop.assignment,
        "labels": {
            "homework": _("Homework"),
            "question": _("Ask"),
            "comment": _("Your comment"),
            "notes": _("Notes"),
        },
    }
    terms = {theme, *(chip.id for item in items for chip in item.clue.chips)} - {""}
    return typeset("plan.typ", data, glyph_files(terms))


def _step(step: PlanStep, theme: str) -> dict[str, object]:
    title, kind = title_of_step(step, theme), str(StepKind(step.kind).label)
    minutes = step.minutes and _("%(minutes)s min") % {"minutes": step.minutes}
    return {
        "is_game": step.kind == StepKind.GAME,
        "title": title,
        "about": " · ".join(filter(None, [kind if kind != title else "", minutes or ""])),
        "text": step.text,
        "comment": step.comment,
    }


def _clue(item: PlanItem, texts: Texts, rules: Rules) -> dict[str, object]:
    planned = item.planned
    ours = reading_of(Clue.from_data(planned.clue), texts, rules) if planned.clue else None
    return {
        "glyphs": [chip.id for chip in item.clue.chips],
        "words": item.clue.words,
        "reading": ours.in_full if ours else "",
        "question": planned.question or (str(ours.question) if ours else ""),
        "comment": planned.comment,
    }
