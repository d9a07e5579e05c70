"""Answering an exercise, from a phone or through the teacher, who picks what the board shows."""

from typing import IO

from django.db.models import Max, QuerySet

from games.dixit.rules import MAX_CARDS
from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.joining import holder
from workshop.core.actions.seating import person_in
from workshop.core.actions.sessions import too_late
from workshop.core.names import one_line
from workshop.core.words import word_key
from workshop.decks import actions as decks
from workshop.decks import intake
from workshop.dixit.actions.running_order import changing_the_class
from workshop.dixit.state import DixitGame, cards_of
from workshop.groups.exercises import held
from workshop.models import Card, Person, Session
from workshop.models.discussion import LONGEST_LINE, LONGEST_WORD, MOST_LINES
from workshop.models.steps import Answer, Exercise, OfferedCard, StepKind


def pick(session: Session, phone: str, key: str, number: int, card: int) -> None:
    """Store a phone's pick, in place of its earlier one."""
    with changing_the_class(session, own_answer=True) as game:
        person, exercise = holder(game.room, phone), under_way(game, key, number)
        check_untold(exercise)
        store_pick(exercise, person, offered_card(exercise, card))


def say(session: Session, phone: str, key: str, number: int, text: str) -> None:
    """Store a phone's answer to a question, or its reason for the card that it picked."""
    with changing_the_class(session, own_answer=True) as game:
        person, exercise = holder(game.room, phone), under_way(game, key, number)
        if exercise.step.kind == StepKind.QUESTION:
            return store_words(exercise, person, text)
        earlier = exercise.answers.filter(person=person).first()
        if exercise.round_id or earlier is None or earlier.pick is None:
            raise Refusal("Pick a card first.")
        store_pick(exercise, person, earlier.pick, _typed(exercise, text))


def take_back(session: Session, phone: str, key: str, number: int, answer_id: int) -> None:
    with changing_the_class(session, own_answer=True) as game:
        person, exercise = holder(game.room, phone), under_way(game, key, number)
        _unsay(exercise.answers.filter(person=person, pk=answer_id))


def note(
    session: Session, key: str, number: int, person_id: int | None, card: int | None, text: str
) -> None:
    """Store what somebody said aloud, under their name if the teacher gives it."""
    with changing_the_class(session) as game:
        exercise = under_way(game, key, number)
        person = person_in(game.room, person_id) if person_id else None
        if exercise.step.kind == StepKind.QUESTION:
            return store_words(exercise, person, text)
        if person is None and not text.strip():
            raise Refusal("Choose who it was, or type what they said.")
        reason = _typed(exercise, text) if text.strip() else None
        store_pick(exercise, person, offered_card(exercise, card), reason)


def count_hands(session: Session, key: str, number: int, card: int, hands: int) -> None:
    with changing_the_class(session) as game:
        offered = offered_card(under_way(game, key, number), card)
        offered.hands = min(max(hands, 0), limits.MEMBERS)
        offered.save(update_fields=["hands"])


def show(session: Session, key: str, number: int, answer_id: int, shown: bool) -> None:
    """Put an answer on the board, which turns to it, or take it down."""
    with changing_the_class(session) as game:
        exercise = under_way(game, key, number)
        answer, step = _answer(exercise, answer_id), exercise.step
        _with_its_like(exercise, answer).update(shown=shown and bool(answer.text))
        if shown and not step.in_words:
            for page, lines in held(step.exercises.all())[0].pages.items():
                if any(line.id == answer_id for line in lines):
                    step.page = page
            step.save(update_fields=["page"])


def show_all(session: Session, key: str, number: int, last_id: int) -> None:
    """Show the texts that the console had when it was tapped, and none that came since."""
    with changing_the_class(session) as game:
        answers = under_way(game, key, number).answers
        answers.filter(pk__lte=last_id).exclude(text="").update(shown=True)


def discard(session: Session, key: str, number: int, answer_id: int) -> None:
    """Delete an answer for the teacher. A word goes with everyone's copies of it."""
    with changing_the_class(session) as game:
        exercise = under_way(game, key, number)
        answer = _answer(exercise, answer_id)
        if answer.text:
            _unsay(_with_its_like(exercise, answer))
        else:
            answer.delete()


