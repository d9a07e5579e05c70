"""Lists given twice, staff, absentees, wrong code pages and odd spreadsheets."""

import struct

import pytest
import xlrd
from django.core.files.uploadedfile import SimpleUploadedFile

from games.refusal import Refusal
from tests.as_typed.cases import CASES, of_kind
from tests.records.helpers import read_roster
from tests.records.test_roster_spreadsheets import LIST, xls
from workshop.records.births import read_births
from workshop.records.roster.reading import read_text

THREE = ["Anna Nowak", "Piotr Lis", "Ewa Sowa"]


def names_in(table):
    return [entry.name for entry in table.certain_entries()]


@pytest.mark.parametrize(("file", "expected"), of_kind("roster"))
def test_a_labelled_list(file, expected):
    assert [entry.name for entry in read_roster((CASES / file).read_bytes(), file)] == expected


@pytest.mark.parametrize(
    "text",
    [
        "Lista użytkowników w spotkaniu Lew o 9.03.2027:18:05:11\r\n\r\nSortowane po imieniu:\r\n"
        "{0}\r\n{1}\r\n{2}\r\n\r\nSortowane po nazwisku:\r\n{1}\r\n{0}\r\n{2}",
        "List of users in meeting Leo, part two at 3/9/2027:6:05:11 PM\n\nSorted by first name:\n"
        "{0}\n{1}\n{2}\n\nSorted by last name:\n{1}\n{0}\n{2}",
        "{0}\n{1}\n{2}\n\n{2}\n{1}\n{0}",
        "1. {0}\n2. {1}\n3. {2}\n1. {1}\n2. {0}\n3. {2}",
        "Name\n{0}\n{1}\n{2}\n\nName\n{1}\n{0}\n{2}",
        "By first name:\n{0}\n{1}\n{2}\nBy surname:\nLis Piotr\nNowak Anna\nSowa Ewa",
    ],
)
def test_a_list_that_gives_everyone_twice_is_one_list(text):
    assert names_in(read_text(text.format(*THREE), typed=False)) == THREE


@pytest.mark.parametrize(
    "text", ["Ala\nOla\nAla\nJan", "Name;Team\nAla;Lwy\nOla;Lwy\nOla;Raki\nAla;Raki"]
)
def test_namesakes_do_not_make_a_second_list(text):
    assert len(names_in(read_text(text))) == 4


@pytest.mark.parametrize(
    ("heading", "plays", "does_not"),
    [
        ("Role", "Student", "Teacher"),
        ("Roles", "Student", "Non-editing teacher"),
        ("ROLE", "Learner", "INSTRUCTOR"),
        ("Course role", "", "Instructor"),
        ("Role", "Student", "Teaching Assistant"),
        ("Rola", "Uczestnik", "Prowadząca"),
        ("Role", "Student", "Nauczyciel"),
        ("نقش", "دانشجو", "مدرس"),
        ("Type", "Student", "Instructor"),
        ("Attended", "Yes", "No"),
        ("Attended?", "TRUE", "FALSE"),
        ("Attended", "0.5", "0"),
        ("Present", "Y", "N"),
        ("Obecność", "tak", "nie"),
        ("Uczestniczył(a)", "Tak", "Nie"),
        ("حضور", "بله", "خیر"),
    ],
)
def test_an_instructor_and_an_absentee_start_unticked(heading, plays, does_not):
    rows = [f"Name;{heading}", f"Maria Dudek;{does_not}", *(f"{name};{plays}" for name in THREE)]
    table = read_text("\n".join(rows))
    assert names_in(table) == THREE
    assert [who for who, _ in table.passed_over] == ["Maria Dudek"]


@pytest.mark.parametrize(
    "text",
    [
        "Name;Role\n{0};Teacher\n{1};Teacher\n{2};Teacher",
        "Imię i nazwisko;Zawód\n{0};nauczyciel\n{1};student\n{2};lekarz",
        "Name;Attended before\n{0};No\n{1};Yes\n{2};No",
        "Name;Attended\n{0};No\n{1};No\n{2};No",
    ],
    ids=["a class of teachers", "jobs", "newcomers", "a meeting still to come"],
)
def test_nobody_else_is_unticked(text):
    assert names_in(read_text(text.format(*THREE))) == THREE


@pytest.mark.parametrize("name", ["Jan Bąk", "Jaś Kot", "Ewa Śliwa", "Ola Kaźmierczak"])
def test_a_list_in_iso_8859_2_is_doubted(name):
    people = [name, "Łucja Żak", "Michał Gołębiewski"]
    with pytest.raises(Refusal, match="UTF-8"):
        read_roster("\n".join(["Imię i nazwisko", *people]).encode("iso8859-2"), "a.csv")
    for heading in ("", "Name;Date of birth;Place of birth\n"):
        births = heading + "".join(f"{each};30.07.1968;Łódź\n" for each in people)
        with pytest.raises(Refusal, match="UTF-8"):
            read_births(births.encode("iso8859-2"), "a.csv")


def test_the_table_of_such_a_list_says_what_to_do(console):
    file = SimpleUploadedFile("a.csv", "Jan Bąk\nŁucja Żak\nJaś Kot".encode("iso8859-2"))
    page = console.post("/groups/class-list/", {"file": file}).text
    assert "UTF-8" in page
    assert "Łucja Żak" in page


def test_names_with_other_signs_are_not_doubted():
    names = ["Ľubica Nováková", "Gal·la Puig", "D´Arcy", "Ola ❤", "«Iga»", "Mª José"]
    assert [entry.name for entry in read_roster("\n".join(names).encode(), "a.txt")] == names


def test_an_xls_as_phpexcel_writes_it_is_read_with_its_hidden_rows():
    """Its root entry claims the workbook's own sectors, which xlrd takes for corruption."""
    data = bytearray(xls(LIST, hidden=[4]))
    struct.pack_into("<ii", data, data.index("Root Entry".encode("utf-16-le")) + 116, 0, 4096)
    with pytest.raises(xlrd.compdoc.CompDocError, match="corruption"):
        xlrd.open_workbook(file_contents=bytes(data))
    assert [entry.name for entry in read_roster(bytes(data), "a.xls")] == ["Łucja", "مهسا"]
