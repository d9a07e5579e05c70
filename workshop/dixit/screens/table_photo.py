"""What was read in a photo of the table.

The laptop may be mirrored, so this holds only what lies open there: nothing that was entered.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.dixit.kit import OwnerToken, VotingCard, piece_with
from games.dixit.photo import TOKEN, VOTE, Doubt, Question, Reading
from workshop.decks.photos.marks import Marker
from workshop.dixit.table import StoredTable
from workshop.models import Seat

ABOUT_ENTRIES = (Doubt.OTHER_VOTE, Doubt.OTHER_OWNER)


class PhotoRow(NamedTuple):
    seat: Seat
    narrator: bool
    vote: int | None
    cards: list[int]


class Label(NamedTuple):
    """A label is drawn over one of the kit's pieces in the photo."""

    pawn: int
    number: int | None  # none on a token
    counts: bool
    x: str
    y: str


class Asked(NamedTuple):
    question: Question
    name: str
    choices: list[tuple[str, str]]
    answer: str


def findings(
    table: StoredTable, reading: Reading, markers: Sequence[Marker], answers: Mapping[str, str]
) -> dict[str, Any]:
    names = {seat.pk: seat.name for seat in table.seats}
    rows = [
        PhotoRow(
            seat,
            seat == table.narrator,
            reading.votes.get(seat.pk),
            [place for place, owner in reading.owners.items() if owner == seat.pk],
        )
        for seat in table.seats
    ]
    return {
        "rows": rows,
        "votes_read": sum(row.vote is not None for row in rows),
        "voters": len(table.voters),
        "owners_read": sum(bool(row.cards) for row in rows),
        "labels": [label for marker in markers if (label := _label(marker, reading))],
        "questions": [
            Asked(q, names.get(q.seat or 0, ""), _choices(q, names), answers.get(q.key, ""))
            for q in reading.questions
        ],
    }


def _label(marker: Marker, reading: Reading) -> Label | None:
    x, y = (f"{sum(axis) / 4:.2%}" for axis in zip(*marker.corners, strict=True))
    match piece_with(marker.id):
        case VotingCard(pawn, number):
            counts = reading.votes.get(reading.holders.get(pawn, 0)) == number
            return Label(pawn, number, counts, x, y)
        case OwnerToken(pawn):
            return Label(pawn, None, reading.holders.get(pawn, 0) in reading.owners.values(), x, y)
    return None


def _choices(question: Question, names: Mapping[int, str]) -> list[tuple[str, str]]:
    """List a question's answers. The last, which is the default, leaves things as they are."""
    words: dict[Any, str]
    if question.doubt in (Doubt.NOT_PLAYING, Doubt.TWO_OWNERS):
        words = {**names}
    elif question.doubt == Doubt.OWN_VOTE:
        words = {TOKEN: _("Drop the vote"), VOTE: _("The token lies on the wrong card")}
    elif question.doubt in ABOUT_ENTRIES:
        words = dict.fromkeys(question.choices, _("The photo is right"))
    else:
        words = {place: f"{_('Card')} {place}" for place in question.choices}
    leave = _("Keep what was entered") if question.doubt in ABOUT_ENTRIES else _("Leave it out")
    return [*((str(choice), words[choice]) for choice in question.choices), ("", leave)]
