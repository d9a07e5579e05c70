"""In every PDF, a text keeps its own direction, and a long word stays on the page."""

import json

import pypdfium2
import pytest
from django.urls import reverse
from django.utils import translation

from tests.as_typed.cases import text_of
from tests.records.helpers import exported, imported, minimal
from workshop.courses.actions import plan_texts, plans
from workshop.courses.printing.plan import plan_on_paper
from workshop.dixit.printing.recap import keepsake
from workshop.dixit.screens.recap import Recaps
from workshop.dixit.state import DixitGame

pytestmark = pytest.mark.slow

LINK = "https://example.org/" + "abcdefghij" * 30
LONG = {"wide": "W" * 120, "Persian": "ش" * 120, "link": LINK, "short but wide": "W" * 23}
LONG |= {"figures": "1-2-" * 30, "unbreakable spaces": "słowo\xa0" * 40}


def handout(teacher, language, text):
    lines = [{"person": "Eryk", "place": 1, "text": text[:100], "shown": True}]
    round_ = {"note": text, "clue": text[:300], "lines": lines}
    record = minimal(round_, title=text[:120], language=language, group=text[:60])
    return imported(teacher, json.loads(json.dumps(record).replace("Ala", text[:40])))


def as_handout(session):
    return exported(session, "pdf")


def as_recap(session):
    return keepsake(session, Recaps(DixitGame(session)).of_everyone()[0])


def as_plan(session):
    plans.add_lines(workshop := session.workshop, "Mars w Byku")
    plan_texts.set_comment(workshop.clues.get(), session.rounds.get().note)
    return plan_on_paper(workshop)


def letters_of(page):
    text = page.get_textpage()
    return [(text.get_text_range(n, 1), text.get_charbox(n)) for n in range(text.count_chars())]


def side_of_the_mark(pdf):
    """Say at which end of the first line with an exclamation mark it is."""
    letters = [(c, box) for c, box in letters_of(pypdfium2.PdfDocument(pdf)[0]) if c.strip()]
    left, bottom, _, top = next(box for c, box in letters if c == "!")
    line = [box[0] for c, box in letters if c.isalpha() and bottom < (box[1] + box[3]) / 2 < top]
    return "left" if left < min(line) else "right" if left > max(line) else "within"


def test_the_labelled_title(teacher):
    session = imported(teacher, json.loads(text_of("pdf-title.json")))
    assert side_of_the_mark(as_handout(session)) == "left"


@pytest.mark.parametrize("printed", [as_handout, as_recap, as_plan])
@pytest.mark.parametrize(
    ("language", "title", "side"),
    [("en", "۱۲ کارگاه Leo!", "left"), ("fa", "Wielki Lew!", "right"), ("fa", "اسد!", "left")],
)
def test_a_title_keeps_its_direction(teacher, printed, language, title, side):
    with translation.override(language):
        assert side_of_the_mark(printed(handout(teacher, language, title))) == side


@pytest.mark.parametrize("printed", [as_handout, as_recap, as_plan])
@pytest.mark.parametrize(("language", "word"), [*(("pl", word) for word in LONG), ("fa", "link")])
def test_a_long_word_stays_on_the_page(teacher, printed, language, word):
    with translation.override(language):
        pdf = printed(handout(teacher, language, LONG[word]))
    for page in pypdfium2.PdfDocument(pdf):
        boxes = [box for letter, box in letters_of(page) if letter.isalnum()]
        assert all(left > 15 and right < page.get_width() - 15 for left, _, right, _ in boxes)


def test_a_long_group_stays_on_the_page(console, teacher):
    group = handout(teacher, "pl", "W" * 60).workshop.group
    pdf = console.get(reverse("atlas-printed"), {"group": group.name}).getvalue()
    page = pypdfium2.PdfDocument(pdf)[0]
    assert max(box[2] for _, box in letters_of(page)) < page.get_width() - 15


def test_a_link_can_be_copied_whole(teacher):
    pages = pypdfium2.PdfDocument(as_handout(handout(teacher, "pl", LINK)))
    assert LINK in "".join("".join(page.get_textpage().get_text_range().split()) for page in pages)
