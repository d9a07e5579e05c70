"""Names and other short texts, tidied so that what looks the same is the same."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from itertools import count
from typing import Protocol, TypeVar

from games.refusal import Refusal
from workshop import limits

# Controls that are no spaces, overrides of direction, and halves of broken emoji.
UNPRINTABLE = re.compile(
    r"\x1b\[[\d;]*m|"  # a terminal's colour
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
OTHER_BREAKS = re.compile("[\x0b\x0c\x1c-\x1f\x85]")  # such as Word's within a paragraph
# Persian words and emoji need these two; other invisible characters only disguise a name.
JOINERS = "\u200c\u200d"
ARABIC_LETTERS = str.maketrans("يك", "یک", JOINERS)
LOOK_ALIKES = str.maketrans("ىۀەھ’ʼ‐٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹", "یههه''-" + "0123456789" * 2)
# Variation selectors, blank fillers, Persian vowel marks, and the stroke that stretches a word.
UNSPOKEN = re.compile(
    "[\ufe00-\ufe0f\U000e0100-\U000e01ef\u034f\u115f\u1160\u2800\u064b-\u065f\u0670\u0640]"
)


class Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=Named)
Key = Callable[[str], str]


def printable(text: str) -> str:
    """Take out what no text may hold. Every text passes through here before it is stored."""
    return UNPRINTABLE.sub("", OTHER_BREAKS.sub("\n", text))


def visible(text: str) -> str:
    """Take out the invisible marks too, of which only a longer text has need."""
    if text.isprintable():
        return text
    return "".join(c for c in printable(text) if c in JOINERS or unicodedata.category(c) != "Cf")


def flat(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", visible(text)).split()).strip(JOINERS + " ")


def one_line(text: str, limit: int) -> str:
    line = flat(text)
    if len(line) > limit:
        raise Refusal(
            "“%(start)s…” is too long. The limit is %(limit)s characters.",
            start=line[:20],
            limit=limit,
        )
    return line


def spelling(name: str) -> str:
    """Return the key that keeps stored names apart.

    Records and backups hold names that differ only in a mark, so it must never grow wider.
    """
    return unicodedata.normalize("NFKC", name).casefold().translate(ARABIC_LETTERS)


def likeness(name: str) -> str:
    """Return a key that is equal for names that a room could not tell apart."""
    return " ".join(UNSPOKEN.sub("", spelling(visible(name))).translate(LOOK_ALIKES).split())


def called(name: str, things: Iterable[N]) -> N | None:
    """Find the thing of a like name. Of several, the one that is spelt so comes first."""
    wanted = likeness(name)
    alike = (each for each in things if likeness(each.name) == wanted)
    return min(alike, key=lambda each: spelling(each.name) != spelling(name), default=None)


def new_name(text: str, taken: Iterable[str], key: Key = likeness) -> str:
    name = one_line(text, limits.NAME)
    if not key(name):
        raise Refusal("Type a name.")
    if key(name) in map(key, taken):
        raise Refusal(
            "There is already a “%(name)s”. Add an initial to tell the two apart.", name=name
        )
    return name


def new_names(texts: Iterable[str]) -> list[str]:
    names: list[str] = []
    for text in texts:
        names.append(new_name(text, names))
    return names


def free_name(name: str, taken: Iterable[str], limit: int = limits.NAME) -> str:
    """Return the name, with a number after it if it is taken."""
    alike = set(map(likeness, taken))
    endings = (f" ({number})" if number > 1 else "" for number in count(1))
    names = (name[: limit - len(ending)] + ending for ending in endings)
    return next(each for each in names if likeness(each) not in alike)


def as_code(text: str) -> str:
    """Read a session's code as people type it: with spaces, a hyphen, or any script's digits."""
    return "".join(str(unicodedata.decimal(c, c)) for c in text if c.isalnum()).upper()
