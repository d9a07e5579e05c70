"""Dates, times and places as people type them. The examples are model-written."""

from datetime import date

import pytest
from django.utils import translation

from workshop.charts.birth import Written, read_birth
from workshop.charts.dates import orders_in, read_date
from workshop.charts.places import offered, read_place
from workshop.charts.question import BirthQuestion
from workshop.charts.times import read_time


def listed(text):
    return [each.strip() for each in text.replace("\n", "|").split("|") if each.strip()]


def asked(read, *given):
    with pytest.raises(BirthQuestion) as question:
        read(*given)
    return question.value


@pytest.mark.parametrize(
    "text",
    listed("""30.07.1968 | 30.7.1968 r. | 30. 07. 1968r | 1968-07-30 | 1968/7/30 | 1968.07.30
    30 lipca 1968 roku | 30 lipiec 1968 | 30 VII 1968 | 30.VII.1968 | 30-lip-1968 | 30 07 1968
    July 30, 1968 | Tuesday, July 30th 1968 | 30th of July, 1968 | 30-Jul-1968 | 30JUL1968
    7/30/1968 | 30/07/1968 | 30-07-1968 | 19680730 | 30071968 | 30,07,1968 | 1968 July 30
    ۱۳۴۷/۰۵/۰۸ | ١٣٤٧/٥/٨ | 1347-5-8 | ۸ مرداد ۱۳۴۷ | ۸ مردادماه ۱۳۴۷ ه.ش | 8 Mordad 1347
    سه‌شنبه ۸ مرداد ۱۳۴۷ | هشتم مرداد ۱۳۴۷ | ۳۰ ژوئیه ۱۹۶۸ | ۳۰ جولای ۱۹۶۸ | ۱۳۴۷۰۵۰۸"""),
)
def test_a_date(text):
    assert read_date(text) == date(1968, 7, 30)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        *((text, "short-year") for text in listed("30.07.68 | 30 lipca 68 | ۴۷/۵/۸")),
        *((text, "no-such-day") for text in listed("29.02.1970 | 1968-30-07 | 1347/12/30")),
        *((text, "no-such-day") for text in listed("8 مرداد 1968 | 30 July 1347 | 0.7.1968")),
        *((text, "unlikely-year") for text in listed("30.07.2968 | 30.07.1668 | 30.07.968")),
        *((text, "unreadable-date") for text in listed("25049 | lipiec 1968 | 30.07.1968?")),
        *((text, "day-or-month") for text in listed("03/04/1968 | 3-4-1968 | 03/04/1347")),
        ("29/30.07.1968", "unreadable-date"),
        ("", "no-date"),
    ],
)
def test_a_doubtful_date_is_a_question(text, code):
    assert asked(read_date, text).code == code


def test_the_other_rows_settle_the_order_only_if_they_agree():
    assert read_date("03/04/1968", orders_in(["25/12/1970", "1970-01-13"])) == date(1968, 4, 3)
    assert read_date("03/04/1968", orders_in(["12/25/1970", "5/5/1970"])) == date(1968, 3, 4)
    assert read_date("03.04.1968", orders_in(["12/25/1970"])) == date(1968, 4, 3)
    assert read_date("05/05/1968") == date(1968, 5, 5)
    for others in (["25/12/1970", "12/25/1970"], ["31/02/1970"], ["1970-12-25"]):
        assert asked(read_date, "03/04/1968", orders_in(others)).code == "day-or-month"
    assert asked(read_date, "03.04.1968", orders_in(["12.25.1970"])).code == "day-or-month"


@pytest.mark.parametrize(
    ("clock", "texts"),
    {
        "06:15": """6:15 | 6.15 | 06:15:00 | 6,15 | 0615 | 6h15 | 6:15 AM | 6.15a.m. | godz. 6.15
            o 6:15 rano | ۶:۱۵ | ۶:۱۵ صبح | ساعت ۶ و ۱۵ دقیقه | ۶ و ربع | 0.260416666666667
            1899-12-30 06:15:00 | 6 : 15 | ۶:۱۵ ق.ظ""",
        "18:15": "18:15 | 6:15 pm | 6:15PM | 6.15 wieczorem | ۶:۱۵ عصر | ۶:۱۵ بعدازظهر | 18:15 pm",
        "00:30": "0:30 | 12:30 am | 00.30 | 12:30 w nocy | ۱۲:۳۰ شب | ۰۰:۳۰ بامداد",
        "12:00": "12:00 pm | noon | w południe | ۱۲ ظهر | 12",
        "23:00": "11 pm | 11 w nocy | ۱۱ شب | 23",
    }.items(),
)
def test_a_time(clock, texts):
    got = {text: read_time(text).time.isoformat() for text in listed(texts)}
    assert got == dict.fromkeys(got, f"{clock}:00")


@pytest.mark.parametrize("text", ["", *listed("? | - | nie wiem | Unknown | brak | نمی‌دانم")])
def test_an_unknown_time(text):
    assert read_time(text) is None


@pytest.mark.parametrize(
    "text",
    listed("""6.3 | 25:00 | 24:00 | 6:75 | 6-7 | 6:00-7:00 | ok. 6 | około 6:00 | ~6:00 | 6:15?
    rano | about 6 | 18:15 am | 6 lub 7 | midnight | 0 | 0.25 | 2026-10-06 | حدود ۶ | 6:15 w nocy?
    6:15 lat | ۶:۱۵؟ | 6:15± | 6:00-08:00 | 6:15 CEST"""),
)
def test_a_doubtful_time_is_a_question(text):
    assert asked(read_birth, Written("30.01.1968", text, "Toruń")).part == "time"


