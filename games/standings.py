"""Ranks seats by their totals, in the same way for every game."""

from collections.abc import Collection, Mapping


def places(totals: Mapping[str, int], withdrawn: Collection[str] = ()) -> dict[str, int]:
    """Equal totals share a place, and the next place is left out: 1, 1, 3.

    Seats that have withdrawn come after all the others.
    """
    ranks = {seat: (seat in withdrawn, -total) for seat, total in totals.items()}
    ranked = sorted(ranks.values())
    return {seat: ranked.index(rank) + 1 for seat, rank in ranks.items()}


def leaders(totals: Mapping[str, int]) -> list[str]:
    return [seat for seat, place in places(totals).items() if place == 1]


def withdrawn_seats(seats: Mapping[str, Collection[str]], removed: Collection[str]) -> set[str]:
    """A seat whose people are all removed is withdrawn: it keeps its points, but cannot win."""
    return {seat for seat, people in seats.items() if people and set(people) <= set(removed)}
