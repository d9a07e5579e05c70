"""Names and other short texts, tidied so that what looks the same is the same."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from games.refusal import Refusal
from workshop import limits

# Persian words and emoji need these two; other invisible characters only disguise a name.
JOINERS = "\u200c\u200d"
LOOK_ALIKES = str.maketrans("يك", "یک", JOINERS)


def one_line(text: str, limit: int) -> str:
    kept = (c for c in text if c in JOINERS or c.isspace() or not _invisible(c))
    line = " ".join(unicodedata.normalize("NFC", "".join(kept)).split()).strip(JOINERS + " ")
    if len(line) > limit:
        raise Refusal(
            "“%(start)s…” is too long. The limit is %(limit)s characters.",
            start=line[:20],
            limit=limit,
        )
    return line


def _invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs")


def likeness(name: str) -> str:
    """Return a key that is equal for names that a room could not tell apart."""
    return unicodedata.normalize("NFKC", name).casefold().translate(LOOK_ALIKES)


def new_name(text: str, taken: Iterable[str]) -> str:
    name = one_line(text, limits.NAME)
    if not name:
        raise Refusal("Type a name.")
    if likeness(name) in map(likeness, taken):
        raise Refusal(
            "There is already a “%(name)s”. Add an initial to tell the two apart.", name=name
        )
    return name


def free_name(name: str, taken: Iterable[str], limit: int = limits.NAME) -> str:
    """Return the name, with a number after it if it is taken."""
    alike = set(map(likeness, taken))
    if likeness(name) not in alike:
        return name
    numbered = (f"{name[: limit - 6]} ({number})" for number in count(2))
    return next(each for each in numbered if likeness(each) not in alike)


def as_code(text: str) -> str:
    """Read a session's code as people type it: with spaces, a hyphen, or any script's digits."""
    return "".join(str(unicodedata.decimal(c, c)) for c in text if c.isalnum()).upper()
