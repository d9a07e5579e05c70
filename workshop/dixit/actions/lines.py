"""Phones send lines and words after a reveal, and the facilitator picks some for the board."""

from django.db.models import QuerySet

from games.dixit.round import check_place
from games.refusal import Refusal
from workshop.core.actions.joining import holder
from workshop.core.actions.sessions import changing, store, too_late
from workshop.core.names import one_line
from workshop.core.room import Room
from workshop.core.showing import Showing
from workshop.core.words import word_key
from workshop.models import Phase, Round, Session
from workshop.models.discussion import LONGEST_LINE, LONGEST_WORD, MOST_LINES, Line
from workshop.models.dixit import COUNTED

THE_WORDS = Showing("discuss", words=True)


def send(session: Session, phone: str, number: int, place: int | None, text: str) -> None:
    """Store a phone's line about the card at `place`, or with no place its word for the clue."""
    text = one_line(text, LONGEST_WORD if place is None else LONGEST_LINE)
    if not text:
        raise Refusal("Type something first.")
    with changing(session):
        person = holder(Room(session), phone)
        round_ = _revealed(session, number)
        if session.rounds.filter(number__gt=number, phase=Phase.REVEALED).exists():
            raise Refusal("The discussion of that round is over.")
        if place is not None:
            check_place(place, round_.cards)
        earlier = round_.lines.filter(person=person, place__isnull=place is None)
        if any((line.place, word_key(line.text)) == (place, word_key(text)) for line in earlier):
            return
        if len(earlier) >= MOST_LINES:
            raise _too_many(words=place is None)
        Line.objects.create(round=round_, person=person, place=place, text=text)


def _too_many(*, words: bool) -> Refusal:
    if words:
        return Refusal(
            "You can send %(most)s words in a round. Take one back first.", most=MOST_LINES
        )
    return Refusal("You can send %(most)s lines in a round. Take one back first.", most=MOST_LINES)


def take_back(session: Session, phone: str, number: int, line_id: int) -> None:
    with changing(session):
        person = holder(Room(session), phone)
        _delete(session, Line.objects.filter(round__number=number, person=person, pk=line_id))


def discard(session: Session, number: int, line_id: int) -> None:
    """Delete a line for the facilitator. A word goes with everyone's copies of it."""
    with changing(session):
        round_ = _revealed(session, number)
        _delete(session, _with_its_like(round_, _line(round_, line_id)))


def _delete(session: Session, lines: QuerySet[Line]) -> None:
    for line in lines:
        _stay_with_its_card(session, line)
    lines.delete()


def pick(session: Session, number: int, line_id: int, shown: bool) -> None:
    """Put a line on the board, which turns to it, or take it down."""
    with changing(session):
        round_ = _revealed(session, number)
        line = _line(round_, line_id)
        _with_its_like(round_, line).update(shown=shown)
        if not shown:
            _stay_with_its_card(session, line)
        else:
            _turn_to(round_, Showing("discuss", line=line.pk) if line.place else THE_WORDS)


def pick_words(session: Session, number: int, last_id: int) -> None:
    """Show the words that the console had when it was tapped, and none that came since."""
    with changing(session):
        round_ = _revealed(session, number)
        round_.lines.filter(place=None, pk__lte=last_id).update(shown=True)
        _turn_to(round_, THE_WORDS)


def _turn_to(round_: Round, spread: Showing) -> None:
    if not round_.session.rounds.filter(number__gt=round_.number).exists():
        store(round_.session, showing=spread.stored)


def _stay_with_its_card(session: Session, line: Line) -> None:
    if Showing.of(session).line == line.pk:
        store(session, showing=Showing("discuss", line.place).stored)


def _revealed(session: Session, number: int) -> Round:
    round_ = session.rounds.filter(COUNTED, number=number).first()
    if round_ is None:
        raise Refusal("That round is not being discussed.")
    return round_


def _line(round_: Round, line_id: int) -> Line:
    if (line := round_.lines.filter(pk=line_id).first()) is None:
        raise too_late()
    return line


def _with_its_like(round_: Round, line: Line) -> QuerySet[Line]:
    if line.place:
        return round_.lines.filter(pk=line.pk)
    words = round_.lines.filter(place=None)
    return words.filter(pk__in=[w.pk for w in words if word_key(w.text) == word_key(line.text)])
