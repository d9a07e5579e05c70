"""Entering an exercise's picks and words from a call's chat. None is shown until it is picked."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from django.core import signing

from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.sessions import too_late
from workshop.dixit.actions import exercises
from workshop.dixit.actions.chat import ChatAnswer, ChatOutcome, Hearing
from workshop.dixit.actions.running_order import changing_the_class
from workshop.models import Session
from workshop.models.discussion import LONGEST_LINE, MOST_LINES
from workshop.models.steps import Exercise, StepKind
from workshop.records.chat.lines import ChatLine
from workshop.records.chat.words import words_of

ANSWER_FIELDS = ("id", "number", "person_id", "pick_id", "text", "shown")


def paste_answers(
    session: Session,
    key: str,
    number: int,
    lines: Sequence[ChatLine],
    answer: ChatAnswer,
    undo: str = "",
) -> ChatOutcome:
    """Enter what is sure. `undo` is the last outcome's, which the answer to a question extends."""
    with changing_the_class(session) as game:
        exercise = exercises.under_way(game, key, number)
        exercises.check_untold(exercise)
        began_at = exercise.shown_at or exercise.step.begun_at
        hearing = Hearing(session, f"{key}/{number}", began_at, lines, answer)
        before = list(exercise.answers.values(*ANSWER_FIELDS))
        (_words if exercise.step.kind == StepKind.QUESTION else _picks)(exercise, hearing)
        hearing.outcome.undo, hearing.outcome.in_all = undo, exercise.answers.count()
        if paste := hearing.save():
            after = set(exercise.answers.values_list("pk", flat=True))
            change = {
                "paste": paste.pk,
                "added": list(after - {row["id"] for row in before}),
                "replaced": [row for row in before if row["id"] not in after],
            }
            earlier = _changes(session, exercise, undo) if undo and hearing.answer.mark else []
            hearing.outcome.undo = signing.dumps([*earlier, change], salt=_salt(session, exercise))
        return hearing.outcome


def take_back(session: Session, key: str, number: int, undo: str) -> None:
    """Take a paste back. Exercises have no steps, so the console holds what it changed."""
    with changing_the_class(session) as game:
        exercise = exercises.under_way(game, key, number)
        for change in reversed(_changes(session, exercise, undo)):
            deleted, _kinds = session.pastes.filter(pk=change["paste"]).delete()
            if not deleted:
                raise too_late()
            added = exercise.answers.filter(pk__in=change["added"])
            # Whoever has answered again since keeps that answer.
            unchanged = set(added.values_list("person", flat=True))
            added.delete()
            for row in change["replaced"]:
                if row["person_id"] in unchanged:
                    exercise.answers.create(**row)


def _salt(session: Session, exercise: Exercise) -> str:
    return f"paste {session.code} {exercise.pk}"


def _changes(session: Session, exercise: Exercise, undo: str) -> list[dict[str, Any]]:
    try:
        return list(signing.loads(undo, salt=_salt(session, exercise)))
    except signing.BadSignature:
        raise too_late() from None


def _picks(exercise: Exercise, hearing: Hearing) -> None:
    cards, gives_reasons = list(exercise.cards.all()), exercise.round_id is None
    for pk, said in hearing.numbers(len(cards), with_reason=gives_reasons).items():
        person = hearing.called[pk]
        if pick := hearing.last_number(said, person.name):
            fits = len(pick.reason) <= LONGEST_LINE
            reason = pick.reason if gives_reasons and fits else ""
            card = exercises.offered_card(exercise, pick.places[0])
            exercises.store_pick(exercise, person, card, reason)
            hearing.outcome.left_out += [person.name] * (gives_reasons and not fits)


def _words(exercise: Exercise, hearing: Hearing) -> None:
    """Store each person's last few texts, since small talk may have come before them."""
    texts: dict[int | None, list[str]] = defaultdict(list)
    for line in hearing.lines:
        if not line.pending or line.early or not words_of(line.text):
            continue
        if line.person_id or not line.name:
            parts = re.split("[,،;]", line.text) if exercise.step.in_words else [line.text]
            texts[line.person_id] += filter(words_of, parts)
        else:
            hearing.ask_who(line)
    for pk, said in texts.items():
        person = hearing.called[pk] if pk else None
        kept = said[-(MOST_LINES if pk else limits.PEOPLE) :]
        is_whole = len(kept) == len(said)
        for text in kept:
            try:
                exercises.store_words(exercise, person, text)
            except Refusal:  # too long, or one too many
                is_whole = False
        if not is_whole:
            hearing.outcome.left_out.append(person.name if person else "")
