"""The score race of any game: where each seat's line runs, in hundredths of the chart."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from workshop.core.screens.standings import Standing

Totals = Mapping[str, int]

# The lines end here, and the rest of the width leads each to its name.
FINISH = 88
TOP, BOTTOM = 3, 97
MOST_POINTS = 200  # on a line, since more would lie too close together to see


class Tick(NamedTuple):
    label: int
    at: str


@dataclass(frozen=True)
class RaceLine:
    seat: Standing
    totals: list[int]  # after each step
    path: str
    end: str  # the height at which it finishes
    lead: str  # from there to the seat's row in the standings
    dash: int  # one of four patterns, so that neighbours differ by more than colour

    @property
    def figures(self) -> list[str]:
        """The totals as text, which a template can join without escaping each one."""
        return list(map(str, self.totals))


@dataclass(frozen=True)
class Race:
    steps: list[int]  # the numbers of the rounds or hands that count
    lines: list[RaceLine]  # in the order of the standings
    across: list[Tick]
    up: list[Tick]
    target: Tick | None
    finish = FINISH


def race(
    standings: Sequence[Standing],
    track: Mapping[int, Totals],
    *,
    start: Totals | None = None,
    target: int | None = None,
) -> Race:
    columns = [start or {}, *track.values()]
    highest = max([1, *(total for totals in columns for total in totals.values())])
    # A target that is still far off would only flatten the lines.
    target = target if target and target <= 1.5 * highest else None
    top = max(highest, target or 0)

    def x(column: int) -> float:
        return FINISH * column / max(1, len(track))

    def y(total: int) -> float:
        return BOTTOM - (BOTTOM - TOP) * total / top

    def heights_of(totals: list[int]) -> list[float]:
        """Place the lines. Equal totals run side by side, too close to pass for another total."""
        heights = []
        for row, total in enumerate(totals):
            equals, above = totals.count(total), totals[:row].count(total)
            gap = min(0.7, 5 / equals, 0.6 * (y(0) - y(1)) / equals)
            heights.append(y(total) + gap * (above - (equals - 1) / 2))
        return heights

    table = [[column.get(seat.name, 0) for seat in standings] for column in columns]
    plotted = [*range(0, len(track), _stride(len(track), MOST_POINTS)), len(track)]
    drawn = [heights_of(table[column]) for column in plotted]
    lines = []
    for row, seat in enumerate(standings):
        totals, heights = [each[row] for each in table], [each[row] for each in drawn]
        path = " ".join(
            f"{x(column):.2f},{height:.2f}" for column, height in zip(plotted, heights, strict=True)
        )
        end, name_at = f"{heights[-1]:.2f}", f"{100 * (row + 0.5) / len(standings):.2f}"
        middle = (FINISH + 100) / 2
        lead = f"M{FINISH},{end} C{middle},{end} {middle},{name_at} 100,{name_at}"
        lines.append(RaceLine(seat, totals[1:], path, end, lead, dash=row % 4))

    steps, every = list(track), _stride(len(track), most=10)
    return Race(
        steps=steps,
        lines=lines,
        across=[Tick(steps[n - 1], f"{x(n):.2f}") for n in range(every, len(steps) + 1, every)],
        up=[Tick(total, f"{y(total):.2f}") for total in range(0, top + 1, _stride(top, most=7))],
        target=Tick(target, f"{y(target):.2f}") if target else None,
    )


def _stride(span: int, most: int) -> int:
    """Find the smallest round number that divides the span into at most `most` parts."""
    strides: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(stride for stride in strides if span <= stride * most)
