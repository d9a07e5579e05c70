"""Reads AAF, the text format for charts that astro.com, Astrolog and others write."""

import re
from datetime import timedelta
from typing import NamedTuple

from workshop.charts.birth import Birth, Written, born, mean_time
from workshop.charts.dates import read_date
from workshop.charts.ephemeris import julian_day
from workshop.charts.places import Place, read_place
from workshop.charts.question import BirthQuestion, Settlement
from workshop.charts.times import LARGEST_OFFSET, read_time
from workshop.core.names import flat
from workshop.records.births.listed import ListedBirth
from workshop.records.roster.table import MOST_ROWS, too_long

SUMMER_MINUTES = {"1": 60, "w": 60, "2": 120, "h": 30, "0": 0, "": 0, "m": 0, "l": 0}
SIXTIETHS = r"(\d\d?)?(?::(\d\d?))?"
# The side comes after the hours, as in 1he00 and 0E44:0, or last, as in 5:30E.
OFFSETS = (
    re.compile(rf"(\d\d?)h?[ew]{SIXTIETHS}"),
    re.compile(rf"(\d\d?)[h:]{SIXTIETHS}[ew]"),
)
ROUNDING_SECONDS = 1  # of a Julian day that is written with five decimals


class AafRecord(NamedTuple):
    surname: str = ""
    first_name: str = ""
    sex: str = ""
    date: str = ""
    time: str = ""
    town: str = ""
    julian_day: str = ""
    latitude: str = ""
    longitude: str = ""
    offset: str = ""
    summer: str = ""


def read(text: str) -> list[ListedBirth]:
    records: list[AafRecord] = []
    awaits_b = False  # a later #B93 belongs to a sub-record, such as a corrected time
    for line in map(flat, text.splitlines()):
        tag, fields = line[:5], [re.sub(r"^\*$", "", f.strip()) for f in line[5:].split(",")]
        if tag == "#A93:":
            records.append(
                AafRecord(*fields[:5])._replace(town=", ".join(filter(None, fields[5:])))
            )
        elif tag == "#B93:" and awaits_b:
            records[-1] = AafRecord(*records[-1][:6], *fields[:5])
        awaits_b = tag == "#A93:" or (awaits_b and not tag.startswith(("#B93", "#SUB")))
    if len(records) > MOST_ROWS:
        raise too_long()
    return [_listed(record) for record in records]


def _listed(record: AafRecord) -> ListedBirth:
    name = f"{record.first_name} {record.surname}".strip()
    has_coordinates = record.latitude and record.longitude
    place = (
        f"{record.town} {record.latitude} {record.longitude}" if has_coordinates else record.town
    )
    written = Written(record.date.rstrip("gG"), record.time, place)
    try:
        return ListedBirth(name, written, _birth(record, written))
    except BirthQuestion as question:
        # The mark keeps the question open when the row is read again, apart from its file.
        doubted = written._replace(time=f"{record.time} ?") if question.part == "time" else written
        return ListedBirth(name, doubted, question)


def _birth(record: AafRecord, written: Written) -> Birth:
    day, clock, place = read_date(written.date), read_time(written.time), read_place(written.place)
    offset = _offset(record, place)
    if offset is None:
        birth = born(day, clock, place._replace(zone=place.zone or _zone_of(record.town, place)))
    else:
        birth = Birth(day, clock.time if clock else None, offset, place)
    if record.julian_day and not _agrees(record.julian_day, birth):
        raise BirthQuestion(
            "The file's Julian day, %(day)s, is not this date and time. Which time is right?",
            "julian-day",
            "time",
            [Settlement(birth.written.time, birth.written.time)] if clock else [],
            day=record.julian_day,
        )
    return birth


def _offset(record: AafRecord, place: Place) -> timedelta | None:
    text, summer = record.offset.lower(), record.summer.lower()
    if not text:
        return mean_time(place) if summer == "l" else None
    match = next(filter(None, (form.fullmatch(text) for form in OFFSETS)), None)
    if (match or text in ("0", "0:00")) and summer in SUMMER_MINUTES:
        hours, minutes, seconds = map(int, match.groups("0")) if match else (0, 0, 0)
        size = timedelta(hours=hours, minutes=minutes, seconds=seconds)
        if size <= LARGEST_OFFSET and max(minutes, seconds) < 60:
            return (-size if "w" in text else size) + timedelta(minutes=SUMMER_MINUTES[summer])
    raise BirthQuestion(
        "“%(text)s” is not an offset from UTC. Give the time with one, such as 6:15+01:00.",
        "unreadable-offset",
        "time",
        text=f"{record.offset},{record.summer}",
    )


def _zone_of(name: str, place: Place) -> str:
    """Take the zone of the record's town, if that is where its coordinates are."""
    town = read_place(name)
    is_there = abs(town.latitude - place.latitude) + abs(town.longitude - place.longitude) < 1
    return town.zone if is_there else ""


def _agrees(text: str, birth: Birth) -> bool:
    if not re.fullmatch(r"[0-9]+(?:\.[0-9]*)?", text):
        return False
    seconds_apart = abs(float(text) - julian_day(birth.moment)) * 86400
    return seconds_apart <= (86400 if birth.time is None else 60 + ROUNDING_SECONDS)
