"""A plan's steps, as the console and each phone show them."""

from datetime import timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from workshop import limits
from workshop.astrology.clues import shown_clue
from workshop.core.alphabet import by_name
from workshop.core.catalogue import Context
from workshop.core.reading import kept
from workshop.decks.pictures import url_of
from workshop.decks.tiles import tile_address
from workshop.dixit.screens.plan_slides import (
    StepSlide,
    exercises_in_room,
    farewell,
    index_showing,
    slides_of,
)
from workshop.dixit.state import DixitGame
from workshop.groups.exercises import HeldExercise, exercises_of
from workshop.groups.revisiting import can_warm_up
from workshop.groups.running_order import title_of_step, workshop_followed
from workshop.models import Person, Session
from workshop.models.discussion import LONGEST_LINE, LONGEST_WORD
from workshop.models.steps import PlanStep, StepKind

LONGEST_LABEL = 40


class StepMove(NamedTuple):
    """A move is a button that leads to a page of a step."""

    key: str
    page: int
    label: str = ""


@kept
def has_earlier_rounds(session: Session) -> bool:
    workshop = workshop_followed(session)
    return workshop is not None and can_warm_up(workshop.group)


def order_on_console(game: DixitGame, *, one_screen: bool) -> Context:
    """Describe where the class is in its plan, unless the plan is only a game."""
    order, theme = game.order, game.rules.theme
    if len(order.steps) < 2:
        return {}
    step, later, earlier = order.current, order.steps[order.index + 1 :], order.steps[: order.index]
    following = next((each for each in later if _is_worth_going_to(game, each)), None)
    preceding = next((each for each in reversed(earlier) if step and _was_held(game, each)), None)
    context: Context = {
        "number": order.index + 1,
        "steps": [(each.key, title_of_step(each, theme), each.minutes) for each in order.steps],
        "following": following and StepMove(following.key, 0, title_of_step(following, theme)),
        "preceding": preceding and StepMove(preceding.key, limits.LAST_PAGE),
    }
    if step is None:
        return context | {"before_the_start": True}
    ends = step.begun_at and step.minutes and step.begun_at + timedelta(minutes=step.minutes)
    context |= {
        "title": title_of_step(step, theme),
        "minutes": step.minutes,
        "ends_at": ends,
        "comment": "" if one_screen else step.comment,
    }
    if order.beside_the_game:
        context |= {"beside_the_game": True} | _within(game, step, context, one_screen)
    return context


def _was_held(game: DixitGame, step: PlanStep) -> bool:
    return step.kind != StepKind.WARM_UP or bool(exercises_of(game.session, step.pk))


def _is_worth_going_to(game: DixitGame, step: PlanStep) -> bool:
    """Say whether Next should stop at a step. A group's first workshop has no warm-up."""
    return _was_held(game, step) or has_earlier_rounds(game.session)


def _within(game: DixitGame, step: PlanStep, around: Context, one_screen: bool) -> Context:
    slides = slides_of(game, step)
    index = index_showing(step, slides)
    forward, back = around["following"], around["preceding"]
    if forward:
        forward = forward._replace(label=_("Next: %(step)s") % {"step": _short(forward.label)})
    if index + 1 < len(slides):
        forward = StepMove(step.key, slides[index + 1].page, slides[index + 1].label)
    if index:
        back = StepMove(step.key, slides[index - 1].page)
    exercise = _exercise_of(game, step, slides[index])
    return {
        "next": forward,
        "previous": back,
        "slide": index + 1,
        "slides": len(slides),
        "exercise": exercise and _exercise_on_console(game, exercise, one_screen),
    }


def _short(title: str) -> str:
    return title if len(title) <= LONGEST_LABEL else title[: LONGEST_LABEL - 1].rstrip() + "…"


def _exercise_of(game: DixitGame, step: PlanStep, slide: StepSlide) -> HeldExercise | None:
    exercises = exercises_in_room(game, step)
    return next((each for each in exercises if each.number == slide.exercise), None)


def _about(game: DixitGame, exercise: HeldExercise) -> Context:
    return {
        "key": exercise.step.key,
        "number": exercise.number,
        "kind": exercise.step.kind,
        "clue": exercise.round and shown_clue(exercise.round, game.rules),
        "in_words": exercise.wants_words,
        "longest": LONGEST_WORD if exercise.wants_words else LONGEST_LINE,
    }


def _exercise_on_console(game: DixitGame, exercise: HeldExercise, one_screen: bool) -> Context:
    """The room sees a one-screen console, so there a text appears only once it has been picked."""
    answers, words, code = exercise.answers, exercise.words, game.session.code
    # A warm-up's answers are only counted, since the laptop may be mirrored.
    listed = [] if exercise.wants_words or exercise.round else answers
    return _about(game, exercise) | {
        "answered": exercise.answered,
        "cards": [
            (card.number, url_of(card.picture, "thumb", code), card.hands)
            for card in exercise.cards
        ],
        "words": sorted((w for w in words if w.shown or not one_screen), key=lambda w: w.id),
        "lines": [(each, "" if one_screen and not each.shown else each.text) for each in listed],
        "waiting": sum(bool(each.text) and not each.shown for each in answers),
        "last": max((each.id for each in answers), default=0),
        "people": [(person.name, person.pk) for person in by_name(game.room.everyone_present)],
    }


def step_on_phone(game: DixitGame, person: Person | None) -> Context:
    """Describe the step for one phone, which learns of no other's answer."""
    if (step := game.order.beside_the_game) is None:
        return {}
    context: Context = {"title": title_of_step(step, game.rules.theme), "key": step.key}
    if step.kind == StepKind.CLOSING:
        return context | {"farewell": farewell(game.session), "seated": bool(person)}
    if not (exercises := exercises_of(game.session, step.pk)):
        return context
    # A warm-up has two pages for each exercise, and the second gives the answer.
    page = min(step.page or 0, 2 * exercises[-1].number - 1) if exercises[0].round else 0
    exercise = next((e for e in reversed(exercises) if e.number <= page // 2 + 1), exercises[0])
    told = page >= 2 * exercise.number - 1
    own = [each for each in exercise.answers if person and each.person_id == person.pk]
    cards = [
        (
            card.number,
            tile_address(url_of(card.picture, "phone", game.session.code)),
            told and card.narrators,
        )
        for card in exercise.cards
    ]
    chosen = next((each.card for each in own), None)
    return (
        context
        | _about(game, exercise)
        | {
            "cards": cards,
            "chosen": chosen,
            "seated": person is not None,
            "told": told,
            "may_type": person is not None and not exercise.round and bool(chosen or not cards),
            "sent": [each for each in own if each.text],
        }
    )
