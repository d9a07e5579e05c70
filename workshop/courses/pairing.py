"""Seating a group anew. Plain Python: people are ids, and chance is an argument."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations
from random import Random

from games.dixit.teams import form_teams
from games.dixit.turns import narrating_order

Teams = Iterable[Collection[int]]


def new_teams(
    people: Iterable[int],
    size: int,
    narrations: Mapping[int, int],
    earlier: Sequence[Teams],
    chance: Random,
) -> list[list[int]]:
    """Form teams, in seating order. `earlier` holds each workshop's teams, the latest last.

    In order of importance: nobody sits with a partner of the last time, those who have
    narrated least narrate first, and older partners are parted too.
    """
    queue = list(people)
    chance.shuffle(queue)
    queue.sort(key=lambda person: narrations.get(person, 0))
    teams = _turns_of_teams(len(queue), size)
    partners = {turn: [other for other in team if other != turn] for team in teams for turn in team}
    last = _last_pairs(earlier)
    ever = Counter(pair for workshop in earlier for pair in _pairs(workshop))

    def cost(*turns: int) -> tuple[int, int, int]:
        pairs = [frozenset((queue[a], queue[b])) for a in turns for b in partners[a]]
        return (
            sum(pair in last for pair in pairs),
            -sum(turn * narrations.get(queue[turn], 0) for turn in turns),
            sum(ever[pair] for pair in pairs),
        )

    def swap_if_better(a: int, b: int) -> bool:
        before = cost(a, b)
        queue[a], queue[b] = queue[b], queue[a]
        if cost(a, b) < before:
            return True
        queue[a], queue[b] = queue[b], queue[a]
        return False

    # From the end of the lap, so that a pair is parted without disturbing the first Narrators.
    swaps = sorted(combinations(range(len(queue)), 2), reverse=True)
    while sum(swap_if_better(a, b) for a, b in swaps):
        continue
    return [[queue[turn] for turn in team] for team in teams]


def _turns_of_teams(count: int, size: int) -> list[list[int]]:
    """List, for each team, the turns of the lap in which its members narrate."""
    teams = form_teams([str(chair) for chair in range(count)], size)
    order = narrating_order(teams)
    return [[order.index(chair) for chair in team] for team in teams if team]


def _pairs(teams: Teams) -> set[frozenset[int]]:
    return {frozenset(pair) for team in teams for pair in combinations(team, 2)}


def _last_pairs(earlier: Sequence[Teams]) -> set[frozenset[int]]:
    """Pair each person with their latest partners, even if they have missed a workshop since."""
    latest = {
        person: team for teams in earlier for team in teams if len(team) > 1 for person in team
    }
    return {frozenset((a, b)) for a, team in latest.items() for b in team if a != b}
