"""Leading the class through a plan's steps. Nothing here touches a score."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.utils import timezone

from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.sessions import changing, refresh_screens, store
from workshop.core.catalogue import game_of
from workshop.core.names import one_line
from workshop.decks import starter_deck
from workshop.dixit.actions.dealer import CHANCE
from workshop.dixit.state import DixitGame, cards_of
from workshop.groups.revisiting import choices_in, to_revisit
from workshop.groups.running_order import GAME_KEY, put_step, sessions_following, stored_steps
from workshop.models import Card, Session
from workshop.models.steps import Exercise, OfferedCard, PlanStep, StepKind

FEWEST_TO_CHOOSE_FROM = 6
WARM_UP_KEY = "warm-up"
# What the teacher can put to the room on the spot.
ON_THE_SPOT: dict[str, dict[str, object]] = {
    "words": {"kind": StepKind.QUESTION, "in_words": True},
    "lines": {"kind": StepKind.QUESTION, "in_words": False},
    "choice": {"kind": StepKind.CHOICE},
}


@contextmanager
def changing_the_class(session: Session, *, own_answer: bool = False) -> Iterator[DixitGame]:
    """Run an action on a plan's steps, which every session of the workshop shows.

    A phone's own answer shows only at its table and in the hall, so other tables are left alone.
    """
    with changing(session):
        if session.plan_id is None:
            raise Refusal("This session belongs to no workshop. Give it a group first.")
        yield game_of(session).read(session)
        if own_answer and session.hall_id:
            return
        if others := sessions_following(session.plan_id).exclude(pk=session.pk):
            refresh_screens(others)


def go_to(session: Session, key: str, page: int) -> None:
    """Show a page of a step. A warm-up with nothing to bring back gives way to the next step."""
    steps = PlanStep.objects.filter(workshop=session.plan_id, kind=StepKind.CHOICE)
    if steps.filter(key=key, exercises=None, cards=None).exists():
        _have_cards(session)
    with changing_the_class(session) as game:
        steps_on = game.order.steps[game.order.steps.index(game.order.step_keyed(key)) :]
        for step in steps_on:
            if step.pk and step.exercises.exists():
                return _show(session, step, page if step.key == key else 0)
            if step.kind in (StepKind.QUESTION, StepKind.CHOICE, StepKind.WARM_UP):
                page = 0
            if _set_exercises(session, step):
                return _show(session, step, page)
        raise _nothing_to_revisit()


def warm_up(session: Session) -> None:
    """Begin a warm-up that the plan did not have, just before the game."""
    with changing_the_class(session) as game:
        if not any(step.key == WARM_UP_KEY for step in game.order.steps):
            step = game.order.new_step(key=WARM_UP_KEY, kind=StepKind.WARM_UP)
            put_step(step, game.order.steps.index(game.order.step_keyed(GAME_KEY)))
        step = DixitGame(session).order.step_keyed(WARM_UP_KEY)
        if not (step.exercises.exists() or _set_exercises(session, step)):
            raise _nothing_to_revisit()
        _show(session, step, 0)


def ask_on_the_spot(session: Session, sort: str, prompt: str) -> None:
    """Add an exercise where the class is, and show it. Next leads back to an unfinished game."""
    prompt = one_line(prompt, limits.PROMPT)
    if sort not in ON_THE_SPOT:
        raise Refusal("Choose how people answer.")
    if sort == "choice":
        _have_cards(session)
    elif not prompt:
        raise Refusal("Type the question first.")
    with changing_the_class(session) as game:
        order, fields = game.order, ON_THE_SPOT[sort] | {"heading": prompt}
        if all(getattr(order.current, name, None) == value for name, value in fields.items()):
            return  # a repeated tap
        in_the_game = order.current and not order.beside_the_game and not game.over
        step = order.new_step(**fields)
        put_step(step, order.index if in_the_game else order.index + 1)
        _set_exercises(session, step)
        _show(session, step, 0)


def _show(session: Session, step: PlanStep, page: int) -> None:
    if not 0 <= page <= limits.LAST_PAGE:
        raise Refusal("That step has no such page.")
    stored_steps(step.workshop_id)
    steps = PlanStep.objects.filter(workshop=step.workshop_id)
    steps.exclude(key=step.key).exclude(page=None).update(page=None)
    steps.filter(key=step.key, page=None).update(begun_at=timezone.now())
    steps.filter(key=step.key).update(page=page)
    if step.kind == StepKind.WARM_UP:
        step.exercises.filter(number=page // 2 + 1).update(shown_at=timezone.now())
    store(session, showing={})


def _set_exercises(session: Session, step: PlanStep) -> bool:
    """Store the exercises of a step that is reached, and say whether it has anything to show."""
    if step.kind == StepKind.WARM_UP:
        rounds = to_revisit(step.workshop.group, but=session)
        for number, round_ in enumerate(rounds, 1):
            _offer(step.exercises.create(number=number, round=round_), choices_in(round_))
        return bool(rounds)
    if step.kind == StepKind.CHOICE:
        cards = list(step.cards.all()) or _drawn(session, step.card_count)
        _offer(step.exercises.create(), [(None, card.pk) for card in cards])
    elif step.kind == StepKind.QUESTION:
        step.exercises.create()
    return True


def _offer(exercise: Exercise, cards: Iterable[tuple[int | None, int]]) -> None:
    OfferedCard.objects.bulk_create(
        OfferedCard(exercise=exercise, number=number, card_id=card, place=place)
        for number, (place, card) in enumerate(cards, 1)
    )


def _have_cards(session: Session) -> None:
    """Add the starter deck to the library, if the session has too few cards to choose from.

    That takes the teacher's turn, and so must come before `changing`.
    """
    if cards_of(session).count() < FEWEST_TO_CHOOSE_FROM:
        starter_deck.ensure(session.owner)


def _drawn(session: Session, count: int) -> list[Card]:
    cards = list(cards_of(session))
    if len(cards) < FEWEST_TO_CHOOSE_FROM and (starter := starter_deck.find(session.owner)):
        cards = list(starter.kept_cards)
    different = list({card.picture: card for card in cards}.values())
    return CHANCE.sample(different, min(count, len(different)))


def _nothing_to_revisit() -> Refusal:
    return Refusal(
        "No earlier round of this group has pictures of the Narrator's card and two others."
    )
