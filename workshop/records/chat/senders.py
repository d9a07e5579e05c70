"""Who in the room a display name is, or whom a line such as "Ala 3" names."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from functools import cache

from workshop.records.chat import words
from workshop.records.chat.lines import LONGEST_SENDER, ChatLine
from workshop.records.chat.words import words_of

_NAME = r"(?P<name>[^\W\d_][^\d:]{0,60}?)"
_BETWEEN = r"[\s,:=–—-]"
LABELLED = re.compile(rf"{_NAME}(\s?:|\s[–—-])\s*(?P<text>.+)")
NAME_FIRST = re.compile(rf"{_NAME}{_BETWEEN}*(?P<text>\d+\W*)")
NAME_LAST = re.compile(rf"(?P<text>\d+)[.)]?{_BETWEEN}*{_NAME}")
MOST_WORDS = 3  # in a name that is typed


def key_of(name: str) -> str:
    """Give what is equal for two spellings of one display name."""
    return " ".join(words_of(name)) or name


class Senders:
    """People go by their ids. A name that could be two of them is nobody's until that is told."""

    def __init__(
        self, people: Mapping[int, str], told: Mapping[str, int], in_the_chat: Iterable[str]
    ) -> None:
        """`told` gives the people of the display names that the teacher has placed, by key."""
        self._people = {pk: words_of(name) for pk, name in people.items()}
        self._told = told
        self._words = {word for name in self._people.values() for word in name}
        self._alike, self.person = cache(self._find_alike), cache(self._find_person)
        self._claimed: dict[int, set[str]] = defaultdict(set)
        for name in filter(None, set(in_the_chat)):
            if key_of(name) not in told and (pk := self._alike(name)):
                self._claimed[pk].add(key_of(name))

    def _find_person(self, name: str) -> int | None:
        if pk := self._told.get(key := key_of(name)):
            return pk
        if (pk := self._alike(name)) is None:
            return None
        # With "Anna Nowak" in the chat too, "Anna" may be the host.
        has_rival = key in self._claimed[pk] and len(self._claimed[pk]) > 1
        return None if has_rival and not self._is_whole(_telling(name), pk) else pk

    def likeliest_first(self, name: str) -> list[int]:
        """List everyone, beginning with those who have no other name in the chat."""

        def likeness(pk: int) -> tuple[bool, float]:
            forms = [" ".join(self._people[pk]), *self._people[pk]]
            best = max(SequenceMatcher(None, key, form).ratio() for form in forms)
            return self._claimed[pk] <= {key}, best

        key = key_of(name)
        return sorted(self._people, key=likeness, reverse=True)

    def signed(self, line: ChatLine) -> tuple[str, str]:
        """Give the name that a line counts for, and the rest of its text."""
        name, text = self._typed_name(line.text)
        if not line.sender:
            return name[:LONGEST_SENDER], text
        sender, named = self.person(line.sender), self.person(name) if name else None
        is_signature = LABELLED.fullmatch(line.text) or any(map(str.isdecimal, text))
        if named and sender in (None, named) and is_signature:
            return name, text
        return line.sender, line.text

    def _typed_name(self, text: str) -> tuple[str, str]:
        shapes = (shape.fullmatch(text) for shape in (LABELLED, NAME_FIRST, NAME_LAST))
        guesses = [(found["name"].strip(), found["text"]) for found in shapes if found]
        guesses = [(name, rest) for name, rest in guesses if self._may_be_a_name(name)]
        for name, rest in guesses:
            if key_of(name) in self._told or (name.istitle() and self._alike(name)):
                return name, rest
        parts = text.split()
        for count in range(min(MOST_WORDS, len(parts) - 1), 0, -1):
            for name, rest in ((parts[:count], parts[count:]), (parts[-count:], parts[:-count])):
                if self._is_part_of_a_name(" ".join(name)):
                    return " ".join(name).strip(":,"), " ".join(rest).strip(":,–—- ")
        return guesses[0] if guesses else ("", text)

    def _may_be_a_name(self, text: str) -> bool:
        said = words_of(text)
        is_chatter = set(said) <= words.AROUND_A_NUMBER and not self._is_part_of_a_name(text)
        return len(said) <= MOST_WORDS and not is_chatter

    def _is_part_of_a_name(self, text: str) -> bool:
        said = words_of(text)
        if self._words.isdisjoint(said):
            return False
        return any(_within(said, name) for name in self._people.values())

    def _is_whole(self, said: list[str], pk: int) -> bool:
        name = self._people[pk]
        return sorted(said) == sorted(name) or "".join(said) == "".join(name)

    def _find_alike(self, display_name: str) -> int | None:
        """Find the one person whose whole name this is, or else a part of it, or else holds it."""
        typed, said, people = words_of(display_name), _telling(display_name), self._people
        whole = [pk for pk in people if self._is_whole(typed, pk) or self._is_whole(said, pk)]
        found = whole or [
            pk for pk, name in people.items() if _within(said, name) or _within(name, said)
        ]
        if len(found) != 1 or not said + typed:
            return None
        # Further on, a name may be the recipient's, in a heading that was not understood.
        name = people[found[0]]
        leads = whole or _within(said, name) or _within(name, said[: len(name) + 1])
        return found[0] if leads else None


def _telling(display_name: str) -> list[str]:
    """List a display name's words, without its device, title or pronouns."""
    name = re.sub(r"['’]s\b|@\S+\.\w+", " ", display_name)
    return [w for w in words_of(name) if w not in words.BESIDE_A_NAME and not w.isdecimal()]


def _within(part: list[str], whole: list[str]) -> bool:
    """Say whether each word of `part` is in `whole`, perhaps as an initial, and one in full."""
    rest = [word for word in whole if word not in part]
    initials = [word for word in part if word not in whole]
    in_full = any(len(word) > 1 for word in part if word in whole)
    return in_full and all(len(i) == 1 and any(w[0] == i for w in rest) for i in initials)
