"""A workshop's plan, and how far its games have got through it.

A round plays a planned clue if the two are the same clue. That is derived, like a score, so a
corrected clue, an Undo and a plan that is edited during the game need no code of their own.
"""

from collections.abc import Hashable
from typing import NamedTuple

from django.db.models import QuerySet

from games.astrology.clue import Clue
from games.dixit.rules import Rules
from workshop.astrology.clues import ShownClue, shown
from workshop.core.names import likeness
from workshop.core.reading import kept_rows
from workshop.models import Round, Session
from workshop.models.courses import PlannedClue, Workshop
from workshop.models.dixit import ClassRound


class PlanItem(NamedTuple):
    planned: PlannedClue
    clue: ShownClue
    covered: bool = False


class PlanNotes(NamedTuple):
    question: str = ""  # for the room
    comment: str = ""  # for the teacher's eyes only


def clue_key(clued: Round | ClassRound | PlannedClue) -> Hashable:
    """Give a key that is equal for one clue, in whichever words or language it was given."""
    return Clue.from_data(clued.clue) if clued.clue else likeness(clued.clue_text)


def plan_of(session: Session) -> list[PlannedClue]:
    return _plan(session, session.plan_id) if session.plan_id else []


@kept_rows
def _plan(session: Session, workshop_id: int) -> QuerySet[PlannedClue]:
    return PlannedClue.objects.filter(workshop=workshop_id)


def shown_planned(planned: PlannedClue, rules: Rules) -> ShownClue:
    if planned.clue:
        return shown(Clue.from_data(planned.clue), rules)
    return ShownClue(planned.clue_text)


def items_of(workshop: Workshop, rules: Rules, rehearsal: Session | None = None) -> list[PlanItem]:
    """List the plan. A clue is covered once anybody has given it in a round that is not void."""
    rounds = rehearsal.rounds if rehearsal else Round.objects.filter(session__workshop=workshop)
    given = set(map(clue_key, rounds.filter(void=False)))
    plan = workshop.clues.all()
    return [PlanItem(each, shown_planned(each, rules), clue_key(each) in given) for each in plan]


def items_in_play(session: Session) -> list[PlanItem]:
    """List the plan of the session's workshop. Other tables may cover it too, so it is not kept."""
    workshop, rehearsal = Workshop(pk=session.plan_id), session if session.rehearses_id else None
    return items_of(workshop, Rules(**session.rules), rehearsal) if plan_of(session) else []


def notes_for(session: Session, round_: Round | ClassRound) -> PlanNotes:
    """Give what the plan holds for a round's clue, even if the Narrator only happened on it."""
    for planned in plan_of(session):
        if clue_key(planned) == clue_key(round_):
            return PlanNotes(planned.question, planned.comment)
    return PlanNotes()


def own_questions(session: Session) -> dict[int, str]:
    """Give the plan's questions for the room, by the number of each round that asked one."""
    plan = plan_of(session)
    asked = {clue_key(each): each.question for each in plan if each.question}
    rounds = session.rounds.all() if asked else []
    return {each.number: asked[clue_key(each)] for each in rounds if clue_key(each) in asked}
