"""Sending a file under a name that any system can save."""

import io
import re
import unicodedata
from collections.abc import Iterable
from typing import IO
from zipfile import ZipFile

from django.http import FileResponse

LONGEST_STEM = 160  # bytes
# Python takes these from the Windows registry, where CSV is often an Excel type.
TYPES = {
    "csv": "text/csv; charset=utf-8",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "zip": "application/zip",
}


def download(content: bytes | IO[bytes], stem: str, suffix: str) -> FileResponse:
    suffix = suffix.removeprefix(".")
    return FileResponse(
        io.BytesIO(content) if isinstance(content, bytes) else content,
        as_attachment=True,
        filename=f"{safe_stem(stem)}.{suffix}",
        content_type=TYPES.get(suffix),
    )


def numbered_pdfs(named: Iterable[tuple[str, bytes]]) -> bytes:
    """Zip people's PDFs. They are numbered, since two names can make one file name."""
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for number, (name, content) in enumerate(named, start=1):
            archive.writestr(f"{number:02} {safe_stem(name)}.pdf", content)
    return file.getvalue()


def safe_stem(text: str) -> str:
    """Make a file name's stem, in any script, that no path, header or Windows objects to."""
    words = re.findall(r"[\w\u200c-]+", unicodedata.normalize("NFC", text))
    stem = " ".join(words).encode()[:LONGEST_STEM].decode(errors="ignore").strip(" -")
    is_device = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", stem, re.IGNORECASE)
    return stem if stem and not is_device else f"astrodixit {stem}".strip()
