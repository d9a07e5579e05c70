"""The handout as a lesson, and what exports say of pawns and teams."""

import io
import zipfile

import pypdf
import pytest
from PIL import Image

from tests.records.helpers import ZODIAC, exported, imported, minimal, read
from tests.records.test_exports import csv_rows, pdf_text
from workshop.astrology.actions import set_texts
from workshop.astrology.texts import our_texts
from workshop.core.pawns import pawn_colour
from workshop.decks import pictures
from workshop.records.race import line_of

LINES = [
    {"person": "Eryk", "place": 1, "text": "The #ox never stops", "shown": True},
    {"person": "Iga", "place": 1, "text": "Left unpicked"},
    {"person": "Eryk", "text": "patience", "shown": True},
    {"person": "Iga", "text": "Patience!"},
]


@pytest.fixture
def lesson(teacher):
    return imported(teacher, minimal({"lines": LINES}, language="en", rules={"theme": "leo"}))


def words_of(content):
    return " ".join(pdf_text(content).split())


def test_it_gives_the_theme_then_the_reading_then_the_group_then_the_scores(teacher, lesson):
    set_texts(teacher, {"en": {"mars.taurus.question": "Our own question?"}})
    text = words_of(exported(lesson, "pdf"))
    in_order = [
        our_texts("en")["leo.light"],
        our_texts("en")["mars.taurus.reading"],
        "Our own question?",
        "Mars in Taurus: detriment",
        "patience ×2",
        "The #ox never stops Eryk · Card 1",
        "Appendix",
        "Standings",
        "no astrologer has reviewed",
    ]
    assert sorted(in_order, key=text.index) == in_order
    assert "Left unpicked" not in text


def test_the_page_chooses_the_scores_and_the_unpicked_lines(client, teacher, lesson):
    client.force_login(teacher)

    def downloaded(query):
        return words_of(client.get(f"/export/{lesson.code}/pdf/?{query}").getvalue())

    text = downloaded("scores=0&all_lines=1")
    assert ("Standings" in text, "Points" in text, "Left unpicked" in text) == (False, False, True)
    assert "Standings" in downloaded("scores=0&scores=1")


def test_a_zodiac_handout_keeps_its_scores(teacher):
    session = imported(teacher, ZODIAC | {"language": "en"})
    assert "Standings" in pdf_text(exported(session, "pdf", scores=False))


def test_the_narrators_card_is_printed_at_least_5_cm_wide(teacher):
    card = {"id": 1, "name": "", "picture": pictures.store(Image.new("RGB", (400, 600), "red"))}
    record = minimal({"table": [{"place": 2, "card": 1}]}, decks=[{"name": "x", "cards": [card]}])
    page = pypdf.PdfReader(io.BytesIO(exported(imported(teacher, record), "pdf"))).pages[1]
    widths = []
    page.extract_text(
        visitor_operand_before=lambda op, _, cm, tm: op == b"Do" and widths.append(cm[0])
    )
    assert max(widths) / 72 * 2.54 >= 5


def test_the_charts_take_the_pawns_colours(teacher):
    record = minimal(pawns={"Ala": 13, "Eryk": 9})
    blue, brown = pawn_colour(13), pawn_colour(9)
    lines = [line_of(read(record), seat) for seat in ("Ala", "Bożena", "Eryk")]
    assert lines == [(blue, False), (blue, True), (brown, False)]
    book = zipfile.ZipFile(io.BytesIO(exported(imported(teacher, record), "xlsx")))
    assert brown[1:].upper() in book.read("xl/charts/chart1.xml").decode()


def test_the_csv_says_who_sat_in_a_team_in_that_round(teacher):
    session = imported(teacher, minimal({"members": {"Lwy": ["Iga"]}}, language="en"))
    assert csv_rows(exported(session, "csv"))[3]["Members"] == "Iga"
    rows = csv_rows(exported(imported(teacher, minimal(language="en")), "csv"))
    assert [row["Members"] for row in rows] == ["", "", "", "Iga, Józef"]
    assert list(rows[0])[-3:] == ["Final place", "Winner", "Members"]


def test_a_leader_who_has_left_for_good_ranks_last(teacher):
    record = minimal(away=["Bożena"], removed=["Bożena"], language="en")
    rows = csv_rows(exported(imported(teacher, record), "csv"))
    assert [row["Final place"] for row in rows] == ["1", "4", "2", "2"]
