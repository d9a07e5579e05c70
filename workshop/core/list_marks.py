"""The numbers and bullets of a pasted list, which are no part of its items."""

import re
from collections.abc import Sequence

# Word's bullets are letters of symbol fonts, and come as § or from the private range.
_BULLET = "[•·∙‣⁃§→⇒■-◿☐-☒✅✓✔✦✧❖➔-➾\uf000-\uf0ff🔶-🔹👉]\ufe0f?"
_DASH = "[-–—−ـ]"
_NUMBER = r"\d{1,3}(?:\.[1-9]\d?){0,3}"
_ROMAN = "(?=[ivx]{2})x{0,3}(?:ix|iv|v?i{0,3})"
_LETTER = "(?:الف|[a-zA-Zب-ی])"
_BEFORE_A_GAP = r"(?:[a-z]\.|[ovØü])(?=\t|\s\s)"
_MARKS = (
    _BULLET,
    rf"(?:{_DASH}+|[*+>])(?:\s+\[[ xX]\])?(?=\s|$)|{_DASH}(?=[^\W\d])",
    r"[①-⒛❶-➓]|\d\ufe0f?\u20e3|#\d{1,3}(?=\s|$)",
    # "1-7" and "12.03" are no marks, and neither is the "1" of "1st".
    rf"[(（\[]?{_NUMBER}\s*(?:[.)）\]:/٫]|{_DASH})+(?!\d)",
    rf"[(（\[]?(?:(?i:{_ROMAN})|{_LETTER})\.?[)）\]]",
    rf"(?:(?i:{_ROMAN})|الف)\s?(?:\.|{_DASH})(?=\s|$)",
    _BEFORE_A_GAP,
)
MARK = re.compile(rf"\s*(?:{'|'.join(_MARKS)})\s*")
# "A." may be an initial, "s." a nun's title, and "7" a part of "7 grzechów".
PERHAPS_A_MARK = re.compile(
    rf"\s*(?:(?P<count>[IVXivx]+|{_LETTER})\s?(?:\.|{_DASH})|{_NUMBER})(?:\s+|$)"
)
COUNTS = (
    " ".join("abcdefghijklmnopqrstuvwxyz"),
    "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi",
    "الف ب پ ت ث ج چ ح خ د ذ ر ز",
    "الف ب ج د ه و ز ح ط ی",
)


def unmarked(item: str) -> str:
    return item[mark.end() :] if (mark := MARK.match(item)) else item


def with_plain_marks(lines: Sequence[str]) -> list[str]:
    """Put a bullet in place of "A.", "B." and the like, if the lines are counted by them."""
    lines = [re.sub(rf"^\s*{_BEFORE_A_GAP}", "•", line) for line in lines]
    marks = {
        at: mark
        for at, line in enumerate(lines)
        if (mark := PERHAPS_A_MARK.match(line)) and mark["count"]
    }
    items = {at: lines[at][mark.end("count") :].lstrip(" .-–—−ـ") for at, mark in marks.items()}
    count = [mark["count"] for mark in marks.values()]
    # "A. Nowak" and "B. Lis" are in the order of the alphabet too.
    are_initials = all(len(c) == 1 and not c.islower() for c in count) and all(
        map(str.isalpha, items.values())
    )
    are_most = len(marks) > 1 and 2 * len(marks) >= sum(bool(line.strip()) for line in lines)
    is_counting = any(f" {' '.join(count).lower()} " in f" {each} " for each in COUNTS)
    if are_initials or not (are_most and is_counting):
        return lines
    return [f"• {items[at]}" if at in items else line for at, line in enumerate(lines)]
