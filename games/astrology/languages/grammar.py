"""What each language gives the parser and the wording."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from games.astrology.clue import Clue

# What a word can mean, besides a term of the vocabulary.
HOUSE_NOUN = "house-noun"
DECAN_NOUN = "decan-noun"
QUARTER_NOUN = "quarter-noun"  # of the Moon
NO_SUCH_HOUSE = "no-such-house"  # a number, but not from 1 to 12
AND = "and"  # also a comma, a slash or a dash
OF = "of"  # English only: what follows "dwad of" is the host
LINK = "link"  # any other word that stands between two terms
FILLER = "filler"  # an article or the like, which separates nothing
ALL_RETROGRADE = "all-retrograde"
SIGN_NOUN = "sign-noun"  # a filler, unless it names the sign of a body
DEGREE_NOUN = "degree-noun"
MINUTE_NOUN = "minute-noun"  # also seconds
ORB = "orb"
ORB_TREND = "orb-trend"  # applying or separating


class Style(NamedTuple):
    """A style holds a school's words for "house" and "sign". Only Polish has a choice."""

    house_word: str = "sektor"
    sign_word: str = "znak"


class Language(Protocol):
    # Each meaning's spellings, with commas between them. "mars{,a,em}" stands for three, as in
    # a shell. Case, accents, spaces and hyphens make no difference. Those after a "|" are rare
    # or short, and no typo is corrected to them.
    SPELLINGS: dict[str, str]
    # What may follow the digits of a house: 12th, 12-tym.
    ORDINAL_ENDINGS: str
    # Real words that lie one slip from a spelling, and so must not be taken for a typo of it.
    NOT_TYPOS: str

    def name(self, term: str, style: Style, after: str = "") -> str:
        """Write the term in the form that it takes after the given word, or on its own."""

    def say(self, clue: Clue, style: Style) -> str: ...


def listed(items: Sequence[str], last: str) -> str:
    """Join the items as in "A, B and C", with `last` as the word for "and"."""
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def is_list(clue: Clue) -> bool:
    """A clue is a list if it only names archetypes, with nothing placed in anything."""
    two_in_one_place = len(clue.bodies) == 2 and bool(clue.manners or clue.houses)
    is_mode_of_element = clue.has_mode_and_element and len(clue.archetypes) == 2
    return clue.kind == "blend" and not (two_in_one_place or is_mode_of_element)


def unplaced(clue: Clue) -> tuple[str, ...]:
    """List what a sentence has no place for: a phase beside bodies, or a quality beside signs."""
    return (clue.phases if clue.bodies else ()) + (clue.qualities if clue.signs else ())


def sentence(*parts: str) -> str:
    return " ".join(part for part in parts if part)
