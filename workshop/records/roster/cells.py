"""This child process writes the visible sheets of a spreadsheet to a JSON file.

It imports nothing of the project's, so that it starts quickly and holds little.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

DAMAGED = 3  # an exit code
MOST_MEMORY = 150 * 2**20
LONGEST_CELL = 300
MOST_CELLS = 400_000
MOST_LETTERS = 2_000_000
ODF = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Cell = tuple[int, int]


def main(path: Path, output: Path) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    book = CalamineWorkbook.from_path(path)
    has_merges = path.suffix != ".ods"  # calamine raises if it is asked for those of ODS
    sheets, cells, letters = [], 0, 0
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=has_merges)
            if (cells := cells + (sheet.total_height + 1) * (sheet.total_width + 1)) > MOST_CELLS:
                raise MemoryError
            grid = _grid(sheet, sheet.merged_cell_ranges if has_merges else [])
            if (letters := letters + sum(len(c) for row in grid for c in row)) > MOST_LETTERS:
                raise MemoryError
            sheets.append((about.name, grid))
    hidden = dict(_hidden_rows(path))
    output.write_text(json.dumps([(name, grid, hidden.get(name, [])) for name, grid in sheets]))


def _grid(sheet: CalamineSheet, merged: list[tuple[Cell, Cell]]) -> list[list[str]]:
    grid = [[_text(cell) for cell in row] for row in sheet.to_python(skip_empty_area=False)]
    # A team's name is often merged down beside its members, and stored only in the top cell.
    for (top, left), (bottom, right) in merged[:1000]:
        if left == right and top < len(grid) and left < len(grid[top]):
            for row in grid[top + 1 : bottom + 1]:
                row[left] = grid[top][left]
    return grid


def _text(cell: object) -> str:
    whole = isinstance(cell, float) and cell.is_integer()
    return (f"{cell:.0f}" if whole else str(cell))[:LONGEST_CELL]


def _hidden_rows(path: Path) -> Iterator[tuple[str, list[int]]]:
    """Yield each sheet's name with its hidden rows, which calamine does not report."""
    if path.suffix == ".xls":
        import xlrd

        book = xlrd.open_workbook(
            path,
            formatting_info=True,
            ragged_rows=True,
            logfile=sys.stderr,
            ignore_workbook_corruption=True,  # PHP's writers list the same sectors twice
        )
        for sheet in book.sheets():
            yield sheet.name, [n + 1 for n, row in sheet.rowinfo_map.items() if row.hidden]
    elif path.suffix == ".ods":
        for table in fromstring(ZipFile(path).read("content.xml")).iter(f"{ODF}table"):
            yield table.get(f"{ODF}name", ""), list(_hidden_in_ods(table))
    else:
        archive = ZipFile(path)
        links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        parts = {link.get("Id"): link.attrib["Target"] for link in links}
        for tab in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
            [part] = [parts[value] for key, value in tab.items() if key.endswith("}id")]
            part = part[1:] if part.startswith("/") else f"xl/{part}"
            yield tab.attrib["name"], list(_hidden_in_xlsx(archive, part))


def _hidden_in_xlsx(archive: ZipFile, part: str) -> Iterator[int]:
    line = 0
    for _, element in iterparse(archive.open(part)):
        if element.tag.rpartition("}")[2] == "row":
            line = int(element.get("r", line + 1))
            if element.get("hidden") in ("1", "true"):
                yield line
            element.clear()


def _hidden_in_ods(table: Element) -> Iterator[int]:
    line = 1
    for row in table.iter(f"{ODF}table-row"):
        end = line + int(row.get(f"{ODF}number-rows-repeated", 1))
        if row.get(f"{ODF}visibility", "visible") != "visible":
            yield from range(line, min(end, line + 1000))
        line = end


if __name__ == "__main__":
    try:
        main(*map(Path, sys.argv[1:]))
    except BaseException as error:  # A panic in calamine's Rust is not an Exception.
        sys.exit(1 if isinstance(error, MemoryError) or "limit" in str(error) else DAMAGED)
