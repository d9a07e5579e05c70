import numpy as np
import pypdfium2
import pytest
import typst
from django.test import Client

from tests.dixit.play import Play
from tests.dixit.printing.pdfs import MM, pages_of, transforms_of, words_of
from workshop.core import typeset
from workshop.decks.photos.markers import find_markers
from workshop.models import Session

pytestmark = pytest.mark.slow

LANGUAGES = ["en", "pl", "fa"]
ADDRESSES = ["/print/", *(f"/print/{name}.pdf" for name in ("rules", "places", "votes", "tokens"))]
SCORING = ["3a", "3b", "3c", "C1", "C2", "C3"]


def rules_sheet(console, **query):
    [page] = pages_of(console.get("/print/rules.pdf", query))
    return " ".join(words_of([page]))


@pytest.mark.parametrize(
    ("language", "word"), [("en", "Narrator"), ("pl", "Głosowanie"), ("fa", "راوی")]
)
def test_the_rules_fill_one_page_under_their_numbers(console, language, word):
    text = rules_sheet(console, language=language)
    assert word in text or word[::-1] in text
    assert all(f"A{step}" in text for step in range(1, 8))
    assert [rule for rule in SCORING if rule in text] == ["3a", "3b", "3c"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_rules_keep_to_one_page_with_no_fonts_installed(
    console, teacher, monkeypatch, language
):
    monkeypatch.setattr(typeset, "_fonts", lambda: typst.Fonts(include_system_fonts=False))
    code = Play(teacher, archetypes=3, laps=20, target=999).code
    Session.objects.update(title="Wielkie Warsztaty " * 6)
    assert "999" in rules_sheet(console, session=code, language=language)


@pytest.mark.parametrize(
    ("rules", "shown", "left_out"),
    [
        ({"no_vote_penalty": False, "hint_penalty": False}, "3b", ["3c", "hint"]),
        ({"vote_bonus": False}, "3c", ["3b"]),
        ({"scoring": "classic"}, "C3", ["3a", "hint", "below 0"]),
        ({"target": 45}, "reaches 45", ["30", "Laps"]),
        ({"target": None, "laps": 2}, "Laps to play: 2", ["reaches"]),
        ({"target": None}, "facilitator ends", ["reaches"]),
        ({"hand_size": 4, "two_cards": False}, "in a hand: 4", ["two cards"]),
        ({"archetypes": 3}, "joins 3", ["Jupiter"]),
    ],
)
def test_a_sessions_sheet_has_its_own_rules(console, teacher, rules, shown, left_out):
    text = rules_sheet(console, session=Play(teacher, **rules).code)
    assert shown in text
    assert [words for words in left_out if words in text] == []


def test_a_sessions_sheet_is_in_its_language_and_its_title_stays_text(console, teacher):
    code = Play(teacher, language="pl").code
    Session.objects.update(title='#panic("x") *Lew* $')
    text = rules_sheet(console, session=code.lower())
    assert '#panic("x") *Lew* $' in text
    assert "Punktacja" in text


@pytest.mark.parametrize("language", LANGUAGES)
def test_there_is_a_number_for_each_place(console, language):
    pages = pages_of(console.get("/print/places.pdf", {"places": 13, "language": language}))
    assert len(pages) == 3
    assert sorted(map(int, words_of(pages))) == list(range(1, 14))


def test_six_and_nine_alone_stand_on_a_bar(console):
    def shapes(places):
        pages = pages_of(console.get("/print/places.pdf", {"places": places}))
        return sum(len(transforms_of(page, b"f")) for page in pages)

    counts = [shapes(places) for places in range(4, 11)]
    added = {number: counts[number - 4] - counts[number - 5] for number in range(5, 11)}
    assert [number for number in added if added[number] > added[5]] == [6, 9]


def test_nine_voters_get_nine_numbers_each_unless_told_otherwise(console):
    pages = pages_of(console.get("/print/votes.pdf"))
    assert words_of(pages) == [str(number) for number in range(1, 10)] * 9


def test_voting_cards_carry_the_sessions_names_and_spare_sets_none(console, teacher):
    names = ["Żaneta", "=1+1", "W" * 40]
    query = {"session": Play(teacher, names).code, "players": 4, "places": 2}
    words = words_of(pages_of(console.get("/print/votes.pdf", query)))
    assert [words.count(word) for word in [*names, "1", "2"]] == [2, 2, 2, 4, 4]


def test_a_teams_cards_say_who_is_in_it_unless_names_are_left_out(console, teacher):
    query = {"session": Play(teacher, [["Ala", "Iga"], "Ola", "Ewa"]).code, "places": 2}
    words = words_of(pages_of(console.get("/print/votes.pdf", query)))
    assert [words.count(word) for word in ("Ala", "Iga")] == [2, 2]
    words = words_of(pages_of(console.get("/print/votes.pdf", query | {"nameless": "on"})))
    assert words == ["1", "2"] * 3


def grey_pages(response):
    document = pypdfium2.PdfDocument(b"".join(response.streaming_content))
    # Just under two pixels a millimetre, since a pattern's tile is rounded up to whole pixels.
    return [page.render(scale=1.9999 / MM, grayscale=True).to_pil() for page in document]


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("places", range(528, 550)),
        ("votes", range(42)),  # and number 22 has none
        ("tokens", [504, 504, 505, 505]),
    ],
)
def test_each_piece_has_its_marker_upright_even_in_grey(console, name, ids):
    query = {"players": 2, "places": 22, "language": "fa"}
    pages = grey_pages(console.get(f"/print/{name}.pdf", query))
    markers = [marker for page in pages for marker in find_markers(page)]
    assert sorted(marker.id for marker in markers) == list(ids)
    assert {np.sum(marker.corners, axis=1).argmin() for marker in markers} == {0}


