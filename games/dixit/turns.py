"""Who narrates next, and when a lap is over. People go by their names."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Protocol


class Moment(Protocol):
    """A moment is a stored time. The rules compare moments, and never read a clock."""

    def timestamp(self) -> float: ...


@dataclass(frozen=True)
class Narration:
    """A narration holds what the order of Narrators and the game's length need of a round."""

    narrator: str
    present: frozenset[str]  # the people in that round's line-up
    void: bool = False
    keeps_turn: bool = False  # voided before any clue, so the Narrator has not narrated
    announced_at: Moment | None = None
    revealed_at: Moment | None = None


@dataclass(frozen=True)
class Laps:
    played: int
    narrated: frozenset[str]  # so far in the lap under way

    @property
    def just_ended(self) -> bool:
        return self.played > 0 and not self.narrated


def narrating_order(seats: Sequence[Sequence[str]]) -> list[str]:
    """List everyone once, spreading each team's members through the lap so that teams alternate."""
    slots = [
        ((member + Fraction(seat, len(seats))) / len(people), person)
        for seat, people in enumerate(seats)
        for member, person in enumerate(people)
    ]
    return [person for _, person in sorted(slots, key=lambda slot: slot[0])]


def count_laps(turns: Iterable[Narration], present: Collection[str]) -> Laps:
    """A lap ends when everyone present has narrated, which a departure can also bring about.

    It also ends after as many rounds as there are people, so that someone who would rather not
    narrate cannot hold it open.
    """
    played, rounds = 0, 0
    narrated: set[str] = set()
    for turn in turns:
        if narrated and turn.present <= narrated:
            played, rounds, narrated = played + 1, 0, set()
        if turn.keeps_turn:
            continue
        narrated.add(turn.narrator)
        rounds += not turn.void
        everyone = turn.present | narrated
        if narrated == everyone or rounds >= len(everyone):
            played, rounds, narrated = played + 1, 0, set()
    if narrated and present and narrated.issuperset(present):
        played, narrated = played + 1, set()
    return Laps(played, frozenset(narrated))


def next_narrators(
    order: Sequence[str], present: Collection[str], last: str | None, laps: Laps
) -> list[str]:
    """List everyone present, starting after the last Narrator. Those due in this lap go first."""
    start = order.index(last) + 1 if last in order else 0
    onwards = [person for person in (*order[start:], *order[:start]) if person in present]
    return sorted(onwards, key=lambda person: person in laps.narrated)
