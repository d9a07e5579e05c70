"""Giving one of the plan's clues."""

from games.astrology.clue import Clue
from games.dixit.rules import Rules
from games.refusal import Refusal
from workshop.astrology.clues import words_of
from workshop.dixit.actions import phones, rounds
from workshop.dixit.actions.rounds import ClueData
from workshop.groups.plan import plan_of
from workshop.models import Session


def give_planned(session: Session, number: int, clue_id: int) -> None:
    rounds.give_clue(session, number, *planned_clue(session, clue_id))


def take_offered(session: Session, phone: str, number: int, clue_id: int) -> None:
    phones.give_clue(session, phone, number, *planned_clue(session, clue_id), planned=True)


def planned_clue(session: Session, clue_id: int) -> tuple[str, ClueData]:
    planned = next((each for each in plan_of(session) if each.pk == clue_id), None)
    if planned is None:
        raise Refusal("That clue is no longer in the plan.")
    if not planned.clue:
        return planned.clue_text, None
    return words_of(Clue.from_data(planned.clue), Rules(**session.rules)), planned.clue
