"""Text out of bytes, however the file was saved."""

from collections.abc import Sequence

import chardet

from games.refusal import Refusal

UTF_16_AND_32 = (f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be"))
UNICODE = ("ascii", "utf-8", "utf-8-sig", *UTF_16_AND_32)


def encoding_of(data: bytes, code_pages: Sequence[str]) -> str:
    """Some form of Unicode, or one of the code pages, of which the first is the default."""
    # All of it is examined, since the only accented letter may come last. chardet names no
    # encoding for what begins like a binary file, as a list that starts with "MZ" does.
    found = chardet.detect(
        data,
        include_encodings=(*UNICODE, *code_pages),
        no_match_encoding=code_pages[0],
        max_bytes=len(data) + 1,
    )
    return found["encoding"] or "utf-8"


def decode(data: bytes, code_pages: Sequence[str]) -> str:
    not_text = Refusal("This is not a text file.")
    try:
        text = data.decode(encoding_of(data, code_pages))
    except UnicodeDecodeError:
        raise not_text from None
    if "\0" in text:
        raise not_text
    return text.lstrip("\ufeff")
