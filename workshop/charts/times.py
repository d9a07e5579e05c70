"""Reads a time of birth as people write it in Polish, English and Persian."""

import re
from datetime import time, timedelta
from typing import NamedTuple

from workshop.charts.question import BirthQuestion
from workshop.charts.towns import key_of, plain

LARGEST_OFFSET = timedelta(hours=15)


def _keys(listed: str) -> set[str]:
    return set(map(key_of, listed.split(",")))


UNKNOWN = _keys("""?, unknown, not known, time unknown, unknown time, no time, none, n/a, no idea,
    don't know, I don't know, do not know, I do not know, not sure, x, xx:xx, null, nan, nie wiem,
    nie znam, nie znam godziny, nie pamiętam, nieznana, nieznany, nieznane, godzina nieznana, brak,
    brak danych, brak godziny, b/d, nn, niestety nie wiem, niestety nie znam, nie wiadomo,
    نمی‌دانم, نمی‌دونم, نامشخص, نامعلوم, مشخص نیست, معلوم نیست, ندارم, ندارد, اطلاع ندارم""")
NOON = _keys("noon, midday, południe, w południe, ظهر")
# The hours of the day that each of these words can mean.
PARTS_OF_DAY = {
    key: hours
    for hours, words in {
        range(12): "am, قبل از ظهر, ق.ظ, پیش از ظهر",
        range(12, 24): "pm, بعد از ظهر, ب.ظ",
        range(1, 12): "morning, in the morning, rano, nad ranem, przed południem, صبح",
        range(7): "بامداد, سحر",
        range(11, 16): "noon, w południe, ظهر",
        range(12, 20): "afternoon, in the afternoon, po południu, عصر",
        range(16, 24): "evening, in the evening, wieczorem, wieczór, غروب",
        (*range(18, 24), *range(5)): "night, at night, w nocy, شب, نیمه شب",
    }.items()
    for key in _keys(words)
}
FILLERS = re.compile(r"\b(?:godzina|godzinie|godz|g|o'clock|o|at|hrs|min|ساعت|دقیقه)(?![^\W\d])\.?")
# A spreadsheet keeps a time of day as a moment of its first day.
DAY_ZERO = re.compile(r"^(?:1899-12-3[01]|190[04]-01-01|12/30/1899|30.12.1899)[ t]")
FRACTION = re.compile(r"0[.,](\d{4,})")
OFFSET = r"(?:(?P<utc>utc|ut|z|gmt(?=\s*[-+]))\s*)?(?:(?P<offset>[-+]\s*\d\d?(?::?\d\d){0,2}))?"
TIME = re.compile(
    r"(?P<hour>\d\d?)(?:(?:\s*[:.,;h٫]\s*|\s+و\s+|\s)?(?P<minute>\d\d)"
    r"(?:[:.](?P<second>\d\d)(?:\.\d+)?)?|\s+و\s+(?P<fraction>نیم|ربع))?(?:\s*h\b)?"
    rf"(?P<words>(?:[^\W\d]|[\s.(])*?)[\s(]*{OFFSET}\)?"
)
# It finds a time in a longer text, which has been through `plain`.
CLOCK = re.compile(
    r"(?:(?:godzina|godz|g|o|at|ساعت)\b\.?\s*)*(?<![\d.])\d\d?(?:[:.]\d\d(?::\d\d)?|(?=\s?[ap]\.?m))"
    r"(?:\s?[ap]\.?m\b\.?|\s(?:rano|wieczorem|po poludniu|w nocy|صبح|عصر|شب|ظهر|بامداد)\b)?"
    r"(?:z\b|\s?(?:utc)?[-+]\d\d?:?\d\d|\sutc\b)?"
)


class Clock(NamedTuple):
    time: time
    offset: timedelta | None = None
    could_be_range: bool = False  # as 06:00-07:00 could
    zone_word: str = ""  # such as CET


def read_time(text: str) -> Clock | None:
    """Read a time of day, or return None if the text says that it is not known."""
    if key_of(text) in UNKNOWN:
        return None
    if key_of(text) in NOON and "?" not in plain(text):
        return Clock(time(12))
    said = FILLERS.sub("", DAY_ZERO.sub("", plain(text).replace("−", "-"))).strip(" .'")
    if match := FRACTION.fullmatch(said):
        seconds = min(round(float(f"0.{match[1]}") * 24 * 60), 24 * 60 - 1) * 60
        return Clock(time(seconds // 3600, seconds // 60 % 60))
    # A spreadsheet shows 6:00 as 0.25 when the cell has lost its format, and an empty one as 0.
    if said not in ("0", "0.25", "0,25") and (clock := _clock(said)):
        return clock
    raise BirthQuestion(
        "“%(text)s” is not one time of day. Type one such as 6:15 or 18:15, or ? if it is unknown.",
        "unreadable-time",
        "time",
        text=text,
    )


def offset_in_words(offset: timedelta) -> str:
    minutes, seconds = divmod(abs(int(offset.total_seconds())), 60)
    sign = "-" if offset < timedelta(0) else "+"
    return f"{sign}{minutes // 60:02}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")


def _clock(said: str) -> Clock | None:
    if not (match := TIME.fullmatch(said)):
        return None
    hour, second = int(match["hour"]), int(match["second"] or 0)
    minute = {"نیم": 30, "ربع": 15}.get(match["fraction"]) or int(match["minute"] or 0)
    words, zone_word = re.findall(r"[^\W\d_]+", match["words"]), ""
    if words and "".join(words) not in PARTS_OF_DAY and re.fullmatch("[a-z]{2,3}t", words[-1]):
        zone_word = words.pop().upper()
    if words:
        meant = {hour} if hour > 12 or hour == 0 else {hour % 12, hour % 12 + 12}
        hour = next(iter(meant.intersection(PARTS_OF_DAY.get("".join(words), ()))), 24)
    offset = _offset(match["offset"]) if match["offset"] else timedelta(0) if match["utc"] else None
    if hour > 23 or minute > 59 or second > 59 or abs(offset or timedelta(0)) > LARGEST_OFFSET:
        return None
    is_bare = not match["utc"] and (match["offset"] or "").startswith("-")
    if is_bare and not re.fullmatch(r"-\d\d:?\d\d(?::\d\d)?", match["offset"]):
        return None  # "6-7" is between six and seven
    return Clock(time(hour, minute, second), offset, is_bare, zone_word)


def _offset(text: str) -> timedelta:
    digits = re.sub(r"\D", "", text)
    digits = digits.zfill(len(digits) + len(digits) % 2).ljust(6, "0")
    size = timedelta(hours=int(digits[:2]), minutes=int(digits[2:4]), seconds=int(digits[4:]))
    return -size if text.startswith("-") else size