def photograph(session: Session, key: str, number: int, file: IO[bytes], name: str) -> None:
    """Count each card on a photo as picked. They replace the offered ones if none was picked."""
    found = intake.cards_in_photo(list(cards_of(session)), file, name)
    with changing_the_class(session) as game:
        exercise = under_way(game, key, number)
        if exercise.step.kind != StepKind.CHOICE:
            raise too_late()
        if not (exercise.answers.exists() or exercise.cards.filter(hands__gt=0).exists()):
            exercise.cards.all().delete()
        for each in found:
            card = each if isinstance(each, Card) else decks.loose_card(session.owner_id, each)
            _count_as_picked(exercise, card)


def _count_as_picked(exercise: Exercise, card: Card) -> None:
    if offered := exercise.cards.filter(card__picture=card.picture):
        offered.filter(hands=0, answers=None).update(hands=1)
    elif (count := exercise.cards.count()) < MAX_CARDS:
        exercise.cards.create(number=count + 1, card=card, hands=1)
    else:
        raise Refusal("A choice holds %(most)s cards at most.", most=MAX_CARDS)


def under_way(game: DixitGame, key: str, number: int) -> Exercise:
    step = game.order.beside_the_game
    if step is None or step.key != key:
        raise too_late()
    if (exercise := step.exercises.filter(number=number).first()) is None:
        raise too_late()
    return exercise


def check_untold(exercise: Exercise) -> None:
    """Refuse a pick in a warm-up whose Narrator's card has been shown."""
    if exercise.round_id and exercise.step.page != 2 * (exercise.number - 1):
        raise too_late()


def offered_card(exercise: Exercise, card: int | None) -> OfferedCard:
    if (offered := exercise.cards.filter(number=card or 0).first()) is None:
        raise Refusal("Pick one of the cards shown.")
    return offered


def _answer(exercise: Exercise, answer_id: int) -> Answer:
    if (answer := exercise.answers.filter(pk=answer_id).first()) is None:
        raise too_late()
    return answer


def _typed(exercise: Exercise, text: str) -> str:
    if not (text := one_line(text, LONGEST_WORD if exercise.step.in_words else LONGEST_LINE)):
        raise Refusal("Type something first.")
    return text


def store_pick(
    exercise: Exercise, person: Person | None, card: OfferedCard, text: str | None = None
) -> None:
    """Store a pick. With no text it keeps its earlier reason, so that a slip loses no words."""
    earlier = exercise.answers.filter(person=person).first() if person else None
    text = text or (earlier.text if earlier else "")
    if earlier and (earlier.pick_id, earlier.text) == (card.pk, text):
        return
    _add(exercise, person, text, card)
    if earlier:
        earlier.delete()


def store_words(exercise: Exercise, person: Person | None, text: str) -> None:
    text = _typed(exercise, text)
    earlier = list(exercise.answers.filter(person=person)) if person else []
    if any(word_key(each.text) == word_key(text) for each in earlier):
        return
    if len(earlier) >= MOST_LINES:
        raise Refusal(
            "Each person can give %(most)s answers. Take one back first.", most=MOST_LINES
        )
    _add(exercise, person, text)


def _add(
    exercise: Exercise, person: Person | None, text: str, card: OfferedCard | None = None
) -> None:
    last = exercise.answers.aggregate(last=Max("number"))["last"] or 0
    exercise.answers.create(number=last + 1, person=person, pick=card, text=text)


def _unsay(answers: QuerySet[Answer]) -> None:
    """Delete the answers' words. A pick stays, without its reason."""
    answers.filter(pick=None).delete()
    answers.update(text="", shown=False)


def _with_its_like(exercise: Exercise, answer: Answer) -> QuerySet[Answer]:
    alike = exercise.answers.all() if exercise.step.in_words else [answer]
    key = word_key(answer.text)
    return exercise.answers.filter(pk__in=[a.pk for a in alike if word_key(a.text) == key])
