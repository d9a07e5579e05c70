"""What the board shows in any game: the standings, the podium and the way in."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from workshop.core.room import Room
from workshop.core.screens.invitation import invitation
from workshop.core.screens.standings import Standing, standings

PODIUM_PLACES = 3


class Gain(NamedTuple):
    """A gain is how far a seat's pawn has just moved, forwards or back, and why."""

    points: int = 0
    reasons: Sequence[str] = ()  # the weightiest first


@dataclass(frozen=True)
class BoardStanding(Standing):
    gain: Gain
    has_turn: bool


class PodiumStep(NamedTuple):
    place: int
    total: int
    seats: list[BoardStanding]


def frame(
    room: Room,
    totals: Mapping[str, int],
    winners: Collection[str],
    target: int | None,
    gains: Mapping[int, Gain],
    *,
    turn: int | None = None,
    hidden: bool = False,
) -> dict[str, Any]:
    """Build the board's context that both games share. `gains` and `turn` go by seat id."""
    rows = [
        BoardStanding(**vars(row), gain=gains.get(row.id, Gain()), has_turn=row.id == turn)
        for row in standings(room, totals, winners, hidden=hidden)
    ]
    return {
        "standings": rows,
        "podium": _podium(room, rows) if winners else [],
        "over": bool(winners),
        "standings_hidden": hidden,
        "target": target,
        "invitation": invitation(room.session),
    }


def _podium(room: Room, rows: list[BoardStanding]) -> list[PodiumStep]:
    """List the steps, the winners' first. Nobody stands there with no point, or after leaving."""
    remaining = {seat.pk for seat in room.remaining}
    placed = [r for r in rows if r.place <= PODIUM_PLACES and r.total and r.id in remaining]
    steps = groupby(placed, key=lambda row: (row.place, row.total))
    return [PodiumStep(place, total, list(seats)) for (place, total), seats in steps]
