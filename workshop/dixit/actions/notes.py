"""What was said about a clue or a card. A note is no step, so undoing leaves it alone."""

from collections.abc import Sequence

from games.dixit.round import check_place
from games.refusal import Refusal
from workshop.core.actions.sessions import changing
from workshop.core.saving import checked, joined
from workshop.models import LaidCard, Round, Session


def note_round(session: Session, number: int, text: str, seen: Sequence[str] = ()) -> str:
    """Save a round's note, and return it as stored."""
    with changing(session, number):
        round_ = _round(session, number)
        round_.note = joined(round_.note, text, seen)
        round_.save(update_fields=["note"])
        return round_.note


def note_card(
    session: Session, number: int, place: int, text: str, seen: Sequence[str] = ()
) -> str:
    with changing(session, number):
        round_ = _round(session, number)
        check_place(place, round_.cards)
        if card := round_.laid.filter(place=place).first():
            note = joined(card.note, text, seen)
            round_.laid.filter(place=place).update(note=note)
        # Dealt cards get their rows from the phones, and their places from the shuffle.
        elif session.rules.get("dealt"):
            raise Refusal("The cards of this round have not been turned up.")
        elif note := checked(text):
            LaidCard.objects.create(round=round_, place=place, note=note)
        return note


def _round(session: Session, number: int) -> Round:
    round_ = session.rounds.filter(number=number).first()
    if round_ is None:
        raise Refusal("This session has no round %(number)s.", number=number)
    return round_
