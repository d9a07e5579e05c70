"""Reading a line of a plan, which may have been copied from a list or from a chart's table."""

import re
from typing import Any

from games.astrology.parser import structure_of
from workshop import limits
from workshop.core.names import one_line

BULLET = re.compile(r"^(?:[-–•*]|\d{1,2}\))\s+")
NUMBERING = re.compile(r"^\d{1,2}\.\s+")


def read_line(line: str) -> tuple[str, dict[str, Any] | None]:
    """Return a line's text and structure. One that is no astrological clue stays whole and free."""
    text = BULLET.sub("", one_line(line, limits.CLUE))
    # "5. Sun in Leo" is an item of a list, but "5. dom w Lwie" names a house.
    for candidate in (NUMBERING.sub("", text), text):
        if structure := structure_of(candidate):
            return candidate, structure
    return text, None