def test_all_backs_are_alike_and_bold(console):
    query = {"players": 4, "places": 5, "backs": "on"}
    _, back, _, last = map(np.float32, grey_pages(console.get("/print/votes.pdf", query)))
    cards = last[37:557, 30:390].reshape(4, 130, 4, 90)
    assert np.abs(cards - cards[:1, :, :1]).mean() < 0.25 * cards.std()
    assert (back == last).all()
    assert cards.mean() < 128
    assert cards.std() > 50


def test_the_largest_table_can_be_equipped(console):
    assert len(pages_of(console.get("/print/votes.pdf", {"players": 20, "places": 40}))) == 50


@pytest.mark.parametrize(
    ("players", "counts"),
    [
        (["Ala", "Iga", "Ola"], (3, 5)),
        (["Ala", "Iga", "Ola", "Ewa"], (4, 4)),
        ([["A", "B"], ["C", "D"], ["E", "F"], ["G", "H"]], (4, 5)),
        ([], (9, 9)),
    ],
)
def test_the_page_proposes_what_the_session_needs(console, teacher, players, counts):
    form = console.get("/print/", {"session": Play(teacher, players).code}).context["form"]
    assert (form.cleaned_data["players"], form.cleaned_data["places"]) == counts


@pytest.mark.parametrize(
    ("field", "value"),
    [("places", "41"), ("places", "1"), ("players", "many"), ("players", ""), ("language", "xx")],
)
def test_a_bad_choice_is_explained_beside_its_field(console, field, value):
    response = console.get("/print/votes.pdf", {"players": "7", field: value})
    assert response.status_code == 400
    assert list(response.context["form"].errors) == [field]
    assert f'id="id_{field}_error"' in response.text


@pytest.mark.parametrize("address", ADDRESSES)
def test_only_its_owner_prints_for_a_session(console, django_user_model, address):
    theirs = Play(django_user_model.objects.create_user("other")).code
    assert console.get(address, {"session": theirs}).status_code == 404
    assert Client().get(address).url.startswith("/sign-in/")


def test_a_session_of_another_game_has_no_kit(console, teacher):
    code = Play(teacher).code
    Session.objects.update(game="zodiac")
    assert console.get("/print/", {"session": code}).status_code == 404
