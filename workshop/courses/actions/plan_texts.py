"""Saving what is typed in a plan, one field at a time. Each function returns the text as saved."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from django.db.models import Model

from games.astrology.vocabulary import TERMS
from games.dixit.rules import MAX_MINUTES
from games.refusal import Refusal
from workshop import limits
from workshop.core.saving import reconciled
from workshop.core.views import as_number
from workshop.courses.actions.plan_changes import changing_plan
from workshop.courses.actions.plans import YEARS, has_clue
from workshop.courses.actions.steps import FEWEST_CARDS, MOST_CARDS
from workshop.courses.pasted import read_line
from workshop.groups.plan import shown_planned
from workshop.groups.running_order import GAME_KEY, stored_steps
from workshop.groups.state import rules_of
from workshop.models.courses import PlannedClue, Workshop
from workshop.models.steps import PlanStep

MOST_LINES = 12  # on a slide


def set_title(workshop: Workshop, text: str, seen: Sequence[str] = ()) -> str:
    with _editing(workshop, workshop, "title"):
        _check_not_begun(workshop)
        workshop.title = reconciled(workshop.title, text, seen, limits.TITLE, lines=False)
    return workshop.title


def set_theme(workshop: Workshop, text: str, seen: Sequence[str] = ()) -> str:
    """Set the theme. A choice from a list holds no one's words, so the last one stands."""
    with _editing(workshop, workshop, "theme"):
        _check_not_begun(workshop)
        if text and text not in TERMS:
            raise Refusal("Choose a theme from the list.")
        workshop.theme = text
    return text


def set_day(workshop: Workshop, text: str, seen: Sequence[str] = ()) -> str:
    with _editing(workshop, workshop, "day"):
        workshop.day = _date(text)
    return text


def reword(clue: PlannedClue, text: str, seen: Sequence[str] = ()) -> str:
    with _editing(clue.workshop, clue, "clue_text", "clue"):
        words = shown_planned(clue, rules_of(clue.workshop.group)).words
        # A clue is shown in the app's own words, which may differ from those that were sent.
        if any(read_line(line[: limits.CLUE])[0] == clue.clue_text for line in seen):
            seen = [words]
        if (line := reconciled(words, text, seen, limits.CLUE, lines=False)) != words:
            clue.clue_text, clue.clue = read_line(line)
            if not clue.clue_text:
                raise Refusal("Enter the clue first.")
            if has_clue(clue.workshop.clues.exclude(pk=clue.pk), clue):
                raise Refusal("“%(clue)s” is in the plan already.", clue=clue.clue_text)
    return line


def set_question(clue: PlannedClue, text: str, seen: Sequence[str] = ()) -> str:
    with _editing(clue.workshop, clue, "question"):
        clue.question = reconciled(clue.question, text, seen, limits.QUESTION, lines=False)
    return clue.question


def set_comment(clue: PlannedClue, text: str, seen: Sequence[str] = ()) -> str:
    with _editing(clue.workshop, clue, "comment"):
        clue.comment = reconciled(clue.comment, text, seen)
    return clue.comment


def set_note(name: str, workshop: Workshop, text: str, seen: Sequence[str] = ()) -> str:
    """Set the workshop's introduction, closing note or assignment."""
    with _editing(workshop, workshop, name, "prepared"):
        text = reconciled(getattr(workshop, name), text, seen)
        setattr(workshop, name, text)
        workshop.prepared = True
    return text


def set_next_date(workshop: Workshop, text: str, seen: Sequence[str] = ()) -> str:
    with _editing(workshop, workshop, "next_date"):
        workshop.next_date = _date(text) if text else None
    return text


def set_step_text(name: str, step: PlanStep, text: str, seen: Sequence[str] = ()) -> str:
    """Set a step's heading, its lines or the teacher's comment."""
    with _editing(step.workshop, step, name):
        limit = {"heading": limits.PROMPT, "text": limits.SLIDE, "comment": limits.NOTE}[name]
        text = reconciled(getattr(step, name), text, seen, limit, lines=name != "heading")
        if name == "text" and len(text.splitlines()) > MOST_LINES:
            raise Refusal("A slide holds %(most)s lines. Add another slide.", most=MOST_LINES)
        setattr(step, name, text)
    return text


def set_minutes(step: PlanStep, text: str, seen: Sequence[str] = ()) -> str:
    with _editing(step.workshop, step, "minutes"):
        step.minutes = _between(text.strip() or "0", 0, MAX_MINUTES)
    return text


def set_card_count(step: PlanStep, text: str, seen: Sequence[str] = ()) -> str:
    with _editing(step.workshop, step, "card_count"):
        step.card_count = _between(text, FEWEST_CARDS, MOST_CARDS)
    return text


def set_term(step: PlanStep, text: str, seen: Sequence[str] = ()) -> str:
    with _editing(step.workshop, step, "term"):
        if text and text not in TERMS:
            raise Refusal("Choose a theme from the list.")
        step.term = text
    return text


def set_in_words(step: PlanStep, text: str, seen: Sequence[str] = ()) -> str:
    with _editing(step.workshop, step, "in_words"):
        step.in_words = text == "True"
    return text


def _between(text: str, least: int, most: int) -> int:
    if not least <= (number := as_number(text)) <= most:
        raise Refusal("Type a number from %(least)s to %(most)s.", least=least, most=most)
    return number


def _date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise Refusal("Enter the whole date.") from None
    if day.year not in YEARS:
        raise Refusal("Check the year: it reads %(year)s.", year=str(day.year))
    return day


@contextmanager
def _editing(workshop: Workshop, row: Model, *fields: str) -> Iterator[None]:
    """Read these fields of a plan's row afresh, let them be changed, and store them alone."""
    with changing_plan(workshop):
        if row.pk is None:  # the game of a plan that has had no other step
            row.pk = next(s.pk for s in stored_steps(workshop.pk) if s.key == GAME_KEY)
        row.refresh_from_db(fields=fields)
        yield
        row.save(update_fields=fields)


def _check_not_begun(workshop: Workshop) -> None:
    if workshop.sessions.exists():
        raise Refusal("The workshop has begun, so change this on its console.")
