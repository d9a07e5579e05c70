"""Saving what is typed in a plan, one field at a time. Each function returns the text as saved."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date

from games.astrology.vocabulary import TERMS
from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.sessions import refresh_screens
from workshop.core.saving import reconciled
from workshop.core.write_lock import teachers_turn
from workshop.courses.actions.plans import has_clue
from workshop.courses.pasted import read_line
from workshop.groups.plan import shown_planned
from workshop.groups.state import rules_of
from workshop.models.courses import PlannedClue, Workshop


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
        try:
            workshop.day = date.fromisoformat(text)
        except ValueError:
            raise Refusal("Enter the whole date.") from None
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


@contextmanager
def _editing(workshop: Workshop, row: Workshop | PlannedClue, *fields: str) -> Iterator[None]:
    """Read these fields of a plan's row afresh, let them be changed, and store them alone."""
    with teachers_turn(workshop.group.owner_id):
        row.refresh_from_db(fields=fields)
        yield
        row.save(update_fields=fields)
        refresh_screens(workshop.sessions.all())


def _check_not_begun(workshop: Workshop) -> None:
    if workshop.sessions.exists():
        raise Refusal("The workshop has begun, so change this on its console.")
