"""A whole game's scores, derived from its rounds."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from games.dixit.round import PlayedRound
from games.dixit.rules import Rules
from games.dixit.scoring import Award, score_round


@dataclass(frozen=True)
class PointsByHand:
    after_round: int  # 0 for a starting score
    seat: str
    points: int
    reason: str = ""

    def due_after(self, rounds: int) -> int:
        """An adjustment follows its own round, or the last one if its own has been taken back."""
        return min(self.after_round, rounds)


@dataclass(frozen=True)
class RoundScore:
    awards: Sequence[Award]
    before: Mapping[str, int]
    points: Mapping[str, int]  # the awards added up, which can be more than a total can lose
    after: Mapping[str, int]

    def awards_of(self, seat: str) -> list[Award]:
        return [award for award in self.awards if award.seat == seat]

    def stopped_at_zero(self, seat: str) -> bool:
        return self.before[seat] + self.points[seat] < 0


@dataclass(frozen=True)
class Tally:
    totals: Mapping[str, int]
    scores: Sequence[RoundScore]  # one for each round, void ones too
    track: Sequence[Mapping[str, int]]  # after each round that counts, and its adjustments


def score_from(totals: Mapping[str, int], round_: PlayedRound, rules: Rules) -> RoundScore:
    awards = score_round(round_, rules)
    points = dict.fromkeys(totals, 0)
    for award in awards:
        points[award.seat] += award.points
    after = {seat: max(0, total + points[seat]) for seat, total in totals.items()}
    return RoundScore(awards, totals, points, after)


def tally(
    seats: Iterable[str],
    rounds: Sequence[PlayedRound],
    rules: Rules,
    adjustments: Iterable[PointsByHand] = (),
) -> Tally:
    adjustments = list(adjustments)
    before_play = (each for each in adjustments if each.due_after(len(rounds)) == 0)
    start = Tally(_adjusted(dict.fromkeys(seats, 0), before_play), (), ())
    return carry_on(start, rounds, rules, adjustments)


def carry_on(
    so_far: Tally, rounds: Sequence[PlayedRound], rules: Rules, adjustments: Iterable[PointsByHand]
) -> Tally:
    """Add further rounds to a tally that already holds the adjustments due before them."""
    counted = len(so_far.scores)
    due = defaultdict(list)
    for adjustment in adjustments:
        due[adjustment.due_after(counted + len(rounds))].append(adjustment)

    totals, scores, track = so_far.totals, [*so_far.scores], [*so_far.track]
    for number, round_ in enumerate(rounds, start=counted + 1):
        scores.append(score_from(totals, round_, rules))
        totals = _adjusted(scores[-1].after, due[number])
        if not round_.void:
            track.append(totals)
    return Tally(totals, scores, track)


def goal_reached(totals: Mapping[str, int], rules: Rules, laps_played: int) -> bool:
    at_target = rules.target is not None and any(t >= rules.target for t in totals.values())
    return at_target or (rules.laps is not None and laps_played >= rules.laps)


def _adjusted(totals: Mapping[str, int], adjustments: Iterable[PointsByHand]) -> dict[str, int]:
    adjusted = dict(totals)
    for adjustment in adjustments:
        adjusted[adjustment.seat] = max(0, adjusted[adjustment.seat] + adjustment.points)
    return adjusted
