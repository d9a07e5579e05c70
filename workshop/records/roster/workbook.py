"""The cells of an XLSX file."""

import io
import re
import zipfile
from xml.parsers import expat

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from games.refusal import Refusal
from workshop.records.roster.table import Row, rows_of

MOST_UNPACKED = 20_000_000
MOST_CELLS = 200_000


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """Each visible sheet that holds anything, by name."""
    try:
        _check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {
            sheet.name: _rows(book.get_sheet_by_name(sheet.name))
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        }
    except (Refusal, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A panic in calamine's Rust is not an Exception.
        raise Refusal(
            "This spreadsheet is damaged. Save it again as XLSX or CSV, or paste the names."
        ) from error
    return {name: rows for name, rows in sheets.items() if rows}


def _check_size(data: bytes) -> None:
    """calamine allocates the whole rectangle of a sheet, so one far cell would exhaust memory."""
    too_large = Refusal("This spreadsheet is too large for a class list. Paste just the names.")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise Refusal(
                "This kind of file cannot be read. Use XLSX, CSV or TXT, or paste the names."
            )
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED:
            raise too_large
        for member in archive.infolist():
            with archive.open(member) as part:
                content = part.read(member.file_size)
            if b"sheetData" in content and _Extent(content).cells > MOST_CELLS:
                raise too_large


class _Extent:
    """How far the cells that hold a value reach. Empty formatted cells cost nothing."""

    def __init__(self, sheet: bytes) -> None:
        self.row = self.column = self.height = self.width = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._element
        parser.Parse(sheet, True)
        self.cells = self.height * self.width

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif tag == "c":
            self.column += 1
            if place := re.fullmatch(r"\$?([A-Z]+)\$?(\d+)", attributes.get("r", "").upper()):
                self.row, self.column = int(place[2]), 0
                for letter in place[1][:8]:
                    self.column = self.column * 26 + ord(letter) - ord("A") + 1
        elif tag in ("v", "is"):
            self.height, self.width = max(self.height, self.row), max(self.width, self.column)


def _rows(sheet: CalamineSheet) -> list[Row]:
    grid = [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    # A team's name is often merged down beside its members, and stored only in the top cell.
    for (top, left), (bottom, right) in (sheet.merged_cell_ranges or [])[:1000]:
        if left == right and top < len(grid) and left < len(grid[top]):
            for row in grid[top + 1 : bottom + 1]:
                row[left] = grid[top][left]
    return rows_of(grid)


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
