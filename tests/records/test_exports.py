"""Each format, read back by a reader that did not write it."""

import csv
import io
import random
import re
import zipfile
from datetime import datetime

import openpyxl
import pypdf
import pytest
from PIL import Image

from games.refusal import Refusal
from tests.dixit.play import Play
from tests.records.games import dealt, eventful
from tests.records.helpers import (
    EVENING,
    ZODIAC,
    exported,
    imported,
    minimal,
    record_of,
    score_of,
)
from workshop.decks import pictures
from workshop.records import handout

CLUE = 'Mars, "w" Byku; albo nie'
AWKWARD = {
    "format": 1,
    "game": "astro-dixit",
    "title": "=Sheet1!A1",
    "language": "en",
    "started_at": "2014-07-19T16:00:00Z",
    "players": ["Żaneta", "شیرین", "=1+1", "007"],
    "rounds": [
        {
            "narrator": "Żaneta",
            "clue": CLUE,
            "cards": 4,
            "laid": {"Żaneta": [1], "شیرین": [2], "=1+1": [3], "007": []},
            "votes": {"شیرین": 3, "=1+1": 2, "007": 3},
            "note": '#read("job.json") *$x$ <r>&',
            "announced_at": "2014-07-19T16:05:00Z",
            "table": [{"place": 2, "note": "<r><t>&</t></r>"}],
        }
    ],
}
TIED = minimal(
    {"laid": {"Ala": [2]}, "votes": {"Eryk": 2}},
    players=["Eryk", "Ala", "Bożena"],
    language="en",
    adjustments=[
        {"after_round": 0, "seat": seat, "points": points}
        for seat, points in {"Eryk": 28, "Ala": 28, "Bożena": 31}.items()
    ],
)


def csv_rows(content, separator=","):
    assert content.startswith(b"\xef\xbb\xbf")
    text = io.StringIO(content.decode("utf-8-sig"), newline="")
    return list(csv.DictReader(text, delimiter=separator))


def workbook(content):
    return openpyxl.load_workbook(io.BytesIO(content))


def sheet_rows(sheet):
    heading, *rows = sheet.values
    return [dict(zip(heading, row, strict=True)) for row in rows]


def pdf_text(content):
    pages = pypdf.PdfReader(io.BytesIO(content)).pages
    return re.sub("[\u2066-\u2069]", "", "\n".join(page.extract_text() for page in pages))


def test_csv_has_a_row_for_each_seat_and_round_with_the_running_totals(teacher):
    rows = csv_rows(exported(imported(teacher, EVENING), "csv"))
    assert [(int(row["Round"]), row["Seat"], int(row["Total"])) for row in rows] == [
        (number, seat, total)
        for number, totals in score_of(EVENING).track.items()
        for seat, total in totals.items()
    ]


def test_each_csv_row_adds_up_through_adjustments_and_void_rounds(teacher):
    session = eventful(teacher).session
    session.language = "en"
    rows = csv_rows(exported(session, "csv"))
    for row in rows:
        scored = max(0, int(row["Total before"]) + int(row["Points"]))
        assert scored + int(row["Adjustment"]) == int(row["Total"])
    assert {row["Round"] for row in rows if row["Void"] == "1"} == {"3"}
    assert [row["Role"] for row in rows if row["Seat"] == "Żaneta"][:2] == ["Absent", "Player"]


@pytest.mark.parametrize(("separator", "mark"), [("comma", ","), ("semicolon", ";")])
def test_csv_keeps_text_as_text_and_points_as_numbers(teacher, separator, mark):
    rows = csv_rows(exported(imported(teacher, AWKWARD), "csv", separator=separator), mark)
    assert [row["Seat"] for row in rows] == ["Żaneta", "شیرین", "'=1+1", "'007"]
    assert [row["Points"] for row in rows] == ["-3", "1", "2", "-1"]
    assert (rows[0]["Clue"], rows[0]["Session"]) == (CLUE, "'=Sheet1!A1")


def test_csv_hides_no_formula_behind_the_other_separator(teacher):
    content = exported(imported(teacher, minimal({"clue": "a;=1+1"})), "csv")
    assert csv_rows(content)[0]["Clue"] == "a;'=1+1"


