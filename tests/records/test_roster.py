import io
import unicodedata

import openpyxl
import pytest

from games.refusal import Refusal
from tests.records.helpers import read_roster
from workshop.records.roster import Entry, as_text, read_pasted

CLASS = [
    Entry("Żaneta Świątek", "Lwy"),
    Entry("Łucja Bąk", "Lwy"),
    Entry("Józef Nowak", "Raki"),
    Entry("Anna Maria Kość", "Raki"),
]
NAMES = [Entry(entry.name) for entry in CLASS]
CSV = (
    "Lp.,Imię,Nazwisko,Drużyna,E-mail\n"
    "1,Żaneta,Świątek,Lwy,z@example.org\n"
    "2,Łucja,Bąk,Lwy,l@example.org\n"
    "3,Józef,Nowak,Raki,j@example.org\n"
    "4,Anna Maria,Kość,Raki,a@example.org\n"
)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1250"])
@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_encodings_and_separators(encoding, separator):
    text = CSV.replace(",", separator).replace("\n", "\r\n")
    assert read_roster(text.encode(encoding), "klasa.csv") == CLASS


@pytest.mark.parametrize(
    "text",
    [
        "Lista obecności, 12.07.2014\n\n" + CSV + ",,,,\n\nRazem: 4\n",
        "Uczestnicy\n" + CSV,
        "sep=,\n" + CSV,
        CSV.replace("\n", "\r"),
        CSV.replace("Imię,Nazwisko,Drużyna", "IMIE , nazwisko ucznia:,ZESPÓŁ"),
        CSV.replace("Imię,Nazwisko,Drużyna", "Name,Surname,Team"),
        CSV.replace("Imię,Nazwisko,Drużyna", "نام,نام‌خانوادگي,تیم"),
        CSV.replace("Bąk,Lwy", "Bąk,LWY."),
        CSV.replace("3,Józef", CSV.splitlines()[0] + "\n3,Józef"),
        CSV + "5,,,,\n6,,,,\n",
        CSV.split("\n", 1)[1],
        unicodedata.normalize("NFD", CSV.replace(" ", "\xa0")),
    ],
)
def test_a_table_however_it_is_dressed(text):
    assert read_roster(text.encode(), "klasa.csv") == CLASS


@pytest.mark.parametrize(
    "text",
    [
        "Żaneta Świątek\nŁucja Bąk\n\nJózef Nowak\nAnna Maria Kość\n",
        "Żaneta Świątek, Łucja Bąk,Józef Nowak , Anna Maria Kość,",
        "Żaneta Świątek; Łucja Bąk; Józef Nowak, Anna Maria Kość",
        "Żaneta Świątek, Łucja Bąk, Józef Nowak,\nAnna Maria Kość",
        "Żaneta Świątek, Łucja Bąk, Józef Nowak i Anna Maria Kość",
        "Żaneta Świątek, Łucja Bąk, Józef Nowak, and Anna Maria Kość",
        "Żaneta Świątek و Łucja Bąk و Józef Nowak و Anna Maria Kość",
        "Żaneta\tŚwiątek\ttak\nŁucja\tBąk\tnie\nJózef\tNowak\tnie\nAnna Maria\tKość\ttak",
        "Gracze: Żaneta Świątek, Łucja Bąk, Józef Nowak, Anna Maria Kość",
        "Archetypy Zodiaku\n1. Żaneta Świątek\n2) Łucja Bąk\n3 Józef Nowak\n4.Anna Maria Kość",
        "Edycja druga: Lew\nŻaneta Świątek\nŁucja Bąk\nJózef Nowak\nAnna Maria Kość",
        "Wtorkowe wieczory\n\nŻaneta Świątek\nŁucja Bąk\nJózef Nowak\nAnna Maria Kość",
        "Podaj imię i nazwisko\nŻaneta Świątek\nŁucja Bąk\nJózef Nowak\nAnna Maria Kość",
        "Klasa 3b\n- Żaneta Świątek\n- Łucja Bąk\n• Józef Nowak\n• Anna Maria Kość",
        "Żaneta\tŚwiątek\nŁucja\tBąk\nJózef\tNowak\nAnna Maria\tKość",
        "Nazwisko\tImię\nŚwiątek\tŻaneta\nBąk\tŁucja\nNowak\tJózef\nKość\tAnna Maria",
        "Żaneta Świątek <z@example.org>, Łucja Bąk <l@example.org>, Józef Nowak, Anna Maria Kość",
        "Uczeń;Grupa\nŻaneta Świątek;3b\nŁucja Bąk;3b\nJózef Nowak;3b\nAnna Maria Kość;3b",
    ],
)
def test_names_as_people_type_and_paste_them(text):
    assert read_pasted(text) == NAMES


