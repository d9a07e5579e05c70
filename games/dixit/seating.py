"""Divides a large class among tables. People are any keys, and chance is an argument."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Sequence
from itertools import combinations, product
from random import Random
from typing import TypeVar

from games.dixit.rules import MIN_SEATS
from games.dixit.teams import form_teams

MOST_AT_ONE_TABLE = 14  # above this, a class is offered several
SMALLEST_TABLE, LARGEST_TABLE = 5, 8

T = TypeVar("T", bound=Hashable)


def table_counts(people: int) -> range:
    """List the numbers of tables at which each has 5 to 8 people."""
    if people <= MOST_AT_ONE_TABLE:
        return range(0)
    return range(-(-people // LARGEST_TABLE), people // SMALLEST_TABLE + 1)


def teams_at(table: Sequence[T], size: int | None) -> list[list[T]]:
    """Form a table's teams, smaller than asked if there would be too few for a game."""
    return form_teams(table, max(1, min(size or 1, len(table) // MIN_SEATS)))


def mixed_tables(
    people: Iterable[T], count: int, earlier: Sequence[Iterable[Collection[T]]], chance: Random
) -> list[list[T]]:
    """Seat people evenly. `earlier` holds each earlier meeting's tables, the latest last.

    As few as possible sit with somebody from the last time, and then from the times before.
    """
    queue = list(people)
    chance.shuffle(queue)
    tables = [queue[start::count] for start in range(count)]
    met: dict[T, Counter[T]] = {person: Counter() for person in queue}
    for age, meeting in enumerate(reversed(earlier)):
        for table in meeting:
            for a, b in combinations([person for person in table if person in met], 2):
                met[a][b] = met[b][a] = met[a][b] + (1 if age else len(earlier) * len(queue))

    def familiarity(person: T, table: list[T], instead_of: T) -> int:
        return sum(met[person][other] for other in table if other != instead_of)

    def swap_if_better(one: list[T], other: list[T], i: int, j: int) -> bool:
        a, b = one[i], other[j]
        before = familiarity(a, one, a) + familiarity(b, other, b)
        if better := familiarity(a, other, b) + familiarity(b, one, a) < before:
            one[i], other[j] = b, a
        return better

    swaps = [
        (one, other, i, j)
        for one, other in combinations(tables, 2)
        for i, j in product(range(len(one)), range(len(other)))
    ]
    while sum(swap_if_better(*swap) for swap in swaps):
        continue
    return tables
