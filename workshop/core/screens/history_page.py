"""Which rounds or hands a page of a history holds. An ordinary evening has only one page."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.core.paginator import Page, Paginator

# A row is as much work to render as one line from a phone.
ROWS_A_PAGE = 700
ROWS_UNDIVIDED = 2000
EVERYTHING = "all"


class HistoryPage(NamedTuple):
    numbers: range  # of its rounds or hands
    page: "Page[range]"


def history_page(rows: Sequence[int], asked: Mapping[str, str]) -> HistoryPage:
    """Find the `page` that was asked for, or the one with a `round`, given each round's rows."""
    divided = sum(rows) > ROWS_UNDIVIDED and asked.get("page") != EVERYTHING
    parts = _parts(rows) if divided else [range(1, len(rows) + 1)]
    # As a page a round, so that a bad number means what it does in any list.
    wanted = Paginator(rows, 1).get_page(asked.get("round")).number
    holding = sum(part.start <= wanted for part in parts)
    page = Paginator(parts, 1).get_page(asked.get("page", holding))
    return HistoryPage(page[0], page)


def _parts(rows: Sequence[int]) -> list[range]:
    parts, first, filled = [], 1, 0
    for number, count in enumerate(rows, start=1):
        if filled and filled + count > ROWS_A_PAGE:
            parts.append(range(first, number))
            first, filled = number, 0
        filled += count
    return [*parts, range(first, len(rows) + 1)]
