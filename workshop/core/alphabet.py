"""The order of names. Databases and Python sort by code point, which puts Ł after Z."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from workshop.core.names import N, likeness

# English is a part of the Polish alphabet, so one order serves all three languages.
ALPHABET = "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż" + "آاءبپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"
UNACCENTED = str.maketrans({"ø": "o", "đ": "d", "ı": "i", "æ": "a", "œ": "o", "ة": "ه"})
SIGN, NUMBER, LETTER, OTHER_LETTER = range(4)


def alphabetical(name: str) -> list[tuple[int, int]]:
    """Return a sort key that follows the alphabet, and puts "card 2" before "card 10"."""
    parts = re.findall(r"\d{1,30}|.", likeness(name))
    return [(NUMBER, int(part)) if part.isdecimal() else _place_of(part) for part in parts]


def by_name(things: Iterable[N]) -> list[N]:
    return sorted(things, key=lambda each: alphabetical(each.name))


@cache
def _place_of(character: str) -> tuple[int, int]:
    """Place a letter of another language, such as é, with the one under its accent."""
    bare = unicodedata.normalize("NFD", character)[0].translate(UNACCENTED)
    for letter in (character, bare):
        if letter in ALPHABET:
            return LETTER, ALPHABET.index(letter)
    return OTHER_LETTER if bare.isalpha() else SIGN, ord(bare)
