"""Preparing a workshop."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from django.utils.timezone import localdate

from games.astrology.vocabulary import SIGNS
from games.refusal import Refusal
from workshop.core.write_lock import teachers_turn
from workshop.courses.actions.groups import changing_groups
from workshop.courses.actions.steps import take_steps
from workshop.courses.pasted import read_lines
from workshop.courses.ready_plans import ready_assignment, ready_clues, ready_steps, ready_title
from workshop.groups.course import Course
from workshop.groups.plan import clue_key
from workshop.groups.running_order import GAME_KEY
from workshop.groups.state import theme_of
from workshop.models import Deck
from workshop.models.courses import Group, PlannedClue, Workshop

MOST_CLUES = 60
YEARS = range(1970, 3000)  # any other is a slip
WEEK = timedelta(weeks=1)
LONGEST_GAP = timedelta(weeks=9)  # a longer one was a holiday


def prepare_next(group: Group, seen: int | None = None) -> Workshop:
    """Add a workshop on the next sign. `seen` is how many workshops the teacher's page showed."""
    with changing_groups(group):
        workshops = Course(group).workshops
        if seen is not None and len(workshops) > seen and not workshops[-1].first_session:
            return workshops[-1]  # a second tap
        signs = [theme for theme in map(theme_of, workshops) if theme in SIGNS]
        theme = SIGNS[(SIGNS.index(signs[-1]) + 1) % len(SIGNS)] if signs else SIGNS[0]
        return group.workshops.create(day=next_day(group), theme=theme, prepared=True)


def next_day(group: Group) -> date:
    day = localdate()
    if days := sorted({each.day for each in group.workshops.all() if each.day.year in YEARS}):
        gap = days[-1] - days[-2] if len(days) > 1 else WEEK
        day = max(day, days[-1] + (gap if gap <= LONGEST_GAP else WEEK))
    return day


def next_workshop(group: Group) -> Workshop:
    """Find the group's next workshop, or prepare one if none is to come."""
    with changing_groups(group):
        return group.workshops.filter(sessions=None).first() or prepare_next(group)


def add_clues(workshop: Workshop, clues: Iterable[PlannedClue]) -> None:
    """Add copies of the clues at the end of the plan, except any that it has already."""
    with teachers_turn(workshop.group.owner_id):
        planned = list(workshop.clues.all())
        for clue in clues:
            if has_clue(planned, clue):
                continue
            if len(planned) >= MOST_CLUES:
                raise Refusal("A plan holds %(most)s clues at most.", most=MOST_CLUES)
            copy = workshop.clues.create(
                position=planned[-1].position + 1 if planned else 0,
                clue_text=clue.clue_text,
                clue=clue.clue,
                comment=clue.comment,
                question=clue.question,
            )
            planned.append(copy)
        if planned:
            Workshop.objects.filter(pk=workshop.pk).update(prepared=True)


def has_clue(planned: Iterable[PlannedClue], clue: PlannedClue) -> bool:
    key = clue_key(clue)
    return any(clue_key(each) == key or each.clue_text == clue.clue_text for each in planned)


def add_lines(workshop: Workshop, lines: str) -> None:
    read = read_lines(lines)
    add_clues(workshop, (PlannedClue(clue_text=text, clue=clue) for text, clue in read))


def use_ready_plan(workshop: Workshop, sign: str, level: str) -> None:
    with teachers_turn(workshop.group.owner_id):
        if not workshop.clues.exists():
            titles = {"", *map(ready_title, SIGNS)}
            title = ready_title(sign) if workshop.title in titles else workshop.title
            Workshop.objects.filter(pk=workshop.pk).update(theme=sign, title=title)
        if not workshop.steps.exclude(key=GAME_KEY).exists():
            Workshop.objects.filter(pk=workshop.pk, assignment="").update(
                assignment=ready_assignment(sign)
            )
        take_steps(workshop, ready_steps(sign))
        add_clues(workshop, ready_clues(sign, level))


def copy_plan(workshop: Workshop, source: Workshop) -> None:
    with teachers_turn(workshop.group.owner_id):
        if not workshop.clues.exists():
            Workshop.objects.filter(pk=workshop.pk).update(
                theme=theme_of(source), title=workshop.title or source.title
            )
        for name in ("introduction", "closing_note", "assignment"):
            blank = Workshop.objects.filter(pk=workshop.pk, **{name: ""})
            blank.update(**{name: getattr(source, name)})
        if workshop.rules is None and source.rules is not None:
            prepare_game(workshop, source.rules, source.decks.all(), source.language)
        take_steps(workshop, source.steps.all())
        add_clues(workshop, source.clues.all())


def prepare_game(
    workshop: Workshop, rules: dict[str, Any], decks: Iterable[Deck], language: str
) -> None:
    """Store the rules and decks that the workshop's game will start with."""
    with teachers_turn(workshop.group.owner_id):
        row = Workshop.objects.filter(pk=workshop.pk)
        row.update(rules=rules, language=language, prepared=True)
        workshop.decks.set(decks)


def move_clue(workshop: Workshop, clue_id: int, position: int) -> None:
    """Move a clue to another position in the plan, counted from 0."""
    with teachers_turn(workshop.group.owner_id):
        clues = list(workshop.clues.exclude(pk=clue_id))
        at = max(0, position)
        clues[at:at] = workshop.clues.filter(pk=clue_id)
        for index, clue in enumerate(clues):
            clue.position = index
        PlannedClue.objects.bulk_update(clues, ["position"])
