"""Adds up a match's hands, and finds who has won it."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from games.zodiac.rules import TableOptions
from games.zodiac.scoring import Outcome


@dataclass(frozen=True)
class Match:
    totals: dict[int, int]
    track: list[dict[int, int]]
    winners: list[int]


def score_match(
    rules: TableOptions,
    players: Sequence[int],
    outcomes: Iterable[Outcome],
    ended: bool = False,
    withdrawn: Collection[int] = (),
) -> Match:
    """Add up the hands. If the table `ended` early, the leaders win short of the target.

    Nobody wins with no points, or after withdrawing.
    """
    totals = dict.fromkeys(players, 0)
    track = []
    for outcome in outcomes:
        if outcome.winner is not None:
            totals[outcome.winner] += outcome.points
        track.append(dict(totals))
    running = [player for player in players if player not in withdrawn]
    best = max((totals[player] for player in running), default=0)
    won = best > 0 and (ended or best >= rules.target)
    return Match(totals, track, [player for player in running if won and totals[player] == best])


def next_dealer(players: Sequence[int], dealer: int | None) -> int:
    """The deal passes left. The last player deals first, so that the first one begins."""
    if dealer not in players:
        return players[-1]
    return players[(players.index(dealer) + 1) % len(players)]