@pytest.mark.parametrize(
    ("where", "texts"),
    {
        (53.01, 18.6): """Toruń | torun | TORUŃ, PL | Toruń (Polska) | Polska, Toruń | Torun Poland
            87-100 Toruń | Toruń, woj. kujawsko-pomorskie | 53.01, 18.60 Europe/Warsaw
            53,01 18,60 europe/warsaw | Wieś 53.01N 18.60E Europe/Warsaw | 53n00:36 18e36
            53°00′36″N, 18°36′E""",
        (52.23, 21.01): "Warszawa | Warsaw | W-wa | ورشو | Warszawa, Mokotów | Warszawa-Wola",
        (53.18, 18.6): "Chełmża k. Torunia | Chelmza koło Torunia",
        (52.73, 15.23): "Gorzów Wlkp. | Gorzow Wielkopolski",
        (53.15, 16.74): "Piła | Pila, Poland",
        (35.69, 51.42): "تهران | طهران | Teheran | ایران، تهران | تهران - ايران | شهر تهران",
        (29.61, 52.53): "شيراز | Shiraz, Fars | استان فارس، شیراز",
        (39.8, -89.64): "Springfield, IL | Springfield, Illinois, USA",
        (42.98, -81.23): "London, Ontario | London, Canada",
        (51.51, -0.13): "London | Londyn, Anglia | London, UK | لندن",
        (40.71, -74.01): "New York | Nowy Jork | New York, NY | NYC | نیویورک",
        (38.63, -90.2): "St. Louis, MO | Saint Louis, Missouri",
        (49.84, 24.02): "Lwów | Львів | Lviv, Ukraine | Lwów, ZSRR",
        (48.14, 11.58): "München | Munchen | Muenchen | Monachium | Munich, Germany",
        (30.34, 48.3): "آبادان",
        (35.83, 50.99): "کرج",
        (39.95, -75.16): "Philadelphia",
        (52.17, 22.29): "Siedlce",
        (1.29, 103.85): "Singapore",
    }.items(),
)
def test_a_place(where, texts):
    got = {text: read_place(text)[1:3] for text in listed(texts)}
    assert got == dict.fromkeys(got, pytest.approx(where, abs=0.02))


@pytest.mark.parametrize(
    "text",
    listed("""Springfield | Springfield, USA | Jarosław | Lipsko | Stanisławów
    Poland | Polska | ایران | Toruń, Germany
    Warszwa | Nowy Zzyzów | Zzyzowice koło Torunia | Zzyzowice, Toruń | Toruń lub Gdańsk | ?
    53.01, 18.60 Mars/Olympus | 99.0, 18.6 Europe/Warsaw | 53.01, 18.60 | Zzyzowice, Washington
    Toruń? | okolice Torunia"""),
)
def test_a_doubtful_place_is_a_question(text):
    assert asked(read_birth, Written("30.07.1968", "6:15", text)).part == "place"


@pytest.mark.parametrize(
    "written",
    [
        ("03/04/1968", "6:15", "Toruń"),
        ("30.09.1990", "2:30", "Toruń"),
        ("25.03.1990", "2:30", "Toruń"),
        ("30.07.1968", "6:15", "Stanisławów"),
        ("30.07.1968", "6:15", "Warszwa"),
    ],
)
@pytest.mark.parametrize("language", ["en", "pl", "fa"])
def test_each_offered_answer_settles_its_question_and_is_read_back(written, language):
    with translation.override(language):
        question = asked(read_birth, written := Written(*written))
        settled = [written._replace(**{question.part: each.text}) for each in question.answers]
        births = set(map(read_birth, settled))
        assert len(births) == len(question.answers) > 0
        for birth in births:
            again = read_birth(birth.written)
            assert (again.moment, again.place[1:]) == (birth.moment, birth.place[1:])


@pytest.mark.parametrize(
    ("written", "offset"),
    [
        (("1.7.1947", "12:00", "Toruń"), "+02:00"),
        (("1.7.1955", "12:00", "Toruń"), "+01:00"),
        (("1.7.1960", "12:00", "Oslo"), "+02:00"),
        (("1.7.1948", "12:00", "Stockholm"), "+01:00"),
        (("30.09.1990", "02:30+01:00", "Toruń"), "+01:00"),
        (("30.09.1990", "2:30 CEST", "Toruń"), "+02:00"),
        (("1990-10-28", "01:30-06:00", "Chicago"), "-06:00"),
        (("1990-10-28", "1:30 am UTC-5", "Chicago"), "-05:00"),
        (("1990-10-28", "6:15 UTC", "53.01, 18.60"), "+00:00"),
        (("1990-10-28", "6:15 GMT+5:30", "53.01, 18.60"), "+05:30"),
    ],
)
def test_the_offset(written, offset):
    assert read_birth(Written(*written)).utc_offset == f"UTC{offset}"


def test_towns_are_offered_as_one_types():
    assert offered("toru")[0].label == "Toruń, kujawsko-pomorskie, Poland"
    assert offered("اصف")[0].label.startswith("اصفهان")
    assert offered("t") == offered("") == []


def test_a_village_with_a_common_name_is_asked_about():
    assert asked(read_place, "Nowa Wieś").code == "several-places"
    village = read_place("Nowa Wieś, małopolskie")
    assert village.latitude == 49.91
    assert read_place(village.written) == village
