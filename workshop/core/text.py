"""Turns a file's bytes into text."""

from collections.abc import Sequence
from contextlib import suppress

import chardet

from games.refusal import Refusal

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def decode(data: bytes, code_pages: Sequence[str]) -> str:
    """Read the bytes as Unicode or as one of the code pages, of which the first is the default."""
    encoding = chardet.detect(
        data,
        include_encodings=[*UNICODE, *code_pages],
        no_match_encoding=code_pages[0],
        max_bytes=len(data) + 1,  # the only accented letter may come last
    )["encoding"]
    with suppress(UnicodeDecodeError):
        if encoding:
            return data.decode(encoding)
    raise Refusal("This is not a text file.")
