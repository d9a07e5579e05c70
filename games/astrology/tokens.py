"""A token is a stretch of a clue's tidied text, with what it means."""

import re
import unicodedata
from typing import NamedTuple

UNKNOWN = "unknown"

# Variation selectors, direction marks, soft hyphens and the like, which come with pasted text.
_INVISIBLE = re.compile(
    r"[\xad\u061c\u200b\u200d-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"
)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Correction(NamedTuple):
    typed: str
    read: str


class Token(NamedTuple):
    meaning: str
    start: int
    end: int
    correction: Correction | None = None


def tidy(text: str) -> str:
    """Put the text on one line, without invisible marks. Tokens' positions refer to the result."""
    visible = _CONTROL.sub(" ", _INVISIBLE.sub("", text.replace("\u200b", " ")))
    return " ".join(unicodedata.normalize("NFC", visible).split())
