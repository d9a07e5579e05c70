"""The tables of one session or several, for CSV and XLSX."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from workshop.records.game import Cell, Recorded, Sheet

Row = dict[str, Cell]  # by heading


def tidy_sheet(games: Sequence[Recorded]) -> Sheet:
    """Build a sheet with a row for each seat and round, and how the game ended for that seat."""
    parts = []
    for about, recorded in zip(_abouts(games), games, strict=True):
        sheet = recorded.game.sheets(recorded.record)[0]
        seat = list(sheet.columns).index(_("Seat"))
        ends = {
            name: (place, int(name in recorded.score.winners))
            for place, name, _total in recorded.standings
        }
        columns = [*sheet.columns, _("Final place"), pgettext("column", "Winner")]
        rows = [[*row, *ends[str(row[seat])]] for row in sheet.rows]
        parts.append((about, Sheet(sheet.title, columns, rows)))
    return _stacked(parts)


def all_sheets(games: Sequence[Recorded]) -> list[Sheet]:
    """List every sheet, the standings first. Sessions share a sheet if its title is the same."""
    parts = defaultdict(list)
    for about, recorded in zip(_abouts(games), games, strict=True):
        parts[_("Standings")].append((about, _standings(recorded)))
        for sheet in recorded.game.sheets(recorded.record):
            parts[sheet.title].append((about if len(games) > 1 else {}, sheet))
    return [_stacked(same) for same in parts.values()]


def _standings(recorded: Recorded) -> Sheet:
    members = {team.name: ", ".join(team.members) for team in recorded.record.teams}
    members |= dict.fromkeys(recorded.withdrawn, _("has left"))
    return Sheet(
        _("Standings"),
        [_("Final place"), _("Seat"), _("Total"), pgettext("column", "Winner"), _("Members")],
        [
            [place, seat, total, int(seat in recorded.score.winners), members.get(seat)]
            for place, seat, total in recorded.standings
        ],
    )


def _abouts(games: Sequence[Recorded]) -> Iterable[Row]:
    """Describe each session, but not by its code, which opens the board and shows real names."""
    for number, recorded in enumerate(games, start=1):
        record = recorded.record
        yield ({_("Session number"): number} if len(games) > 1 else {}) | {
            _("Session"): record.title,
            _("Group"): record.group,
            _("Date"): record.started_at and timezone.localdate(record.started_at),
        }


def _stacked(parts: Sequence[tuple[Row, Sheet]]) -> Sheet:
    """Stack sheets into one, in which they share the columns that they head alike."""
    columns = list({column: None for about, sheet in parts for column in (*about, *sheet.columns)})
    # Members go last, so the columns that came before it keep their spreadsheet letters.
    columns.sort(key=lambda column: column == _("Members"))
    rows = (
        about | dict(zip(sheet.columns, row, strict=True))
        for about, sheet in parts
        for row in sheet.rows
    )
    return Sheet(parts[0][1].title, columns, [[row.get(c) for c in columns] for row in rows])
