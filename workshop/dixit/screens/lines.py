"""What phones said about a round: lines about its cards, and words for its clue."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from workshop.core.words import Word, gathered
from workshop.dixit.table import StoredTable
from workshop.models.discussion import Line


class Said(NamedTuple):
    id: int
    person_id: int
    name: str
    pawn: int
    place: int | None  # none for a word for the clue
    text: str
    shown: bool
    role: str  # what its author did with the card: "laid", "chose" or nothing


def said_in(tables: Sequence[StoredTable]) -> dict[int, list[Said]]:
    """Collect what phones said, by the round's number, oldest first."""
    by_id = {table.round.pk: table for table in tables}
    said: dict[int, list[Said]] = {table.round.number: [] for table in tables}
    for line in Line.objects.filter(round__in=by_id):
        table = by_id[line.round_id]
        said[table.round.number].append(_said(table, line))
    return said


def _said(table: StoredTable, line: Line) -> Said:
    person = table.room.people[line.person_id]
    seat = table.seat_of.get(person.pk, person.seat)
    role = ""
    if line.place in laid_by(table, person.pk):
        role = "laid"
    elif line.place and table.vote_of(seat) == line.place:
        role = "chose"
    return Said(line.pk, person.pk, person.name, seat.pawn, line.place, line.text, line.shown, role)


def laid_by(table: StoredTable, person_id: int) -> list[int]:
    """List the places of a person's seat's cards, and of a decoy they are known to have added."""
    seat = table.seat_of.get(person_id)
    dealt = [place for place, row in table.at.items() if row.laid_by_id == person_id]
    return dealt or (table.places_of(seat) if seat else [])


def words_in(said: Iterable[Said]) -> list[Word]:
    return gathered(Word(s.text, 1, s.id, s.shown) for s in said if s.place is None)


def cloud(words: Sequence[Word]) -> list[tuple[Word, int]]:
    """Give each word a size from 1 to 4, and put the most frequent in the middle."""
    most = max((word.times for word in words), default=1)
    sized = [(word, 1 + round(3 * (word.times - 1) / max(most - 1, 2))) for word in words]
    return sized[1::2][::-1] + sized[::2]
