"""The clue field, the reference, and how a clue is shown."""

import json
import re
from html import unescape
from xml.etree import ElementTree

import pytest
from django.contrib.auth.models import User
from django.template.loader import render_to_string
from django.test import Client
from django.utils import translation

from games.astrology.parser import parse
from games.astrology.reference import KEYWORDS
from games.astrology.vocabulary import TERMS
from games.dixit.rules import Rules
from games.refusal import Refusal
from tests.dixit.play import Play
from tests.servers import run_command
from workshop.astrology import glyphs
from workshop.astrology.clue_field import Draft
from workshop.astrology.clues import shown_clue
from workshop.astrology.meanings import meaning_of
from workshop.dixit.views.clue_field import posted_clue
from workshop.models import Keywords, Round

pytestmark = pytest.mark.django_db


@pytest.fixture
def play(teacher):
    return Play(teacher)


def round_with(text):
    return Round(number=1, clue_text=text, clue=parse(text).clue.to_data())


def ask(client, play, **query):
    return client.get(f"/clue/{play.code}/", query)


def text_after(client, play, **query):
    return unescape(re.search('data-text="(.*?)"', ask(client, play, **query).text)[1])


def test_a_posted_clue_keeps_what_was_typed_beside_its_structure(rf):
    text, data = posted_clue(rf.post("/", {"clue": " mars  w bykku "}), Rules())
    assert (text, data["archetypes"]) == ("mars w bykku", ["mars", "taurus"])


@pytest.mark.parametrize(
    ("text", "box", "archetypes"),
    [
        ("Wenus w lodówce", "clue_free", None),
        ("♂ ♉ 2H", "clue_third", ["mars", "taurus", "house-2"]),
    ],
)
def test_a_box_lets_a_refused_clue_through(rf, text, box, archetypes):
    with pytest.raises(Refusal):
        posted_clue(rf.post("/", {"clue": text}), Rules())
    kept, data = posted_clue(rf.post("/", {"clue": text, box: "on"}), Rules())
    assert (kept, data and data["archetypes"]) == (text, archetypes)


@pytest.mark.parametrize("text", ["", " \u200b\0 ", "x" * 301])
def test_even_a_free_clue_is_neither_blank_nor_endless(rf, text):
    with pytest.raises(Refusal):
        posted_clue(rf.post("/", {"clue": text, "clue_free": "on"}), Rules())


def test_only_the_owner_and_a_seated_phone_are_answered(play, console, teacher):
    elsewhere = Play(teacher)
    seated, seated_elsewhere, other_teacher = Client(), Client(), Client()
    for client, game in ((seated, play), (seated_elsewhere, elsewhere)):
        game.phone("Ala")
        client.cookies["phone"] = str(game.person("Ala").pk)
    other_teacher.force_login(User.objects.create_user("other"))

    clients = (console, seated, seated_elsewhere, other_teacher, Client())
    assert [ask(c, play, do="suggest").status_code for c in clients] == [200, 200, 403, 403, 403]


def test_an_unknown_tap_is_a_bad_request(play, console):
    assert ask(console, play, do="ceres").status_code == 400
    assert ask(console, play, do="mars", at="x").status_code == 422


def test_typed_markup_stays_text(play, console):
    page = ask(console, play, clue='"><img src=x>').text
    assert "<img" not in page
    assert "&lt;img" in page


def test_a_suggestion_has_the_theme_and_avoids_what_was_played(teacher, console):
    play = Play(teacher, theme="leo", archetypes=3)
    play.open()
    play.clue("Sun in Leo in the 5th")
    for _ in range(10):
        archetypes = parse(text_after(console, play, do="suggest")).clue.archetypes
        assert (len(archetypes), {"sun", "leo", "house-5"} & set(archetypes)) == (3, {"leo"})


def test_editing_starts_from_the_rounds_own_clue():
    rules, imported = Rules(), round_with("Mars w Byku w II domu")
    assert Draft.of_round(imported, rules) == Draft(rules, "Mars w Byku w II domu")
    imported.clue_text = "the one about the bull"
    assert Draft.of_round(imported, rules).text == "Mars in Taurus in the 2nd house"
    assert Draft.of_round(Round(clue_text="dom"), rules) == Draft(rules, "dom", free=True)


def test_a_clue_is_shown_in_the_readers_language_with_its_degrees():
    with translation.override("pl"):
        shown = shown_clue(round_with("Cancer dwad of Aries, 2H"), Rules(house_word="dom"))
    assert (shown.words, shown.degrees) == ("Baran dwadasamsa Raka w II domu", "7,5°–10° Barana")


def test_a_free_clue_is_shown_as_text_and_has_no_meaning(play):
    free = Round(clue_text="<b>dom</b>")
    assert "&lt;b&gt;" in render_to_string(
        "astrology/clue.html", {"clue": shown_clue(free, Rules())}
    )
    assert meaning_of(play.session, free, Rules()) is None
    assert shown_clue(Round(), Rules()) is None


def test_a_meaning_is_what_how_and_where(play):
    meaning = meaning_of(play.session, round_with("Mars w Byku w II domu"), Rules())
    assert [(part.role, part.name, part.facts) for part in meaning.parts] == [
        ("What", "Mars", "rules: Aries / Scorpio"),
        ("How", "Taurus", "earth · fixed · Venus"),
        ("Where", "2nd house", "succedent"),
    ]
    assert meaning.questions[1] == "Which detail of the card is Mars, and which Taurus?"


MARS = "/reference/keywords/?key=mars&language=en"


def test_own_keywords_replace_ours_for_one_teacher_in_one_language(play, console):
    def of_mars(session=play.session):
        return meaning_of(session, round_with("Mars w Byku"), Rules()).parts[0].keywords.words

    revision = play.game.session.revision
    for text in ("iron", "steel", "steel"):
        assert console.post(MARS, {"text": text}).status_code == 204
    assert of_mars() == "steel"
    assert "steel" in console.get("/reference/").text
    assert play.game.session.revision > revision
    assert of_mars(Play(User.objects.create_user("other")).session) == KEYWORDS["mars"]
    with translation.override("pl"):
        assert of_mars() == "działanie, odwaga, gniew, pożądanie"

    assert console.post(MARS, {"text": " "}).status_code == 204  # so the field stays blank
    assert of_mars() == KEYWORDS["mars"]


def test_keywords_need_a_teacher(client):
    assert client.get("/reference/keywords/").status_code == 302
    client.post(MARS, {"text": "iron"})
    assert Keywords.objects.count() == 0


def test_every_term_has_keywords_and_a_drawing_of_its_own():
    assert tuple(KEYWORDS) == TERMS
    drawings = {ElementTree.fromstring(glyphs.standalone(term))[0].get("d") for term in TERMS}
    assert len(drawings) == len(TERMS)


def test_the_command_answers_every_text_in_order_and_needs_no_data(tmp_path):
    done = run_command(tmp_path / "data", "clue", "--json", "Mars w ogrodzie", "♓ dwadasamsa ♍")
    refused, read = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, refused["error"]) == (1, "unknown-word")
    assert (read["kind"], read["host"], read["sub"]) == ("dwad", "pisces", "virgo")
    assert "ogrodzie" in done.stderr
    assert not (tmp_path / "data").exists()
