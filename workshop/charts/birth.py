"""A birth: as it was written, and as the moment and the place that it means."""

from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple

from django.utils.translation import gettext as _

from workshop.charts.dates import date_as_typed, read_date
from workshop.charts.places import Place, read_place
from workshop.charts.question import BirthQuestion, Settlement
from workshop.charts.times import Clock, offset_in_words, read_time
from workshop.charts.towns import zone_named

NOON = time(12)


class Written(NamedTuple):
    date: str = ""
    time: str = ""
    place: str = ""


class Birth(NamedTuple):
    day: date
    time: time | None  # on the local clock
    offset: timedelta  # of that clock from UTC; with no time, at noon
    place: Place

    @property
    def moment(self) -> datetime:
        """Give the moment of birth in UTC, or noon's if the time is not known."""
        clock = NOON if self.time is None else self.time
        return datetime.combine(self.day, clock, timezone(self.offset)).astimezone(UTC)

    @property
    def whole_day(self) -> tuple[datetime, datetime]:
        zone = _zone(self.place, self.day) or timezone(self.offset)
        return datetime.combine(self.day, time.min, zone), datetime.combine(
            self.day, time.max, zone
        )

    @property
    def utc_offset(self) -> str:
        return f"UTC{offset_in_words(self.offset)}"

    @property
    def clock(self) -> str:
        if self.time is None:
            return ""
        return self.time.isoformat("seconds" if self.time.second else "minutes")

    @property
    def written(self) -> Written:
        """Write the birth so that it is read back. The offset is given only where it is needed."""
        clock = self.clock
        if self.time is not None:
            with suppress(BirthQuestion):
                if _offset(self.day, Clock(self.time), self.place) == self.offset:
                    return Written(date_as_typed(self.day), clock, self.place.written)
            clock += f" {self.utc_offset}"
        return Written(date_as_typed(self.day), clock, self.place.written)


def read_birth(written: Written) -> Birth:
    """Read a birth, or raise the first `BirthQuestion` that it leaves open."""
    day, clock = read_date(written.date), read_time(written.time)
    return born(day, clock, read_place(written.place))


def born(day: date, clock: Clock | None, place: Place) -> Birth:
    if clock:
        return Birth(day, clock.time, _offset(day, clock, place), place)
    at_noon = datetime.combine(day, NOON, _zone(place, day)).utcoffset()
    return Birth(day, None, mean_time(place) if at_noon is None else at_noon, place)


def mean_time(place: Place) -> timedelta:
    return timedelta(seconds=round(place.longitude * 240))


def _zone(place: Place, day: date) -> tzinfo | None:
    return zone_named(place.zone, day.year) if place.zone else None


def _offset(day: date, clock: Clock, place: Place) -> timedelta:
    zone = _zone(place, day)
    if clock.offset is not None and not (zone and clock.could_be_range):
        return clock.offset
    if zone is None:
        raise BirthQuestion(
            "Which time zone? Add one after the coordinates, such as Europe/Warsaw.",
            "no-zone",
            "place",
        )
    local = datetime.combine(day, clock.time, zone)
    moments = [local, local.replace(fold=1)]
    before, after = offsets = [moment.utcoffset() or timedelta(0) for moment in moments]
    if clock.offset in offsets:
        return clock.offset
    named = [o for o, m in zip(offsets, moments, strict=True) if m.tzname() == clock.zone_word]
    if named and before >= after:
        return named[0]
    shown = clock.time.isoformat("seconds" if clock.time.second else "minutes")
    if before == after and (clock.zone_word or clock.could_be_range):
        written = f"{shown}{offset_in_words(before)}"
        raise BirthQuestion(
            "The clocks there were at UTC%(offset)s that day. Is the time %(time)s by them?",
            "other-offset",
            "time",
            [Settlement(written, written)],
            offset=offset_in_words(before),
            time=shown,
        )
    if before == after:
        return before
    labels = (_("before the clocks changed"), _("after the clocks changed"))
    answers = [
        Settlement(f"{label} (UTC{offset_in_words(offset)})", f"{shown}{offset_in_words(offset)}")
        for label, offset in zip(labels, offsets, strict=True)
    ]
    if before > after:
        raise BirthQuestion(
            "%(time)s came twice that night, as the clocks went back. Which is it: %(one)s or "
            "%(other)s?",
            "hour-came-twice",
            "time",
            answers,
            time=shown,
            one=answers[0].text,
            other=answers[1].text,
        )
    raise BirthQuestion(
        "%(time)s never came that night, as the clocks went forward. Which is it: %(one)s or "
        "%(other)s?",
        "hour-never-came",
        "time",
        answers,
        time=shown,
        one=answers[0].text,
        other=answers[1].text,
    )
