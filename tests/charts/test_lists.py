"""Lists of births in the shapes that forms, spreadsheets and chart programs give them."""

import pytest

from games.refusal import Refusal
from workshop.charts.question import BirthQuestion
from workshop.records.births import read_births

ANNA = ("Anna Nowak", "1968-07-30 05:15", 53)


def read(text, name="list.csv"):
    return [
        (each.name, each.answer.code)
        if isinstance(each.answer, BirthQuestion)
        else (
            each.name,
            f"{each.answer.moment:%Y-%m-%d %H:%M}" if each.answer.clock else str(each.answer.day),
            round(each.answer.place.latitude),
        )
        for each in read_births(text.encode(), name)
        if not each.left_out
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Name,DOB,TOB,POB\nAnna Nowak,30.07.1968,6:15,Toruń",
        "name,birth_date,birth_time,birth_place\nAnna Nowak,30.07.1968,6:15,Toruń",
        "Name,BirthDate,BirthTime,Birthplace\nAnna Nowak,30.07.1968,6:15,Toruń",
        "Name,Date,Time,City,Country\nAnna Nowak,30.07.1968,6:15,Toruń,Poland",
        "Name,Born,Place\nAnna Nowak,1968-07-30 06:15:00,Toruń",
        "Name,Born,Place\nAnna Nowak,1968-07-30T06:15+01:00,Toruń",
        "Name,Born,Time,Place\nAnna Nowak,1968-07-30 00:00:00,6:15,Toruń",
        "Name,Born,Time,Place\nAnna Nowak,30.07.1968,6:15,Toruń, Poland",
        "Name,Born,Time,Place\nAnna Nowak,25049,0.2604166667,Toruń",
        "Name,Born,Place\nAnna Nowak,25049.260417,Toruń",
        "Name,Born,Time (UTC),Place\nAnna Nowak,30.07.1968,5:15,Toruń",
        "Name,Day,Month,Year,Hour,Minute,Place\nAnna Nowak,30,7,1968,6,15,Toruń",
        "Name,Born,Time,Lat,Lon,Time zone\nAnna Nowak,30.07.1968,6:15,53,18.6,Europe/Warsaw",
        "Name,Born,Time,Latitude,Longitude,UTC offset\nAnna Nowak,30.07.1968,6:15,53.0,18.6,+1",
        "Name,When were you born?,What time were you born? (if known),Where were you born?\n"
        "Anna Nowak,30 July 1968,6:15 am,Toruń",
        "Data;Imię i nazwisko;Miasto;Kraj;Data urodzenia;Godzina urodzenia (jeśli znasz);"
        "Miejsce urodzenia\n1.1.2026;Anna Nowak;Berlin;Niemcy;30.07.1968;6:15;Toruń",
        "Godzina rozpoczęcia;Imię;Nazwisko;Data i godzina urodzenia;Miejsce ur.\n"
        "10:12;Anna;Nowak;30.07.1968 r., godz. 6.15;Toruń",
        "Imię i nazwisko;Data, godzina i miejsce urodzenia\nAnna Nowak;30 lipca 1968, 6:15, Toruń",
        "Imię i nazwisko;Dane urodzeniowe\nAnna Nowak;30.07.1968 Toruń 6:15",
        "Imię i nazwisko;Data i miejsce urodzenia;Godzina\nAnna Nowak;30.07.1968, Toruń;6:15",
        "Imię i nazwisko;Data urodzenia;Godzina i miejsce urodzenia\n"
        "Anna Nowak;30.07.1968;6:15 Toruń",
        "نام,روز تولد,ماه تولد,سال تولد,ساعت تولد,شهر محل تولد\nAnna Nowak,۸,مرداد,۱۳۴۷,۶:۱۵,Toruń",
        "Anna Nowak, 30.07.1968, 6:15, Toruń",
        "Warsztat Lwa:\n1. Anna Nowak - ur. 30 lipca 1968 r. o 6.15 Toruń",
        "Anna Nowak\tJuly 30, 1968\t6:15 AM\tToruń, Poland",
        "#A93:Nowak,Anna,f,30.7.1968g,6h15,Toruń,POL\n#B93:2440067.71875,53n01,18e36,1he,0",
        "#A93:*,Anna Nowak,*,30.7.1968,5:59:00,*,*\n#B93:*,53N01:00,018E36:00,0E44:0,*",
        "#A93:Nowak,Anna,f,30.7.1968,11:15,*,*\n#B93:*,53n01,18e36,5:30E,h",
        "#A93:Nowak,Anna,f,30.7.1968,2:15,*,*\n#B93:*,53n01,18e36,5hw00,2",
        "#A93:Nowak,Anna,f,30.7.1968,6:29:24,*,*\n#B93:*,53n01,18e36,*,L",
        "#A93:Nowak,Anna,f,30.7.1968,6:15,Toruń,PL\n#B93:*,53n01,18e36,*,*",
        "#A93:Nowak,Anna,f,30.7.1968,6:15,Toruń,PL\n#SUB1_ALT:^\n#B93:*,10n00,18e36,9he,0",
    ],
)
def test_a_list(text):
    assert read(text) == [ANNA]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Name,Born,Time,Place\nAnna,1968-07-30 09:00,6:15,Toruń", "unreadable-time"),
        ("Name,Born,Time,Place\nAnna,July 30, 1968,6:15,Toruń", "unreadable-date"),
        ("Name,Born,Time,Place\nAnna,30.07.1968,Toruń", "unreadable-time"),
        ("Name,Born,Time,Place\nAnna,,,", "no-date"),
        ("Name,Born,Time\nAnna,30.07.1968,6:15", "no-place"),
        ("Anna, 30.07.1968, około 6:15, Toruń", "unreadable-time"),
        ("Anna, 30.07.1968, 6:15-7:15, Toruń", "unreadable-time"),
        ("#A93:*,Anna,f,30.7.1968,6:15,*,*\n#B93:2440067.72,53n01,18e36,1he,0", "julian-day"),
        ("#A93:*,Anna,f,30.7.1968,6:15,*,*\n#B93:*,53n01,18e36,1he,x", "unreadable-offset"),
        ("#A93:*,Anna,f,30.7.1968j,6:15,*,*\n#B93:*,53n01,18e36,1he,0", "unreadable-date"),
    ],
)
def test_a_doubtful_row_is_a_question(text, code):
    assert read(text) == [("Anna", code)]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Born,Place\nAnna,30.07.1968,Toruń",
        "Anna, 30.07.1968, nie wiem, Toruń",
        "#A93:*,Anna,f,30.7.1968,*,*,*\n#B93:*,53n01,18e36,1he,0",
    ],
)
def test_a_birth_with_no_time(text):
    assert read(text) == [("Anna", "1968-07-30", 53)]


def test_a_heading_may_give_the_order_of_day_and_month():
    assert read("Name,Born (MM/DD/YYYY),Place\nAnna,03/04/1968,Toruń")[0][1] == "1968-03-04"
    assert read("Name,Born (dd/mm/rrrr),Place\nAnna,03/04/1968,Toruń")[0][1] == "1968-04-03"


def test_a_second_answer_to_a_form_is_kept_only_if_it_differs():
    rows = [f"1.1.2026 10:00,Anna Nowak,30.07.1968,{time},Toruń" for time in ("6:15", "6:15", "7")]
    found = read("\n".join(["Timestamp,Name,Born,Time,Place", *rows]))
    assert found == [ANNA, ("Anna Nowak", "1968-07-30 06:00", 53)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,Email\nAnna,a@example.com", "No births were found"),
        ("", "No births were found"),
        ("Name,Born,DOB\nAnna,30.07.1968,30.07.1968", "Two columns"),
        ("Name,Born,Uhrzeit,Place\nAnna,30.07.1968,6:15,Toruń", "Uhrzeit"),
    ],
)
def test_a_doubtful_file_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)
