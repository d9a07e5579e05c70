"""Forms teams, and finds hand sizes for which there are enough cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from games.dixit.rules import MAX_SEATS

MOST_WITHOUT_TEAMS = 12
SOLO_HAND = 7
TEAM_HAND = 5
SMALLEST_HAND = 3
LARGEST_HAND = 12

T = TypeVar("T")


def usual_team_size(people: int) -> int:
    return 2 if people > MOST_WITHOUT_TEAMS else 1


def form_teams(people: Sequence[T], size: int = 2) -> list[list[T]]:
    """Neighbours play together. Those left over enlarge the last teams, so an odd count makes
    one trio; teams also grow when there would be more of them than seats."""
    count = max(1, min(len(people) // size, MAX_SEATS))
    smaller, larger = divmod(len(people), count)
    teams, start = [], 0
    for team in range(count):
        end = start + smaller + (team >= count - larger)
        teams.append(list(people[start:end]))
        start = end
    return teams


@dataclass(frozen=True)
class Hands:
    size: int
    one_a_team: bool = False

    def cards_needed(self, people: int, seats: int) -> int:
        return self.size * (seats if self.one_a_team else people)


def hands_that_fit(cards: int, people: int, seats: int) -> list[Hands]:
    """Offer the largest hand that each person could hold, and the largest for each team."""
    offers = [Hands(min(SOLO_HAND, cards // people))]
    if seats < people:
        offers.append(Hands(min(SOLO_HAND, cards // seats), one_a_team=True))
    return [hands for hands in offers if hands.size >= SMALLEST_HAND]
