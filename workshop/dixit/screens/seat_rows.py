"""The console's table of seats: what has been entered for each."""

from enum import Enum, auto
from typing import NamedTuple

from games.dixit.tally import RoundScore
from workshop.dixit.screens.cards import shown_cards
from workshop.dixit.screens.points import SeatPoints, seat_points
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import Phase, Seat

UNKNOWN, NONE, SECRET, BLANK = "", "none", "secret", "blank"


class Hide(Enum):
    """This says which of a round's entries the console keeps from the room."""

    NOTHING = auto()
    PHONES = auto()  # also whatever the app dealt
    EVERYTHING = auto()


class Entries(NamedTuple):
    narrator: bool
    cards_are_up: bool
    card_is_fixed: bool  # the app knows it, or the seat has none to enter
    vote: str  # UNKNOWN, NONE, SECRET, or the place
    card: str
    points: SeatPoints | None


class SeatRow(NamedTuple):
    seat: Seat
    members: str  # blank if the seat's name gives them
    total: int | None  # none while the standings are hidden
    has_phone: bool
    away: bool
    left: bool  # has left for good
    current: bool  # the prompt is about this seat
    not_in_round: bool
    entries: Entries | None  # none before the clue


def seat_rows(
    game: DixitGame,
    table: StoredTable | None = None,
    score: RoundScore | None = None,
    hide: Hide = Hide.NOTHING,
    *,
    totals: bool,
    current: Seat | None = None,
) -> list[SeatRow]:
    """List a row for each seat, with its entries in the round that `table` holds."""
    rows, remaining = [], set(game.room.remaining)
    entries = _entries(table, score, hide, totals=totals) if table else {}
    for seat in game.room.seats.values():
        present = game.room.present(seat)
        row = SeatRow(
            seat,
            members=", ".join(game.room.unlisted_at(seat)),
            total=game.tally.totals[seat.name] if totals else None,
            has_phone=any(person.phone for person in present),
            away=not present,
            left=seat not in remaining,
            current=seat == current,
            not_in_round=table is not None and seat not in entries,
            entries=entries.get(seat),
        )
        rows.append(row)
    return rows


def _entries(
    table: StoredTable, score: RoundScore | None, hide: Hide, *, totals: bool
) -> dict[Seat, Entries]:
    entries, cards_are_up = {}, bool(shown_cards(table, "thumb"))
    for seat in table.seats:
        points = seat_points(table, score, seat) if score else None
        entries[seat] = Entries(
            narrator=seat == table.narrator,
            cards_are_up=cards_are_up,
            card_is_fixed=table.rules.dealt or _lays_nothing(table, seat),
            vote=_vote(table, seat, hide),
            card=_card(table, seat, hide),
            points=points.without_totals() if points and not totals else points,
        )
    return entries


def _lays_nothing(table: StoredTable, seat: Seat) -> bool:
    return bool(table.rules.open_spread) and seat != table.narrator


def _vote(table: StoredTable, seat: Seat, hide: Hide) -> str:
    vote = table.votes.get(seat.pk)
    if vote is None:
        return NONE if table.round.revealed else UNKNOWN
    if vote.place and (hide is Hide.EVERYTHING or (hide is Hide.PHONES and vote.by_phone)):
        return SECRET
    return str(vote.place or NONE)


def _card(table: StoredTable, seat: Seat, hide: Hide) -> str:
    if table.round.phase == Phase.LAYING:
        laid = any(row.seat_id == seat.pk for row in table.laid)
        return SECRET if laid and seat not in table.yet_to_lay else UNKNOWN
    if not table.share(seat):
        return BLANK if table.rules.open_spread else NONE
    places = sorted(table.own_places(seat))
    by_phone = table.rules.dealt or not all(map(table.settled, places))
    if places and (hide is Hide.EVERYTHING or (hide is Hide.PHONES and by_phone)):
        return SECRET
    return ", ".join(map(str, places))
