"""When two people have sent the same word."""

import re
import unicodedata

from workshop.core.list_marks import unmarked
from workshop.core.names import likeness

# Many keyboards hide the half-space, so people type a whole one or none.
SPACE_IN_PERSIAN = re.compile("(?<=[آ-ی]) (?=[آ-ی])")


def word_key(text: str) -> str:
    """Return a key that is equal for "Duma", "(duma)" and "duma!"."""
    word = SPACE_IN_PERSIAN.sub("", likeness(unmarked(text)))
    punctuation = "".join(c for c in word if unicodedata.category(c).startswith("P"))
    return word.strip(f" {punctuation}") or likeness(text)
