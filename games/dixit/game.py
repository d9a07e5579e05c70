"""A whole game: its scores, its laps, who narrates next and who has won."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from games.dixit import tally, turns
from games.dixit.round import PlayedRound
from games.dixit.rules import Rules
from games.dixit.tally import PointsByHand, Tally
from games.dixit.turns import Laps, Narration
from games.standings import leaders, places, withdrawn_seats


class Summary(NamedTuple):
    """A summary holds the results of a game's first rounds, so that they are not read again."""

    tally: Tally
    narrations: Sequence[Narration]  # one for each round


@dataclass(frozen=True)
class Game:
    """Stored sessions and records are both scored by this class. Seats and people go by name."""

    rules: Rules
    seats: Mapping[str, Sequence[str]]  # in order, each with its people
    rounds: Sequence[tuple[PlayedRound, Narration]]  # revealed or void, and not in `earlier`
    under_way: Narration | None = None
    adjustments: Sequence[PointsByHand] = ()
    away: Collection[str] = ()
    ended: bool = False
    earlier: Summary | None = None
    removed: Collection[str] = ()  # those of `away` who have left for good

    @cached_property
    def narrations(self) -> list[Narration]:
        """Return a narration for each finished round, including the rounds in `earlier`."""
        earlier = self.earlier.narrations if self.earlier else ()
        return [*earlier, *(narration for _, narration in self.rounds)]

    @cached_property
    def tally(self) -> Tally:
        played = [round_ for round_, _ in self.rounds]
        if self.earlier:
            return tally.carry_on(self.earlier.tally, played, self.rules, self.adjustments)
        return tally.tally(self.seats, played, self.rules, self.adjustments)

    @property
    def summary(self) -> Summary:
        """Sum up the rounds so far, leaving out the adjustments that follow later rounds."""
        due = [each for each in self.adjustments if each.after_round <= len(self.narrations)]
        return Summary(replace(self, adjustments=due).tally, self.narrations)

    def adjustments_after(self, number: int) -> list[PointsByHand]:
        """Return the adjustments that follow a round. Those after round 0 are starting scores."""
        rounds = len(self.narrations)
        return [each for each in self.adjustments if each.due_after(rounds) == number]

    def totals_after(self, number: int) -> Mapping[str, int]:
        """Return the totals after a round, including the adjustments that follow it."""
        scores = self.tally.scores
        return scores[number].before if number < len(scores) else self.tally.totals

    @cached_property
    def present(self) -> set[str]:
        return set().union(*self.seats.values()).difference(self.away)

    @cached_property
    def laps(self) -> Laps:
        """Count the laps up to the last finished round."""
        return turns.count_laps(self.narrations, self.present)

    @property
    def _begun(self) -> list[Narration]:
        return [*self.narrations, *filter(None, [self.under_way])]

    def narrators_after(self, number: int) -> list[str]:
        """List everyone present, in the order in which they would narrate after the round."""
        past = self._begun[:number]
        order = turns.narrating_order(list(self.seats.values()))
        last = next((each.narrator for each in reversed(past) if not each.keeps_turn), None)
        laps = turns.count_laps(past, self.present)
        queue = turns.next_narrators(order, self.present, last, laps)
        owed = past[-1].narrator if past and past[-1].keeps_turn else None
        return sorted(queue, key=lambda person: person != owed)

    @property
    def rounds_played(self) -> int:
        """Count the finished rounds that are not void."""
        return len(self.tally.track)

    @cached_property
    def deadline(self) -> float | None:
        """Return the timestamp at which a timed game runs out, or None before its first clue."""
        start = next((each.announced_at for each in self._begun if each.announced_at), None)
        if start is None or self.rules.minutes is None:
            return None
        return start.timestamp() + 60 * self.rules.minutes

    @property
    def _out_of_time(self) -> bool:
        """Time is judged by the reveals, so that a record scores the same whenever it is read."""
        end = self.deadline
        reveals = (each.revealed_at for each in self.narrations if not each.void)
        return end is not None and any(time and time.timestamp() >= end for time in reveals)

    @cached_property
    def rounds_to_come(self) -> int | None:
        """Return how many more rounds may begin, or None if the rules set no such limit."""
        if self.ended or self._length_reached:
            return 0
        limits = []
        if self.rules.rounds is not None:
            limits.append(self.rules.rounds - self.rounds_played - bool(self.under_way))
        if self.rules.laps is not None:
            laps = turns.count_laps(self._begun, self.present)
            whole_laps = (self.rules.laps - laps.played) * len(self.present)
            limits.append(whole_laps - len(laps.narrated & self.present))
        return max(0, min(limits)) if limits else None

    @cached_property
    def withdrawn(self) -> set[str]:
        return withdrawn_seats(self.seats, self.removed)

    @cached_property
    def places(self) -> dict[str, int]:
        return places(self.tally.totals, self.withdrawn)

    @property
    def _contenders(self) -> dict[str, int]:
        return {s: total for s, total in self.tally.totals.items() if s not in self.withdrawn}

    @cached_property
    def _length_reached(self) -> bool:
        # Only a round ends the game. A departure may end a lap, but it can be taken back.
        laps = turns.count_laps(self.narrations, present=())
        return bool(self.narrations) and (
            tally.goal_reached(self._contenders, self.rules, laps.played)
            or (self.rules.rounds is not None and self.rounds_played >= self.rules.rounds)
            or self._out_of_time
        )

    @property
    def lacks_last_narrator(self) -> bool:
        """Say whether the last lap is open only for somebody who has left the table."""
        if self.rules.laps is None or self.under_way or self.over:
            return False
        return self.laps.played >= self.rules.laps

    @property
    def over(self) -> bool:
        """A game is over once it is ended, or has reached its length with no round under way."""
        return self.ended or (self._length_reached and not self.under_way)

    @cached_property
    def winners(self) -> list[str]:
        """Name the winning seats. A game in which nobody has a point ends with no winner."""
        return leaders(self._contenders) if self.over and any(self._contenders.values()) else []

    @property
    def standings_hidden(self) -> bool:
        return self.rules.hidden_standings and not self.over
