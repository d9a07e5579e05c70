"""The cells of an XLSX, ODS or XLS file.

They are read by a child process, `cells.py`. calamine builds a sheet's whole rectangle and copies
each shared string, so a small file can ask for gigabytes, and it aborts when it gets none.
"""

import io
import json
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from games.refusal import Refusal
from workshop.core import zips
from workshop.core.files import scratch_folder
from workshop.core.list_marks import with_plain_marks
from workshop.records.roster import cells
from workshop.records.roster.table import Row, rows_of

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MOST_UNPACKED = 20_000_000
MOST_SECONDS = 20


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """Return the rows of each visible sheet that holds anything, by the sheet's name."""
    with scratch_folder() as folder:
        book, output = Path(folder, f"list.{_kind(data)}"), Path(folder, "cells.json")
        book.write_bytes(data)
        if code := _run_child(book, output):
            raise _damaged() if code == cells.DAMAGED else _too_large()
        sheets = json.loads(output.read_bytes())
    for _, grid, _ in sheets:
        filled = [row for row in grid if row]
        for row, first in zip(filled, with_plain_marks([row[0] for row in filled]), strict=True):
            row[0] = first
    return {name: rows for name, *sheet in sheets if (rows := rows_of(*sheet))}


def other_kind() -> Refusal:
    return Refusal(
        "This kind of file cannot be read. Use XLSX, ODS, XLS, CSV or TXT, or paste the names."
    )


def _kind(data: bytes) -> str:
    if data.startswith(OLD_OFFICE):
        return "xls"
    try:
        archive = zips.Zip(io.BytesIO(data))
    except zips.DAMAGE:
        raise _damaged() from None
    if not archive.members.keys() & {"xl/workbook.xml", "content.xml"}:
        raise other_kind()
    if archive.unpacked_size > MOST_UNPACKED:
        raise _too_large()
    return "xlsx" if "xl/workbook.xml" in archive.members else "ods"


def _run_child(book: Path, output: Path) -> int:
    """Run the reader and return its exit code. It is killed if it takes too much time or memory."""
    deadline = time.monotonic() + MOST_SECONDS
    python = [sys.executable, "-I" if sys.flags.isolated else "-P"]
    command = [*python, cells.__file__, str(book), str(output)]
    # The Windows app has no handles of its own to pass on, and an unread pipe could fill up.
    with (
        output.with_name("log").open("wb") as log,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log) as child,
        suppress(psutil.Error),
    ):
        process = psutil.Process(child.pid)  # only on Linux can it limit its own memory
        while child.poll() is None:
            # On Windows, a virtual environment's Python starts the real one as its own child.
            reader, *_ = (sys.platform == "win32" and process.children()) or [process]
            if time.monotonic() > deadline or reader.memory_info().rss > cells.MOST_MEMORY:
                reader.kill()
            time.sleep(0.01)
    return child.returncode


def _too_large() -> Refusal:
    return Refusal("This spreadsheet is too large for a class list. Paste just the names.")


def _damaged() -> Refusal:
    return Refusal(
        "This is no spreadsheet, or it is damaged or has a password. "
        "Save it again as XLSX or CSV, or paste the names."
    )
