"""Arranging a plan's steps, and choosing their cards."""

import re
from collections.abc import Collection, Iterable

from PIL import Image

from games.refusal import Refusal
from workshop.core.write_lock import teachers_turn
from workshop.courses.actions.plan_changes import changing_plan
from workshop.decks import actions as decks
from workshop.decks import pictures
from workshop.groups.running_order import GAME_KEY, put_step, steps_of, stored_steps
from workshop.models import Card
from workshop.models.courses import Workshop
from workshop.models.steps import PlanStep, StepKind

FEWEST_CARDS, MOST_CARDS = 6, 12  # to choose from
USUAL_MINUTES = {
    StepKind.ARCHETYPE: 10,
    StepKind.SLIDE: 5,
    StepKind.QUESTION: 10,
    StepKind.CHOICE: 20,
    StepKind.WARM_UP: 10,
    StepKind.CLOSING: 5,
}
ONE_A_PLAN = (StepKind.WARM_UP, StepKind.CLOSING)  # each has its kind as its key
PLANNED = ("key", "kind", "minutes", "heading", "text", "comment", "term", "in_words", "card_count")


def add_step(workshop: Workshop, kind: str, key: str) -> str:
    """Add a step before the game, or a closing at the end, and return its key.

    The page proposes the key, so that a second tap adds nothing.
    """
    key = kind if kind in ONE_A_PLAN else key
    if kind not in USUAL_MINUTES or not re.fullmatch("[a-z0-9-]{1,12}", key):
        raise Refusal("Choose a step from the list.")
    with changing_plan(workshop):
        keys = [step.key for step in stored_steps(workshop.pk)]
        if key not in keys:
            step = PlanStep(workshop=workshop, key=key, kind=kind)
            step.minutes, step.in_words = USUAL_MINUTES[StepKind(kind)], kind == StepKind.QUESTION
            put_step(step, len(keys) if kind == StepKind.CLOSING else keys.index(GAME_KEY))
    return key


def take_steps(workshop: Workshop, steps: Iterable[PlanStep]) -> None:
    """Give the plan copies of these steps, unless it has a running order already."""
    with changing_plan(workshop):
        if len(steps_of(workshop.pk)) > 1:
            return
        for position, step in enumerate(steps):
            planned = {name: getattr(step, name) for name in PLANNED} | {"position": position}
            copy, new = workshop.steps.get_or_create(key=planned.pop("key"), defaults=planned)
            if not new:  # the game, about which the teacher may have written
                copy.position, copy.minutes = position, copy.minutes or step.minutes
                copy.save(update_fields=["position", "minutes"])
            if step.pk:
                copy.cards.set(step.cards.all())


def move_step(workshop: Workshop, key: str, position: int) -> None:
    with changing_plan(workshop):
        for step in workshop.steps.filter(key=key):
            put_step(step, position)


def remove_step(workshop: Workshop, key: str) -> None:
    """Remove a step, with its answers. A class that is at it moves to the one before."""
    with changing_plan(workshop):
        steps = list(workshop.steps.all())
        for index, step in enumerate(steps):
            if step.key == key and step.kind != StepKind.GAME:
                if step.page is not None and index:
                    workshop.steps.filter(pk=steps[index - 1].pk).update(page=0)
                step.delete()


def choose_cards(step: PlanStep, cards: Collection[Card]) -> None:
    """Set a slide's card, or a choice's. A choice with none draws them when it is reached."""
    if step.kind == StepKind.SLIDE and len(cards) > 1:
        raise Refusal("A slide shows one card.")
    if step.kind == StepKind.CHOICE and cards and not FEWEST_CARDS <= len(cards) <= MOST_CARDS:
        raise Refusal(
            "Tick %(fewest)s to %(most)s cards, or none. You ticked %(count)s.",
            fewest=FEWEST_CARDS,
            most=MOST_CARDS,
            count=len(cards),
        )
    with changing_plan(step.workshop):
        if step.exercises.filter(step__workshop__sessions__isnull=False).exists():
            raise Refusal("The class has seen this step's cards, so they stay.")
        step.exercises.all().delete()  # a rehearsal's
        PlanStep.objects.filter(pk=step.pk, kind=StepKind.CHOICE).update(page=None)
        step.cards.set(cards)


def show_picture(step: PlanStep, image: Image.Image) -> None:
    picture, owner_id = pictures.store(image), step.workshop.group.owner_id
    with teachers_turn(owner_id):
        choose_cards(step, [decks.loose_card(owner_id, picture)])
