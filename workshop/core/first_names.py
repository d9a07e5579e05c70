"""What the room calls its people and seats. The names are stored whole, and shortened here."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from workshop.core.given_names import is_given_name
from workshop.core.names import likeness

LARGEST_NAMED_TEAM = 3  # a larger one keeps its number
TITLE = re.compile(r"(pani?|dr|prof|ks|mr|mrs|ms|miss|سیده?|آقای|خانم|دکتر)\.?", re.IGNORECASE)
INITIAL = re.compile(r"\w\.?|\w\w\.|[IVX]+")  # or a numeral, as in "Anna II"
# Polish registers put the surname first, and these endings give it away.
SURNAME = re.compile(r".+([^aeiouy]sk[ia]|\w\wck[ia]|dzk[ia]|wicz|czyk),?", re.IGNORECASE)


class RoomNames(NamedTuple):
    """Each stored name leads to the one that the room uses. No two of a kind are alike."""

    people: Mapping[str, str]
    seats: Mapping[str, str]


def room_names(seats: Mapping[str, Sequence[str]]) -> RoomNames:
    """Shorten the names of these seats and their people. A team's own name stays."""
    return _room_names(tuple((seat, tuple(people)) for seat, people in seats.items()))


@lru_cache(maxsize=256)  # every tap and every push asks
def _room_names(seats: tuple[tuple[str, tuple[str, ...]], ...]) -> RoomNames:
    own = {likeness(seat) for seat, people in seats if not _named_by_default(seat, people)}
    short = _first_names([person for _seat, people in seats for person in people], own)
    called = {}
    for seat, people in seats:
        joined = " + ".join(short[person] for person in people)
        is_free = likeness(seat) not in own and likeness(joined) not in own
        called[seat] = joined if is_free else seat
    return RoomNames(short, called)


def _named_by_default(seat: str, people: Sequence[str]) -> bool:
    is_small = 0 < len(people) <= LARGEST_NAMED_TEAM
    return seat == " + ".join(people) or (is_small and bool(_numbered_team().fullmatch(seat)))


@cache
def _numbered_team() -> re.Pattern[str]:
    """Match "Team 3" in any language, since a session's language can be changed."""
    patterns = []
    for language in dict(settings.LANGUAGES):
        with translation.override(language):
            patterns.append(_("Team %(number)s") % {"number": r"\d+"})
    return re.compile("|".join(patterns))


def _first_names(names: Sequence[str], taken: Collection[str]) -> dict[str, str]:
    """Give each name its shortest form that is no form of another's, and is not taken."""
    list_order = sum(map(_surname_leads, names))
    forms = {name: _forms(name, (_surname_leads(name) or list_order) > 0) for name in names}
    uses = Counter(key for each in forms.values() for key in set(map(likeness, each)))
    uses.update(taken)
    return {
        name: next((form for form in each if uses[likeness(form)] == 1), name)
        for name, each in forms.items()
    }


def _surname_leads(name: str) -> int:
    """Return 1 if the name seems to begin with a surname, -1 if it ends in one, and else 0."""
    words = name.split()
    if words[0].endswith(","):
        return 1
    by_endings = bool(SURNAME.fullmatch(words[0])) - bool(SURNAME.fullmatch(words[-1]))
    return by_endings or is_given_name(words[-1]) - is_given_name(words[0])


def _forms(name: str, surname_first: bool) -> list[str]:
    """List what a person may be called, the best first."""
    words = name.split()
    if TITLE.fullmatch(words[0]):
        words[:2], surname_first = [" ".join(words[:2])], False
    if len(words) == 1:
        return [name]
    # "Person 2", "Anna (guest)" and "A. Nowak" have no plain surname to leave out.
    if not all(word[0].isalpha() for word in words) or INITIAL.fullmatch(words[0]):
        return [name]
    if INITIAL.fullmatch(words[-1]):  # "Anna K." is what somebody chose, but is still an Anna
        return [name, words[0]]
    first, surname = (words[1], words[0]) if surname_first else (words[0], words[-1])
    return [first, f"{first} {surname[0]}.", name]
