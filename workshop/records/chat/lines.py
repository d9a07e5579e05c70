"""Splits a chat into lines, each with its sender, as Zoom saves it or as Zoom and Meet copy it.

A heading names the sender of the lines under it. Teams copies none, so its lines have no sender.
"""

import re
from collections.abc import Iterator
from typing import IO, NamedTuple

from games.refusal import Refusal
from workshop.core.names import one_line
from workshop.core.text import decode
from workshop.records.chat import words
from workshop.records.chat.words import words_of

MOST_BYTES = 2**20
MOST_CHAT_LINES = 10_000
LONGEST = 1000  # of a line: the rest of it is passed over
LONGEST_SENDER = 100
HALF_A_DAY = 12 * 60
CODE_PAGES = ("cp1250", "cp1252", "cp1256")

_CLOCK = r"(?P<hour>\d{1,2}):(?P<minute>\d\d)"
_HALF = r"(\s?([ap]\.?\s?m\.?|[قب]\.?\s?ظ\.?|(قبل|بعد)\W?از\W?ظهر))?"
_DATE = r"(\d{1,4}[-./]\d\d?[-./]\d{1,4},?\s+)?"
_TIME = rf"{_DATE}{_CLOCK}(:\d\d)?{_HALF}"
SAVED = re.compile(rf"{_DATE}{_CLOCK}:\d\d{_HALF}\s+(?P<who>\S.{{0,200}}?)[:：](\s|$)", re.I)
TIME_FIRST = re.compile(rf"\[{_TIME}\]\s*(?P<who>[^:]{{1,200}})(:\s|:?$)", re.I)
TIME_LAST = re.compile(rf"(?P<who>\D.{{0,200}}?)[\s:,(]*(?<!\d){_TIME}\)?", re.I)
TIME_ALONE = re.compile(_TIME, re.I)
SUBTITLE_TIMES = re.compile(r"[\d:.]{11,12},[\d:.]{11,12}")  # in the chat of Meet's recording
ANY_FROM, ANY_TO = "|".join(words.FROM_AND_TO), "|".join(words.FROM_AND_TO.values())
QUOTED = re.compile(r"[\"„“«‚].{0,200}[\"”“»‘]")
A_LONE_NUMBER = re.compile(r"(?<![\w(])\d+(?![\w)])")


class ChatLine(NamedTuple):
    sender: str  # the display name; blank where the chat gives none
    minute: int | None  # on a clock of twelve hours, since chats show either kind
    text: str


def text_of(file: IO[bytes]) -> str:
    """Decode a saved chat."""
    if len(data := file.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise _too_long()
    return decode(data, CODE_PAGES)


def _too_long() -> Refusal:
    return Refusal("This chat is too long. Copy only its last part.")


def lines_in(chat: str) -> list[ChatLine]:
    """List what people wrote, without the copier's own lines, reactions or what replies quote."""
    if len(chat) > MOST_BYTES:
        raise _too_long()
    rows = [row[:LONGEST] for row in chat.splitlines() if row.strip()]
    if len(rows) > MOST_CHAT_LINES:
        raise _too_long()
    return [line for line in _lines(rows) if _is_said(line)]


def _lines(rows: list[str]) -> Iterator[ChatLine]:
    texts = [_visible(row) for row in rows]
    sender, minute, indent = "", None, None
    for row, text, following in zip(rows, texts, [*texts[1:], ""], strict=False):
        depth = len(row) - len(row.lstrip())
        if indent is not None and depth > indent:
            yield ChatLine(sender, minute, _tidy(text))
        elif heading := _heading(text):
            sender, minute = _sender_in(heading["who"]), _minute(heading)
            indent = depth if heading.re is SAVED else None
            yield ChatLine(sender, minute, _tidy(text[heading.end() :]))
        elif time := TIME_ALONE.fullmatch(text):
            minute = _minute(time)
        elif TIME_ALONE.fullmatch(following) and _may_be_a_name(text):
            sender = _sender_in(text)
        elif not (SUBTITLE_TIMES.fullmatch(text) or _are_initials(text, following)):
            yield ChatLine(sender, minute, _tidy(text))
            if TIME_ALONE.fullmatch(following):
                sender = ""  # Meet gives the copier's own lines a time, and no name


def _visible(row: str) -> str:
    """Drop the marks of direction, but keep the double spaces that part a heading."""
    text = re.sub("[\ufeff\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]", "", row)
    return re.sub(r"\s\s+", "  ", text.strip())


def _tidy(text: str) -> str:
    return one_line(text, 4 * LONGEST)  # normalising may lengthen it


def _heading(text: str) -> re.Match[str] | None:
    if ":" not in text:
        return None
    if heading := SAVED.match(text) or TIME_FIRST.match(text):
        return heading
    heading = None if TIME_ALONE.fullmatch(text) else TIME_LAST.fullmatch(text)
    if heading and (_addressed(heading["who"]) or _may_be_a_name(heading["who"])):
        return heading
    return None


def _may_be_a_name(text: str) -> bool:
    said = words_of(text)
    if _addressed(text):
        return True
    if not 1 <= len(said) <= 6 or said[-1] in words.BEFORE_A_TIME:
        return False
    return not A_LONE_NUMBER.search(text) or said[0] in words.BESIDE_A_NAME  # "iPhone 13"


def _sender_in(who: str) -> str:
    """Take the sender's name from "From Ala to Everyone", and from its like in other languages."""
    for from_, to in words.FROM_AND_TO.items():
        if found := re.fullmatch(rf"{from_}:?\s+(.+?)\s+({to}):?\s.+", who, re.I):
            return _tidy(found[1])[:LONGEST_SENDER]
    name = _addressed(who) or re.sub(rf"^({ANY_FROM})\s+(?=\S)", "", who, flags=re.I)
    return _tidy(name)[:LONGEST_SENDER]


def _addressed(who: str) -> str:
    """Give the sender of "Ala to Everyone", or blank if no recipient is named."""
    parts = re.split(r"\s\s+", who.strip())
    if len(parts) >= 3 and " " not in parts[-2]:
        return parts[-3]
    if not (found := re.fullmatch(rf"(.+)\s({ANY_TO})\s+(\S.*)", who, re.I)):
        return ""
    known = words.EVERYONE | words.ONESELF | words.HOSTS
    is_recipient = found[3].rstrip().endswith(")") or known & set(words_of(found[3])[:1])
    return found[1] if is_recipient or found[1].strip().casefold() in words.ONESELF else ""


def _are_initials(text: str, following: str) -> bool:
    """Say whether a line is the initials that stand for the next sender's picture."""
    if not (len(text) <= 2 and text.isupper() and (heading := _heading(following))):
        return False
    return _sender_in(heading["who"]).upper().startswith(text[0])


def _minute(time: re.Match[str]) -> int:
    return (int(time["hour"]) * 60 + int(time["minute"])) % HALF_A_DAY


def _is_said(line: ChatLine) -> bool:
    if " ".join(words_of(line.sender)) in words.ONESELF:
        return False
    if not line.text or re.fullmatch(words.FURNITURE, line.text, re.I):
        return False
    return not (
        QUOTED.search(line.text) and re.search(words.QUOTING, QUOTED.sub("", line.text), re.I)
    )