def test_a_polish_session_gets_semicolons_and_polish_headings(teacher):
    rows = csv_rows(exported(imported(teacher, minimal(language="pl")), "csv"), ";")
    assert [row["Punkty"] for row in rows] == ["3", "5", "-1", "-1"]
    assert "Zwycięzca" in rows[0]  # programs find a column by its heading


@pytest.mark.parametrize("record", [AWKWARD, ZODIAC])
def test_no_language_makes_two_columns_or_sheets_one(teacher, record):
    books = [
        workbook(exported(imported(teacher, record | {"language": language}), "xlsx"))
        for language in ("en", "pl", "fa")
    ]
    shapes = [[sheet.max_column for sheet in book] for book in books]
    assert shapes[0] == shapes[1] == shapes[2]
    assert [bool(book.active.sheet_view.rightToLeft) for book in books] == [False, False, True]


def test_xlsx_has_text_real_numbers_and_real_dates_but_no_formula(teacher):
    book = workbook(exported(imported(teacher, AWKWARD), "xlsx"))
    rounds = sheet_rows(book["Rounds"])
    assert [(row["Seat"], row["Points"]) for row in rounds] == [
        *[("Żaneta", -3), ("شیرین", 1), ("=1+1", 2), ("007", -1)]
    ]
    assert (rounds[0]["Clue"], rounds[0]["Time (UTC)"]) == (CLUE, datetime(2014, 7, 19, 16, 5))
    assert sheet_rows(book["Standings"])[0]["Date"] == datetime(2014, 7, 19)
    assert [row["Owner"] for row in sheet_rows(book["Votes"])] == ["=1+1", "شیرین", "=1+1"]
    assert sheet_rows(book["Cards"])[0]["Note"].strip() == "<r><t>&</t></r>"
    assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}


def test_the_chart_is_drawn_from_the_track(teacher):
    content = exported(imported(teacher, EVENING), "xlsx")
    heading, start, *rows = workbook(content)["Score race"].values
    track = [dict(zip(heading[1:], row[1:], strict=True)) for row in rows]
    assert (set(start), track) == ({0}, list(score_of(EVENING).track.values()))
    chart = zipfile.ZipFile(io.BytesIO(content)).read("xl/charts/chart1.xml").decode()
    assert chart.count("<c:ser>") == len(EVENING["players"])
    assert f"'Score race'!$B$2:$B${len(rows) + 2}" in chart


def test_a_tie_gives_two_winners_and_places_1_1_3_in_every_format(teacher):
    session = imported(teacher, TIED)
    expected = [("Ala", 1, 31, 1), ("Bożena", 1, 31, 1), ("Eryk", 3, 28, 0)]
    keys = ("Final place", "Total", "Winner")
    standings = sheet_rows(workbook(exported(session, "xlsx"))["Standings"])
    for rows in (standings, csv_rows(exported(session, "csv"))):
        assert sorted((row["Seat"], *(int(row[key]) for key in keys)) for row in rows) == expected
    assert score_of(record_of(session)).winners == ["Ala", "Bożena"]
    text = " ".join(pdf_text(exported(session, "pdf")).split())
    assert "Winners: Ala, Bożena" in text
    assert "1 Ala 31 1 Bożena 31 3 Eryk 28" in text


def test_the_pdf_is_in_the_sessions_language_with_its_notes_and_pictures(teacher):
    content = exported(eventful(teacher).session, "pdf")
    text = pdf_text(content)
    for words in ("Klasyfikacja", "Mars w Byku", "I upór.", "Karta 3: Wieża", "podpowiedź"):
        assert words in text
    assert "Ryby" not in text  # the open round
    assert sum(len(page.images) for page in pypdf.PdfReader(io.BytesIO(content)).pages) == 2


def test_the_pdf_prints_markup_as_it_was_typed(teacher):
    assert AWKWARD["rounds"][0]["note"] in pdf_text(exported(imported(teacher, AWKWARD), "pdf"))


def test_pictures_shrink_until_they_fit_the_pdf(teacher, monkeypatch):
    chance = random.Random(1)
    noise = [Image.frombytes("RGB", (200, 300), chance.randbytes(180_000)) for _ in range(4)]
    cards = [{"id": n, "name": "", "picture": pictures.store(noise[n])} for n in range(4)]
    table = [{"place": n + 1, "card": n} for n in range(4)]
    session = imported(teacher, minimal({"table": table}, decks=[{"name": "x", "cards": cards}]))
    monkeypatch.setattr(handout, "BUDGET", 50_000)
    content, bare = exported(session, "pdf"), exported(imported(teacher, minimal()), "pdf")
    assert 10_000 < len(content) - len(bare) < 45_000


