"""What the board shows in any game: the standings, the track and the way in."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from workshop.core.room import Room
from workshop.core.screens.invitation import invitation
from workshop.core.screens.standings import Standing, standings


class SeatMark(NamedTuple):
    """A mark stands beside a seat's total, as words or as an icon for them."""

    words: str
    icon: str = ""  # "turn", "waiting" or "done"


@dataclass(frozen=True)
class MarkedStanding(Standing):
    mark: SeatMark | None


def frame(
    room: Room,
    totals: Mapping[str, int],
    winners: Collection[str],
    target: int | None,
    marks: Mapping[int, SeatMark] | None = None,
    *,
    hidden: bool = False,
) -> dict[str, Any]:
    """Build the board's context that both games share. `marks` is keyed by seat id."""
    rows = [
        MarkedStanding(**vars(row), mark=(marks or {}).get(row.id))
        for row in standings(room, totals, winners, hidden=hidden)
    ]
    return {
        "standings": rows,
        "winners": [row for row in rows if row.winner],
        "over": bool(winners),
        "standings_hidden": hidden,
        "target": target,
        "invitation": invitation(room.session),
    }
