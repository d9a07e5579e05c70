"""Which card a line of a chat names, and whether that is sure."""

import re
import unicodedata
from typing import NamedTuple

from workshop.records.chat import words
from workshop.records.chat.words import words_of

NO_CARD = re.compile(
    "|".join(
        (
            r"(?<!\S)\S+?(://|@)\S+|www\.\S+",
            r"\d+[:.]\d\d|\d{3,}|\d+\s?[%°]|[+<]\d+|(?<!\w)[:;]3",  # a time, a year, "+1", a heart
            rf"\d+(\.|th|st|nd|rd|-?[a-z]?ym)?\s*({words.UNITS})",
            rf"\b({words.COUNTED})\s+\d+",
            words.CORRECTING,
        )
    ),
    re.IGNORECASE,
)
PUNCTUATION = " ,،.:;!–—-)"


class NumberSaid(NamedTuple):
    """A sure one has a single place. A doubtful one has those that may be meant, if any."""

    places: tuple[int, ...]
    sure: bool = False
    reason: str = ""  # what followed the number


def number_in(text: str, cards: int, *, with_reason: bool = False) -> NumberSaid | None:
    """Read a line, or give None if it names no card. `with_reason` expects words after it."""
    text = unicodedata.normalize("NFKC", text)
    bare = NO_CARD.sub(lambda found: " " * len(found[0]), text)
    said = words_of(bare)
    numbers = list(dict.fromkeys(int(word) for word in said if word.isdecimal()))
    others = {word for word in said if not word.isdecimal()}
    if not numbers:
        numbers, others = _spelt_out(said), others - words.NUMBERS.keys()
        if not numbers or not others <= words.AROUND_A_NUMBER | words.UNDECIDED:
            return None
    places = tuple(number for number in numbers if 1 <= number <= cards)
    if len(numbers) == 1 and others <= words.AROUND_A_NUMBER:
        return NumberSaid(places, sure=bool(places))
    if not places:
        return None
    first = re.search(r"\d+", bare)
    if first and int(first[0]) in places:
        before, after = words_of(bare[: first.start()]), text[first.end() :]
        alone = len(numbers) == 1
        if set(before) <= words.AROUND_A_NUMBER and _is_reason(after, alone, with_reason):
            return NumberSaid(places[:1], sure=True, reason=after.lstrip(PUNCTUATION))
    return NumberSaid(places)


def _spelt_out(said: list[str]) -> list[int]:
    plain = set(said) - words.NUMBERS.keys() <= words.CARD and len(set(said) - words.CARD) == 1
    spelt = (word for word in said if plain or word not in words.ALSO_PRONOUNS)
    return list(dict.fromkeys(words.NUMBERS[word] for word in spelt if word in words.NUMBERS))


def _is_reason(after: str, alone: bool, expected: bool) -> bool:
    """Say whether what follows a number explains it, rather than casting doubt on it."""
    opening = set(words_of(after)[:1])
    if opening & words.BECAUSE:
        return True
    if not alone or opening & words.UNDECIDED or after.rstrip().endswith(("?", "؟")):
        return False
    return expected or after.lstrip().startswith(tuple(",،:–—-"))
