"""What the console and the Narrator's phone show of the workshop's plan."""

from workshop.core.catalogue import Context
from workshop.dixit.screens.running_order import has_earlier_rounds
from workshop.dixit.state import DixitGame
from workshop.groups.plan import PlanItem, items_in_play
from workshop.models import Phase, Session
from workshop.models.steps import StepKind

OFFERED = 3


def course_on_console(game: DixitGame) -> Context:
    if game.session.hall_id:  # whose console gives the plan's clues
        return {}
    items = items_in_play(game.session)
    left = [item for item in items if not item.covered]
    return {
        "planned": len(items),
        "covered": len(items) - len(left),
        "left": left if game.latest and game.latest.round.phase == Phase.CLUE else [],
        "can_warm_up": (
            game.latest is None
            and all(step.kind != StepKind.WARM_UP for step in game.order.steps)
            and has_earlier_rounds(game.session)
        ),
    }


def offers(session: Session, number: int, phone: str) -> list[PlanItem]:
    """List the next clues of the plan, for the Narrator's phone alone."""
    narrating = session.rounds.filter(number=number, phase=Phase.CLUE, narrated_by__phone=phone)
    if session.hall_id or not (session.plan_id and phone and narrating.exists()):
        return []
    items = items_in_play(session)
    return [item for item in items if not item.covered][:OFFERED]
