"""Places and leaders, the same in every game."""

from collections.abc import Mapping


def places(totals: Mapping[str, int]) -> dict[str, int]:
    """Equal totals share a place, and the next place is left out: 1, 1, 3."""
    ranked = sorted(totals.values(), reverse=True)
    return {seat: ranked.index(total) + 1 for seat, total in totals.items()}


def leaders(totals: Mapping[str, int]) -> list[str]:
    return [seat for seat, place in places(totals).items() if place == 1]
