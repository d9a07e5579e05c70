"""XLSX, ODS and XLS: the same list in each, and small files that ask for gigabytes."""

import io
import subprocess
import sys

import pytest
import xlsxwriter
import xlwt

from games.refusal import Refusal
from tests.records.helpers import read_roster
from tests.records.test_archive import zipped
from workshop.records.roster import cells
from workshop.records.roster.reading import read_tables

pytestmark = pytest.mark.slow

LONG = "x" * 32_000
SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)


def xlsx(values, hidden=()):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        for place, value in values.items():
            sheet.write(*place, value)
        for row in hidden:
            sheet.set_row(row, options={"hidden": True})
    return file.getvalue()


def xls(values, hidden=()):
    sheet = (book := xlwt.Workbook()).add_sheet("A")
    for place, value in values.items():
        sheet.write(*place, value)
    for row in hidden:
        sheet.row(row).hidden = True
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods_row(text="", rows=1, columns=1, visibility="visible"):
    value = f' office:value-type="string"><text:p>{text}</text:p' if text else "><!----"
    return (
        f'<table:table-row table:number-rows-repeated="{rows}" table:visibility="{visibility}">'
        f'<table:table-cell table:number-columns-repeated="{columns}"{value}>'
        "</table:table-cell></table:table-row>"
    )


def ods(*rows):
    content = (
        f"<office:document-content {SPACES}><office:body><office:spreadsheet>"
        f'<table:table table:name="A">{"".join(rows)}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<a/>", "content.xml": content})


LIST = {(2, 0): "Imię", (3, 0): "Łucja", (4, 0): "Eryk", (5, 0): "مهسا"}
FILTERED = {
    "xlsx": lambda: xlsx(LIST, hidden=[4]),
    "xls": lambda: xls(LIST, hidden=[4]),
    "ods": lambda: ods(
        ods_row(rows=2),
        ods_row("Imię"),
        ods_row("Łucja"),
        ods_row("Eryk", visibility="filter"),
        ods_row("مهسا"),
        ods_row(rows=1_048_570, columns=16_384),  # LibreOffice lists the empty rest
    ),
}
ONE_STRING = {(row, column): LONG for row in range(200) for column in range(100)}
GREEDY = {
    "one string in xlsx": lambda: xlsx(ONE_STRING),
    "one string in xls": lambda: xls(ONE_STRING),
    "one string in ods": lambda: ods(ods_row(LONG, 1000, 190)),
    "a far cell in xlsx": lambda: xlsx({(0, 0): "Ala", (1_048_575, 16_383): "x"}),
    "a far cell in xls": lambda: xls({(0, 0): "Ala", (65_535, 255): "x"}),
    "a far cell in ods": lambda: ods(ods_row("Ala"), ods_row(rows=10**6), ods_row("x", 1, 50)),
    "repeats in ods": lambda: ods(ods_row("x", 1_048_576, 16_384)),
}


@pytest.mark.parametrize("kind", FILTERED)
def test_a_hidden_row_is_left_out_with_the_reason(kind):
    [table] = read_tables(FILTERED[kind](), f"a.{kind}")
    assert [entry.name for entry in table.certain_entries()] == ["Łucja", "مهسا"]
    assert table.passed_over == [("Eryk", "hidden in the spreadsheet")]


@pytest.mark.parametrize("kind", GREEDY)
def test_a_small_file_that_asks_for_gigabytes_is_refused(kind):
    with pytest.raises(Refusal, match="too large"):
        read_roster(GREEDY[kind](), "a")


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere only the parent limits it")
def test_the_child_limits_its_own_memory(tmp_path):
    """Without the limit this file is read, since its cells are cut short afterwards."""
    data = xlsx({(row, column): LONG for row in range(60) for column in range(100)})
    (book := tmp_path / "a.xlsx").write_bytes(data)
    command = [sys.executable, "-P", cells.__file__, book, tmp_path / "a.json"]
    child = subprocess.run(command, capture_output=True)
    assert child.returncode not in (0, cells.DAMAGED)


def test_the_parent_stops_a_child_that_grows_too_large(monkeypatch):
    monkeypatch.setattr(cells, "MOST_MEMORY", 1)  # only in this process
    with pytest.raises(Refusal, match="too large"):
        read_roster(FILTERED["xlsx"](), "a")
