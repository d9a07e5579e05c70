"""Reads a date of birth as people write it in Polish, English and Persian."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

import jdatetime
from django.utils.formats import date_format
from django.utils.translation import get_language

from workshop.charts.question import BirthQuestion, Settlement
from workshop.charts.towns import plain

SOLAR_HIJRI_YEARS = range(1200, 1500)
EARLIEST_YEAR = 1800


def _numbered(months: str) -> dict[str, int]:
    listed = enumerate(plain(months).split(","), 1)
    return {name: number for number, names in listed for name in names.split()}


MONTHS = _numbered("""
    january jan styczeń stycznia sty i ژانویه, february feb luty lutego lut ii فوریه,
    march mar marzec marca iii مارس مارچ, april apr kwiecień kwietnia kwi iv آوریل آپریل,
    may maj maja v مه می, june jun czerwiec czerwca cze vi ژوئن جون,
    july jul lipiec lipca lip vii ژوئیه جولای, august aug sierpień sierpnia sie viii اوت آگوست,
    september sep sept wrzesień września wrz ix سپتامبر,
    october oct październik października paź x اکتبر, november nov listopad listopada lis xi نوامبر,
    december dec grudzień grudnia gru xii دسامبر""")
SOLAR_MONTHS = _numbered("""
    فروردین farvardin, اردیبهشت ordibehesht, خرداد khordad, تیر tir, مرداد امرداد mordad,
    شهریور shahrivar, مهر mehr, آبان aban, آذر azar, دی dey, بهمن bahman, اسفند esfand""")
PERSIAN_DAYS = _numbered("اول یکم, دوم, سوم, چهارم, پنجم, ششم, هفتم, هشتم, نهم, دهم")
WEEKDAYS = """monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun
    poniedziałek wtorek środa czwartek piątek sobota niedziela
    شنبه یکشنبه دوشنبه سهشنبه چهارشنبه پنجشنبه جمعه"""
FILLERS = {
    *plain("r rok roku ur dnia st nd rd th of the born ماه سال ام م ه ش هجری شمسی میلادی").split(),
    *plain(f"خورشیدی {WEEKDAYS}").split(),
}
MONTH = rf"(?:{'|'.join(sorted({*MONTHS, *SOLAR_MONTHS}, key=len, reverse=True))})(?:\s?ماه)?"
# It finds a date in a longer text, which has been through `plain`.
DATE = re.compile(
    r"(?<![\d:])(?:\d{1,4}(?P<mark>[./-])\s?\d\d?(?P=mark)\s?\d{1,4}|\d\d? \d\d? \d{4}"
    rf"|\d\d?(?:st|nd|rd|th)?(?: of)?[\s./-]*{MONTH}[\s./,-]*\d{{2,4}}"
    rf"|\b{MONTH}\.? \d\d?(?:st|nd|rd|th)?,? \d{{4}})(?![\d:])(?:\s?(?:roku|r)\b\.?)?"
)


class Order(NamedTuple):
    """This is the order that a date such as 30/07/1968 shows. Those with dots count apart."""

    dotted: bool
    day_first: bool


def read_date(text: str, orders: Collection[Order] = ()) -> date:
    """Read a date. `orders` are those that the other dates of its file show."""
    if not text.strip():
        raise BirthQuestion("Type the date of birth.", "no-date", "date")
    readings = dict(_readings(text))
    if not readings:
        raise BirthQuestion("There is no such day as “%(text)s”.", "no-such-day", "date", text=text)
    days = set(readings.values())
    if None not in readings:
        dotted = "." in text.rstrip(". r")
        shown = {order.day_first for order in orders if order.dotted == dotted}
        shown |= {True} if dotted else set()  # with dots, the day is expected first
        if len(days) > 1 and len(shown) == 1:
            days = {readings[shown.pop()]}
    if len(days) > 1:
        answers = [Settlement(date_in_words(day), date_as_typed(day)) for day in readings.values()]
        raise BirthQuestion(
            "Is “%(text)s” %(one)s or %(other)s?",
            "day-or-month",
            "date",
            answers,
            text=text,
            one=answers[0].label,
            other=answers[1].label,
        )
    [day] = days
    if day.year < EARLIEST_YEAR or day > date.today() + timedelta(days=1):
        raise BirthQuestion("Is the year in “%(text)s” right?", "unlikely-year", "date", text=text)
    return day


def orders_in(texts: Iterable[str]) -> set[Order]:
    orders = set()
    for text in texts:
        with suppress(BirthQuestion):
            if len(readings := dict(_readings(text))) == 1 and None not in readings:
                orders.add(Order("." in text.rstrip(". r"), True in readings))
    return orders


def order_named_in(heading: str) -> set[Order]:
    """Read the order from a heading such as "Date of birth (MM/DD/YYYY)"."""
    match = re.search(r"\b(dd?|mm?)([./-])(?:dd?|mm?)\2(?:yy|rr)", heading.lower())
    return {Order(match[2] == ".", match[1][0] == "d")} if match else set()


def date_as_typed(day: date) -> str:
    """Write a date for a field, as the reader would type it."""
    if get_language() == "fa" and day.year > 1821:
        solar = jdatetime.date.fromgregorian(date=day)
        return f"{solar.year}/{solar.month:02}/{solar.day:02}"
    return f"{day:%d.%m.%Y}" if get_language() == "pl" else day.isoformat()


def date_in_words(day: date) -> str:
    return date_format(day, "j E Y")


def _readings(text: str) -> Iterator[tuple[bool | None, date]]:
    """Yield each day that the text can mean, with whether it then has the day before the month.

    That is None where the order is beyond doubt.
    """
    tokens = re.findall(r"[0-9]+|[^\W\d_]+|[?~]", plain(text).replace("ماه", " "))
    tokens = [token for token in tokens if token not in FILLERS]
    if tokens[1:] and tokens[0] in PERSIAN_DAYS:
        tokens[0] = str(PERSIAN_DAYS[tokens[0]])
    if len(tokens) == 1 and re.fullmatch("[0-9]{8}", digits := tokens[0]):
        cuts = (4, 6) if int(digits[4:6]) <= 12 else (2, 4)
        tokens = [digits[: cuts[0]], digits[cuts[0] : cuts[1]], digits[cuts[1] :]]
    numbers = [token for token in tokens if re.fullmatch("[0-9]{1,4}", token)]
    names = [token for token in tokens if token in MONTHS or token in SOLAR_MONTHS]
    years = [number for number in numbers if len(number) > 2]
    is_whole = len(tokens) == len(numbers + names) == 3 and len(names) < 2
    if is_whole and not years:
        raise BirthQuestion(
            "Which year is meant in “%(text)s”? Give all four digits.",
            "short-year",
            "date",
            text=text,
        )
    if not is_whole or len(years) > 1 or years[0] == tokens[1]:
        raise BirthQuestion(
            "“%(text)s” is not a date such as 30.07.1968.", "unreadable-date", "date", text=text
        )
    year = int(years[0])
    first, *rest = (int(number) for number in numbers if number not in years)
    ways: dict[bool | None, tuple[int, int]]
    if names:
        months = SOLAR_MONTHS if year in SOLAR_HIJRI_YEARS else MONTHS
        ways = {None: (months.get(names[0], 0), first)}
    elif years[0] == tokens[0]:
        ways = {None: (first, rest[0])}
    else:
        ways = {True: (rest[0], first), False: (first, rest[0])}
    for day_first, (month, day) in ways.items():
        with suppress(ValueError):
            if year in SOLAR_HIJRI_YEARS:
                yield day_first, jdatetime.date(year, month, day).togregorian()
            else:
                yield day_first, date(year, month, day)
