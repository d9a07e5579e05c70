"""Which lines of a paste were read before. A chat is never stored, so lines go by their marks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq

from django.utils.crypto import salted_hmac

from workshop.records.chat.lines import ChatLine
from workshop.records.chat.senders import key_of

TIMED = "t"  # begins the mark of a line that has a time
NO_COINCIDENCE = 3  # so many lines in the same order were not sent twice


def mark_of(text: str) -> str:
    """Give a short hash. It is keyed, since a vote could be guessed from a plain one."""
    return salted_hmac("chat", text, algorithm="sha256").hexdigest()[:12]


def marks_of(lines: Sequence[ChatLine]) -> list[str]:
    marks, seen = [], Counter[str]()
    for line in lines:
        said = f"{key_of(line.sender)}\n{line.minute}\n{line.text}"
        seen[said] += 1
        marks.append(
            mark_of(said) if line.minute is None else TIMED + mark_of(f"{said}\n{seen[said]}")
        )
    return marks


def repeats(marks: Sequence[str], read: Sequence[str], recent: int) -> dict[int, int]:
    """Map each line that was read before to its index in `read`.

    A line with a time is known by its mark. "Ala 3" has none, and may be sent again in any round,
    so it is known only by its neighbours, or by being among the `recent` last that were read.
    """
    index_of = {mark: index for index, mark in enumerate(read) if mark.startswith(TIMED)}
    found = {at: index_of[mark] for at, mark in enumerate(marks) if mark in index_of}
    old = [index for index, mark in enumerate(read) if not mark.startswith(TIMED)]
    new = [at for at, mark in enumerate(marks) if not mark.startswith(TIMED)]
    for first, at, size in _runs([read[i] for i in old], [marks[i] for i in new]):
        continues = at == 0 and first + size == len(old)
        is_telling = size > 1 or first == 0 or old[first] >= len(read) - recent
        if size >= NO_COINCIDENCE or (continues and is_telling):
            found.update(zip(new[at : at + size], old[first : first + size], strict=True))
    return found


def _runs(old: list[str], new: list[str]) -> Iterator[tuple[int, int, int]]:
    """Yield where each shared run begins in either list, and its length."""
    # Usually the whole chat is pasted again, and difflib is slow on many equal lines.
    same = sum(takewhile(bool, map(eq, old, new)))
    if same >= NO_COINCIDENCE:
        yield 0, 0, same
    else:
        same = 0
    matcher = SequenceMatcher(None, old[same:], new[same:], autojunk=False)
    for first, at, size in matcher.get_matching_blocks()[:-1]:
        yield same + first, same + at, size
