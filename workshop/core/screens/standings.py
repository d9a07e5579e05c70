"""The standings, as every game's screens list them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from games.standings import places, withdrawn_seats
from workshop.core.room import Room


@dataclass(frozen=True)
class Standing:
    id: int  # the seat's
    name: str
    pawn: int
    members: list[str]  # empty unless it is a team whose name does not already list them
    away: bool
    total: int
    place: int
    winner: bool
    withdrawn: bool  # its people have left for good, so it comes last whatever its total


def standings(
    room: Room, totals: Mapping[str, int], winners: Collection[str], *, hidden: bool = False
) -> list[Standing]:
    """List the standings, leaders first and ties in seat order. Hidden totals and places are 0."""
    if hidden:
        totals = dict.fromkeys(totals, 0)
    seats = {seat.name: room.names_at(seat) for seat in room.seats.values()}
    removed = [person.name for person in room.people.values() if person.removed]
    withdrawn = withdrawn_seats(seats, removed)
    place = totals if hidden else places(totals, withdrawn)
    rows = [
        Standing(
            id=seat.pk,
            name=seat.name,
            pawn=seat.pawn,
            members=room.unlisted_at(seat),
            away=not room.present(seat),
            total=totals[seat.name],
            place=place[seat.name],
            winner=seat.name in winners,
            withdrawn=seat.name in withdrawn,
        )
        for seat in room.seats.values()
    ]
    return sorted(rows, key=lambda row: row.place)
