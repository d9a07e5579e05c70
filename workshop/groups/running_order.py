"""A workshop's steps in order, and the one that its class is at."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.refusal import Refusal
from workshop.astrology.clues import name_of
from workshop.core.reading import kept, kept_rows
from workshop.models import Session
from workshop.models.courses import Workshop
from workshop.models.steps import PlanStep, StepKind

MOST_STEPS = 40
GAME_KEY = "game"


def steps_of(workshop_id: int) -> list[PlanStep]:
    """List a plan's steps. Until it has another, its game is not stored."""
    stored = list(PlanStep.objects.filter(workshop=workshop_id))
    return stored or [PlanStep(workshop_id=workshop_id, key=GAME_KEY, kind=StepKind.GAME)]


def stored_steps(workshop_id: int) -> list[PlanStep]:
    """List a plan's steps for an action that will change them."""
    steps = steps_of(workshop_id)
    if steps[0].pk is None:
        steps[0].save()
    return steps


def put_step(step: PlanStep, index: int) -> None:
    """Store a new step at this index of its plan, or move an old one there."""
    steps = [each for each in stored_steps(step.workshop_id) if each.pk != step.pk]
    if step.pk is None:
        if len(steps) >= MOST_STEPS:
            raise Refusal("A plan holds %(most)s steps at most.", most=MOST_STEPS)
        step.save()
    steps.insert(max(0, index), step)
    for position, each in enumerate(steps):
        each.position = position
    PlanStep.objects.bulk_update(steps, ["position"])


def sessions_following(workshop_id: int) -> QuerySet[Session]:
    """Find the sessions whose screens show this plan."""
    return Session.objects.filter(Q(workshop=workshop_id) | Q(rehearses=workshop_id))


def title_of_step(step: PlanStep, theme: str | None) -> str:
    if step.kind == StepKind.ARCHETYPE and (term := step.term or theme):
        return name_of(term)
    if step.kind == StepKind.CHOICE and not step.heading:
        return _("Which card speaks to you?")
    return step.heading or str(StepKind(step.kind).label)


@kept_rows
def _steps(session: Session, workshop_id: int) -> list[PlanStep]:
    return steps_of(workshop_id)


@kept
def _workshop(session: Session, workshop_id: int) -> Workshop:
    return Workshop.objects.get(pk=workshop_id)


def workshop_followed(session: Session) -> Workshop | None:
    """Give the workshop whose plan the session follows. It is shared, so never change it."""
    return _workshop(session, session.plan_id) if session.plan_id else None


class RunningOrder:
    """A running order is read for one session. Outside a workshop it is empty."""

    def __init__(self, session: Session, game_begun: bool) -> None:
        self.steps = _steps(session, session.plan_id) if session.plan_id else []
        self.current = next((step for step in self.steps if step.page is not None), None)
        # Before the first step the board shows the lobby, so that phones can join.
        if self.current is None and self.steps:
            game = next((step for step in self.steps if step.kind == StepKind.GAME), None)
            self.current = game if game_begun or game is self.steps[0] else None

    @property
    def index(self) -> int:
        """The current step's index, which is -1 before the first."""
        return self.steps.index(self.current) if self.current else -1

    @property
    def beside_the_game(self) -> PlanStep | None:
        """The current step, unless it leaves the screens to the game."""
        return self.current if self.current and self.current.kind != StepKind.GAME else None

    def new_step(self, **fields: object) -> PlanStep:
        """Build a step of this plan, for `put_step` to store."""
        return PlanStep(workshop_id=self.steps[0].workshop_id, **fields)

    def step_keyed(self, key: str) -> PlanStep:
        if step := next((step for step in self.steps if step.key == key), None):
            return step
        raise Refusal("That step is no longer in the plan.")
