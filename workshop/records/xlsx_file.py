"""A workbook: the standings with the score race, then each game's own sheets."""

import io
from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

import xlsxwriter
from django.utils import timezone
from django.utils.translation import get_language_bidi
from django.utils.translation import gettext as _

from workshop.records.game import Cell, Recorded, Sheet
from workshop.records.race import line_of
from workshop.records.sheets import all_sheets

WIDEST_COLUMN = 48
CHART_ROWS = 22
HEADING = {"bold": True, "font_color": "white", "bg_color": "#4b3a9b"}
STYLES: dict[str, dict[str, object]] = {
    "text heading": HEADING,
    "number heading": HEADING | {"align": "center"},
    "number": {"align": "center"},
    "text": {"num_format": "@"},  # stays text even when the cell is edited
    "date": {"num_format": "yyyy-mm-dd", "align": "center"},
    "time": {"num_format": "yyyy-mm-dd hh:mm", "align": "center"},
}


def as_xlsx(games: Sequence[Recorded]) -> bytes:
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        book = _Book(workbook)
        standings, *others = all_sheets(games)
        front = book.add_table(standings)
        for sheet in others:
            book.add_table(sheet)
        race, top, below = book.add_page(_("Score race")), 0, len(standings.rows) + 2
        for recorded in games:
            if recorded.score.track:
                front.insert_chart(below, 0, book.add_race(race, top, recorded))
                top += len(recorded.race) + 2
                below += CHART_ROWS
    return file.getvalue()


def as_workbook(sheets: Sequence[Sheet]) -> bytes:
    """Write the sheets as a workbook of plain tables, with no chart."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as workbook:
        book = _Book(workbook)
        for sheet in sheets:
            book.add_table(sheet)
    return file.getvalue()


class _Book:
    def __init__(self, workbook: Any) -> None:
        self.workbook = workbook
        self.styles = {name: workbook.add_format(style) for name, style in STYLES.items()}

    def add_page(self, title: str) -> Any:
        page = self.workbook.add_worksheet(title)
        page.set_paper(9)  # A4
        page.set_landscape()
        page.fit_to_pages(1, 0)
        page.set_column(0, 30, 14)
        if get_language_bidi():
            page.right_to_left()
        return page

    def add_table(self, sheet: Sheet) -> Any:
        page = self.add_page(sheet.title)
        self.write(page, 0, sheet)
        page.freeze_panes(1, 0)
        page.repeat_rows(0)
        page.autofilter(0, 0, len(sheet.rows), len(sheet.columns) - 1)
        for column, heading in enumerate(sheet.columns):
            longest = max((_width(row[column]) for row in sheet.rows), default=0)
            # The heading shares its cell with the filter's button.
            page.set_column(column, column, min(max(longest + 2, len(heading) + 7), WIDEST_COLUMN))
        return page

    def add_race(self, page: Any, top: int, recorded: Recorded) -> Any:
        """Write the totals, and return the chart that is drawn from them."""
        seats, race = list(recorded.score.totals), recorded.race
        title = recorded.record.title
        rows = [[number, *(totals[seat] for seat in seats)] for number, totals in race.items()]
        self.write(page, top, Sheet(title, [title, *seats], rows))
        chart = self.workbook.add_chart({"type": "line"})
        for column, seat in enumerate(seats, start=1):
            colour, dashed = line_of(recorded.record, seat)
            # Names come from cells, since xlsxwriter reads "=A1!B2" as a formula.
            chart.add_series(
                {
                    "name": [page.name, top, column],
                    "categories": [page.name, top + 1, 0, top + len(race), 0],
                    "values": [page.name, top + 1, column, top + len(race), column],
                    "line": {
                        "color": colour,
                        "width": 2,
                        "dash_type": "dash" if dashed else "solid",
                    },
                }
            )
        chart.set_title({"name": [page.name, top, 0]})
        chart.set_x_axis({"position_axis": "on_tick"})
        chart.set_y_axis(
            {
                "name": _("Points"),
                "major_gridlines": {"visible": True, "line": {"color": "#dddbe8"}},
            }
        )
        chart.set_size({"width": 820, "height": 420})
        return chart

    def write(self, page: Any, top: int, sheet: Sheet) -> None:
        """Write a sheet by cell type, since `page.write` makes formulas and links of text."""
        for column, heading in enumerate(sheet.columns):
            worded = any(row[column] and isinstance(row[column], str) for row in sheet.rows)
            style = self.styles["text heading" if worded else "number heading"]
            page.write_string(top, column, _plain(heading), style)
        for line, row in enumerate(sheet.rows, start=top + 1):
            for column, cell in enumerate(row):
                match cell:
                    case str() if cell:
                        page.write_string(line, column, _plain(cell), self.styles["text"])
                    case int():
                        page.write_number(line, column, cell, self.styles["number"])
                    case datetime():
                        time = timezone.make_naive(cell)
                        page.write_datetime(line, column, time, self.styles["time"])
                    case date():
                        page.write_datetime(line, column, cell, self.styles["date"])


def _plain(text: str) -> str:
    """Defuse "<r>…</r>", which xlsxwriter would write unescaped as its own rich text."""
    return f"{text} " if text.startswith("<r>") and text.endswith("</r>") else text


def _width(cell: Cell) -> int:
    return 16 if isinstance(cell, datetime) else len(str(cell or ""))
