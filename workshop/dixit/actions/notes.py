"""What was said about a clue or a card. A note is no step, so undoing leaves it alone."""

import re
from collections.abc import Sequence

from games.dixit.round import check_place
from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.sessions import changing
from workshop.models import LaidCard, Round, Session

# Control characters but the tab and the line feed, and halves of broken emoji.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def note_round(session: Session, number: int, text: str, seen: Sequence[str] = ()) -> str | None:
    """Save a round's note. Return it whole if `_merged` had to join it with another screen's."""
    with changing(session, number):
        round_ = _round(session, number)
        merged = _merged(round_.note, text, seen)
        round_.note = _tidy(merged or text)
        round_.save(update_fields=["note"])
    return merged


def note_card(
    session: Session, number: int, place: int, text: str, seen: Sequence[str] = ()
) -> str | None:
    with changing(session, number):
        round_ = _round(session, number)
        check_place(place, round_.cards)
        if card := round_.laid.filter(place=place).first():
            merged = _merged(card.note, text, seen)
            round_.laid.filter(place=place).update(note=_tidy(merged or text))
            return merged
        # Dealt cards get their rows from the phones, and their places from the shuffle.
        if session.rules.get("dealt"):
            raise Refusal("The cards of this round have not been turned up.")
        if note := _tidy(text):
            LaidCard.objects.create(round=round_, place=place, note=note)
    return None


def _merged(stored: str, typed: str, seen: Sequence[str]) -> str | None:
    """Append the writer's new lines to the stored note, if saving would wipe another screen's.

    `seen` holds the texts that the writer's screen has shown or sent since it last saved.
    """
    typed = _printable(typed)
    known = [_printable(text).strip() for text in seen]
    if not known or stored in known or stored in typed:
        return None
    old = {line.strip() for line in stored.splitlines() + known[0].splitlines()}
    return "\n".join([stored, *(line for line in typed.splitlines() if line.strip() not in old)])


def _round(session: Session, number: int) -> Round:
    round_ = session.rounds.filter(number=number).first()
    if round_ is None:
        raise Refusal("This session has no round %(number)s.", number=number)
    return round_


def _printable(text: str) -> str:
    return UNPRINTABLE.sub("", "\n".join(text.splitlines()))


def _tidy(text: str) -> str:
    note = _printable(text).strip()
    if len(note) > limits.NOTE:
        raise Refusal(
            "A note holds %(limit)s characters, and this one has %(length)s. Shorten it.",
            limit=limits.NOTE,
            length=len(note),
        )
    return note
