"""The ids that rows hold inside JSON, where no relation names them.

An id whose row is gone is dropped, so that it never comes to mean somebody else's.
"""

from collections.abc import Callable, Mapping
from typing import Any

from workshop.models import Card, DealerMove, Person, Round, Seat
from workshop.models.zodiac import ZodiacHand

Ids = Mapping[Any, Mapping[int, int]]  # by model: the backup's, to ours


def _each(theirs: list[int], ids: Mapping[int, int]) -> list[int]:
    return list(dict.fromkeys(ids[pk] for pk in theirs if pk in ids))  # two cards may be one here


def _lineup(lineup: dict[str, list[int]], ids: Ids) -> dict[str, list[int]]:
    return {
        str(ids[Seat][int(seat)]): _each(people, ids[Person])
        for seat, people in lineup.items()
        if int(seat) in ids[Seat]
    }


def _last_report(reports: list[dict[str, Any]], ids: Ids) -> list[dict[str, Any]]:
    """Keep the report that stands, since the earlier ones only serve Undo."""
    seats = ids[Seat]
    return [
        {
            "winner": seats.get(report["winner"]),
            "left": [[seats[seat], cards] for seat, cards in report["left"] if seat in seats],
        }
        for report in reports[-1:]
    ]


IN_JSON: dict[tuple[Any, str], Callable[[Any, Ids], Any]] = {
    (Round, "lineup"): _lineup,
    (Round, "laid_no_card"): lambda seats, ids: _each(seats, ids[Seat]),
    (DealerMove, "cards"): lambda cards, ids: _each(cards, ids[Card]),
    (ZodiacHand, "lineup"): lambda seats, ids: _each(seats, ids[Seat]),
    (ZodiacHand, "reports"): _last_report,
}