def test_teams_typed_a_line_each():
    text = "Lwy: Żaneta Świątek, Łucja Bąk\nRaki: Józef Nowak, Anna Maria Kość"
    assert read_pasted(text) == CLASS
    assert read_pasted(text.replace(", ", " i ")) == CLASS
    assert read_pasted(f"Klasa 3b\n\n{text}\nEryk") == [*CLASS, Entry("Eryk")]


@pytest.mark.parametrize(
    "names",
    [
        ["Ania", "ania", "Ania"],
        ["Ala i Ola", "Jan"],
        ["Anna List", "Gracz 1", "=1+1", "O'Neil", "علی‌رضا"],
    ],
)
def test_names_are_kept_as_they_are(names):
    assert read_pasted("\n".join(names)) == [Entry(name) for name in names]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["Zoë", "José"], "cp1252"),
        (["Søren", "Hélène"], "cp1252"),
        (["دارا", "مهسا"], "cp1256"),
        (["MZ", "Łucja"], "utf-8"),
        (["Anna Bąk", "Jan Nowak"], "cp1250"),
    ],
)
def test_other_code_pages(names, encoding):
    assert read_roster("\n".join(names).encode(encoding), "a.txt") == [Entry(n) for n in names]


@pytest.mark.parametrize("entries", [CLASS, NAMES, [Entry("Nowak, Jan"), Entry("Ala", "A; B")]])
def test_the_text_shown_for_checking_reads_back(entries):
    assert read_pasted(as_text(entries)) == entries


def test_xlsx_with_a_title_numbers_merged_teams_and_another_sheet():
    rows = [[n, entry.name, n // 2 + 1 if n % 2 else None] for n, entry in enumerate(CLASS, 1)]
    book = workbook(
        Uwagi=[["Przynieść karty"]],
        Lista=[["Archetypy Zodiaku"], [], ["Nr", "Imię i nazwisko", "Zespół"], *rows],
    )
    book["Lista"].merge_cells("C4:C5")
    book["Lista"].merge_cells("C6:C7")
    expected = [Entry(entry.name, team) for entry, team in zip(CLASS, "1122", strict=True)]
    assert read_roster(saved(book), "lista.xlsx") == expected


def test_xlsx_with_two_lists_names_them():
    book = workbook(A=[["Name"], ["Ala"]], B=[["Name"], ["Eryk"]])
    with pytest.raises(Refusal, match="A, B"):
        read_roster(saved(book), "classes.xlsx")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no names"),
        (b"Name;Team\n", "no names"),
        (b"Ala, Bob\nEwa, Jan", "“Ala, Bob” one person or several"),
        (b"Name;Full name\nAla;Ala Nowak", "“Name” and “Full name”"),
        (b"Name,Team\nNowak, Anna,Lwy", "Line 2 .* more columns"),
        (b"Lp.;Grupa\n1;Lwy\n2;Lwy\n3;Raki\n4;Raki", "No column is headed"),
        (b"Lp.;Grupa;Sala\n1;Lwy;A\n2;Lwy;A\n3;Raki;A\n4;Raki;A", "No column is headed"),
        (b"BEGIN:VCARD\nVERSION:3.0\nFN:Ala\nEND:VCARD", "vCard"),
        (b"\xef\xbb\xbf\n<html><table><tr><td>Ala", "kind of file"),
        (b"Ala\t1\nBob\t1\nEwa\t2\nJan\t2", "what each column holds"),
        (b"Ala Nowak\tTorun\nJan Kot\tPoznan\nEwa Lis\tLodz", "what each column holds"),
        (b"Ala\ttak\tTorun\nJan\tnie\tPoznan\nEwa\ttak\tLodz", "what each column holds"),
        (b"Team\nLwy\nRaki", "No column is headed"),
        (b"110,Yes\n95,Yes\n80,No", "No column is headed"),
        (b"Section\nAstro 1\nAstro 2", "No column is headed"),
        (b"Status\npaid\nunpaid", "No column is headed"),
        (b"Wielki Lew\n\nAla Nowak\nJan Kot", "a title or a name"),
        (b"Wielki Lew\n\nAla Nowak\nJan Kot\nTotal: 2", "a title or a name"),
        (b"Team;Name\nLwy;Ala\n;Bob\nRaki;Ewa\n;Jan", "Is Bob in the team above"),
        (b"Ala\tKot\nJan\tNowak\nEwa\tNowak\nOla\tNowak", "what each column holds"),
        (b"Ala\nBob\nStudent\nEwa", "Line 3 .* looks like the heading"),
        (b"Name\nAla\0\nEryk\n", "not a text file"),
        (b'{"players": ["Ala", "Eryk"]}', "kind of file"),
        (b"%PDF-1.7", "kind of file"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"Ala\n" * 1001, "too long"),
    ],
)
def test_an_ambiguous_or_broken_list_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_roster(data, "list.txt")
