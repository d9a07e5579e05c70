"""A sheet as CSV that Excel opens correctly on a double click."""

import csv
import io
import re
from datetime import datetime

from django.utils import timezone

from workshop.records.game import Cell, Sheet

SEPARATORS = {"comma": ",", "semicolon": ";"}
# What a spreadsheet would turn into a formula, a number, a date or a truth value.
NOT_KEPT_AS_TEXT = re.compile(
    r"\s*[=+\-@＝＋－＠].*|[\t\r].*|[\s(.,$€]*\d[\d\s.,:/%()eE+\-]*|true|false|prawda|fałsz",
    re.DOTALL | re.IGNORECASE,
)


def usual_separator(language: str) -> str:
    """Return the separator that Excel expects: semicolons where the decimal mark is a comma."""
    return "semicolon" if language.startswith("pl") else "comma"


def as_csv(sheet: Sheet, separator: str) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=SEPARATORS[separator])
    writer.writerow(sheet.columns)
    writer.writerows(map(_written, row) for row in sheet.rows)
    # Without the byte order mark, Excel reads the file in the system's code page.
    return text.getvalue().encode("utf-8-sig")


def _written(cell: Cell) -> Cell:
    if isinstance(cell, datetime):
        return f"{timezone.localtime(cell):%Y-%m-%d %H:%M:%S}"
    if not isinstance(cell, str):
        return cell
    # An Excel that expects the other separator starts a cell there, quotation marks or not.
    cell = re.sub(r"([,;\t\n]\s*)(?=[=@]|[+\-]\w*[(|])", r"\1'", cell)
    return f"'{cell}" if NOT_KEPT_AS_TEXT.fullmatch(cell) else cell
