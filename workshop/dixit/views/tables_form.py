"""The choice of several tables, which set-up and the roll call offer to a large class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from django import forms

from games.dixit.rules import MIN_SEATS
from games.dixit.seating import mixed_tables, table_counts, teams_at
from games.dixit.teams import MOST_WITHOUT_TEAMS
from workshop.core.actions.seating import NewSeat
from workshop.core.names import likeness
from workshop.groups.tablemates import earlier_tables

CHANCE = Random()
SIZES = range(MIN_SEATS, MOST_WITHOUT_TEAMS + 1)  # that moving people may give a table


@dataclass(frozen=True)
class SeatingChart:
    """A chart says who sits at which table. It has none while the class plays one game."""

    people: int = 0
    tables: Sequence[Sequence[str]] = ()
    team_size: int | None = None
    held: str = ""  # the name that was tapped, and waits for the next tap

    @property
    def offers(self) -> list[tuple[int, int, int]]:
        """Each number of tables on offer, with the fewest and the most people at one."""
        return [(n, self.people // n, -(-self.people // n)) for n in table_counts(self.people)]

    @property
    def seats(self) -> list[list[NewSeat]]:
        return [list(map(NewSeat, teams_at(table, self.team_size))) for table in self.tables]

    @property
    def fullest(self) -> list[NewSeat]:
        """The seats of the table that needs the most cards."""
        return max(self.seats, key=lambda seats: sum(len(seat.people) for seat in seats))

    @property
    def open_tables(self) -> list[int]:
        """The numbers of the tables to which the held name may move."""
        can_leave = any(self.held in table and len(table) - 1 in SIZES for table in self.tables)
        return [
            number
            for number, table in enumerate(self.tables, 1)
            if can_leave and self.held not in table and len(table) + 1 in SIZES
        ]


class TablesForm(forms.Form):
    tables = forms.IntegerField(required=False)
    # As the preview showed them, with a tab between the names at one table.
    seated = forms.Field(widget=forms.MultipleHiddenInput, required=False)
    held = forms.CharField(required=False)
    tapped = forms.CharField(required=False)
    moved_to = forms.IntegerField(required=False)

    def chart_for(
        self,
        names: Sequence[str],
        team_size: int | None,
        owner_id: int,
        group_name: str,
        narrations: Mapping[str, int] | None = None,
    ) -> SeatingChart:
        """Seat the class. Tables that the teacher has seen stay, if they still fit."""
        data, counts = self.cleaned_data, table_counts(len(names))
        if not (counts and data.get("tables")):
            return SeatingChart(len(names))
        count = min(max(data["tables"], counts[0]), counts[-1])
        tables = [table.split("\t") for table in data.get("seated") or ()]
        same_people = sorted(name for table in tables for name in table) == sorted(names)
        if not (same_people and len(tables) == count and all(len(t) in SIZES for t in tables)):
            named = {likeness(name): name for name in names}
            mixed = mixed_tables(named, count, earlier_tables(owner_id, group_name), CHANCE)
            tables = [[named[key] for key in table] for table in mixed]
            for table in tables:
                table.sort(key=lambda name: (narrations or {}).get(name, 0))
        return self._after_the_tap(
            SeatingChart(len(names), tables, team_size, data.get("held", ""))
        )

    def _after_the_tap(self, chart: SeatingChart) -> SeatingChart:
        """Swap the held name with a tapped one, or move it to a tapped table."""
        held = chart.held
        tapped = self.cleaned_data.get("tapped", "")
        moved_to = self.cleaned_data.get("moved_to")
        names = [name for table in chart.tables for name in table]
        if held in names and tapped in names:
            swapped = {held: tapped, tapped: held}
            tables = [[swapped.get(name, name) for name in table] for table in chart.tables]
        elif moved_to in chart.open_tables:
            tables = [
                [name for name in table if name != held] + [held] * (number == moved_to)
                for number, table in enumerate(chart.tables, 1)
            ]
        else:
            return replace(chart, held=tapped)
        return replace(chart, tables=tables, held="")