@pytest.mark.parametrize("format_", ["csv", "xlsx", "pdf"])
def test_a_game_that_has_not_begun_still_exports(teacher, format_):
    assert exported([Play(teacher, []).session, Play(teacher).session], format_)


def test_several_sessions_of_both_games_share_one_file(teacher):
    sessions = [imported(teacher, minimal()), imported(teacher, ZODIAC)]
    rows = csv_rows(exported(sessions, "csv"))
    assert [(row["Session number"], row["Seat"], row["Total"]) for row in rows][3:] == [
        *[("1", "Lwy", "0"), ("2", "Dara", "62"), ("2", "Shirin", "0")]
    ]
    book = workbook(exported(sessions, "xlsx"))
    assert [row["Total"] for row in sheet_rows(book["Standings"])] == [5, 3, 0, 0, 62, 0]
    text = pdf_text(exported(sessions, "pdf"))
    assert text.index("Mars in Taurus") < text.index("Dara")
    with pytest.raises(Refusal, match="CSV, XLSX or PDF"):
        exported(sessions, "json")


def pseudonymised_texts(session):
    texts = [exported(session, kind, pseudonyms=True).decode() for kind in ("json", "csv")]
    texts.append(pdf_text(exported(session, "pdf", pseudonyms=True)))
    for kind, part in [("xlsx", "xl/sharedStrings.xml"), ("zip", "record.json")]:
        archive = zipfile.ZipFile(io.BytesIO(exported(session, kind, pseudonyms=True)))
        texts.append(archive.read(part).decode())
    return texts


@pytest.mark.parametrize("game", [eventful, dealt])
def test_pseudonyms_leave_no_name_in_any_format_and_change_no_score(teacher, game):
    session = game(teacher).session
    real, hidden = record_of(session), record_of(session, pseudonyms=True)
    assert [*score_of(hidden).totals.values()] == [*score_of(real).totals.values()]
    for text in pseudonymised_texts(session):
        assert re.search("(Player|Gracz) 2", text)
        assert not re.search(f"Ala|Bożena|Eryk|Iga|Józef|Żaneta|{session.code}", text)


def test_pseudonyms_leave_out_the_group_unpicked_lines_and_names_in_free_text(teacher):
    lines = [
        {"person": "Iga", "place": 1, "text": "my father"},
        {"person": "Iga", "place": 2, "text": "just like Eryk", "shown": True},
    ]
    round_ = {"clue": "Ala at home", "note": "Bożena's idea", "lines": lines}
    adjustment = {"after_round": 1, "seat": "Eryk", "points": 1, "reason": "Józef agreed"}
    record = minimal(round_, title="Stargazers, for Iga", group="Stargazers")
    session = imported(teacher, record | {"adjustments": [adjustment]})
    for text in pseudonymised_texts(session):
        assert not re.search("Stargazers|my father|Ala|Bożena|Eryk|Iga|Józef", text)
    assert record_of(session, pseudonyms=True)["rounds"][0]["note"] == "Player 2's idea"


def test_pseudonyms_leave_a_clue_alone_though_a_player_shares_its_word(teacher):
    record = minimal({"clue": "Luna in Leo"})
    record["players"][-1]["members"] = ["Luna", "Leo"]
    hidden = record_of(imported(teacher, record), pseudonyms=True)
    assert hidden["rounds"][0]["clue"] == "Luna in Leo"


def test_a_person_keeps_one_pseudonym_across_sessions(teacher):
    zodiac = ZODIAC | {"players": ["Dara", "Shirin", "Eryk"]}
    zodiac["hands"] = [ZODIAC["hands"][0] | {"left": {"Shirin": "2S", "Eryk": "3S"}}]
    sessions = [imported(teacher, minimal()), imported(teacher, zodiac)]
    assert [row["Seat"] for row in csv_rows(exported(sessions, "csv", pseudonyms=True))] == [
        *("Player 1", "Player 2", "Player 3", "Team 1", "Player 6", "Player 7", "Player 3")
    ]
