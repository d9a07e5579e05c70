"""Rewriting the reference, sharing it as a file, and who reads whose words."""

import json

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.astrology.parser import parse
from games.astrology.vocabulary import TERMS
from games.astrology.wording import glyph_ids
from tests.dixit.play import Play
from workshop import limits
from workshop.astrology import school_file
from workshop.astrology.actions import set_texts
from workshop.astrology.meanings import meaning
from workshop.astrology.texts import Texts, our_texts
from workshop.models import Keywords

pytestmark = pytest.mark.django_db

KEY = "saturn.leo.reading"
REWRITE = f"/reference/rewrite/?key={KEY}&language=en"


def signed_in(user):
    client = Client(headers={"Accept-Language": "en"})
    client.force_login(user)
    return client


def load(client, content):
    file = SimpleUploadedFile("texts.json", content)
    return client.post("/reference/import/", {"file": file}, follow=True).text


def file_of(texts):
    return json.dumps({"format": school_file.FORMAT, "texts": texts}).encode()


def test_a_rewritten_text_stays_text_and_reaches_the_readings_made_from_it(teacher):
    signed_in(teacher).post(REWRITE, {"text": " <b>A cold</b>\r\ncrown.\x00 "})
    page = signed_in(teacher).get("/reference/leo/").text
    assert "&lt;b&gt;A cold&lt;/b&gt;\ncrown.</bdi>" in page
    composed = Texts(teacher.pk, "en")["saturn.leo.house-5.reading"].words
    assert composed.startswith("<b>A cold</b>\ncrown. In the 5th house, this theme")
    assert not Texts(teacher.pk, "pl")[KEY].own


@pytest.mark.parametrize(
    ("typed", "field", "subjects"),
    [
        ("Mars trine Saturn", "reading", "mars.saturn trine"),
        ("Mars square Saturn", "question", "mars.saturn"),
        ("Mars conjunct Saturn", "reading", "conjunction"),
        ("Chiron in Aries", "reading", "chiron aries"),
        ("Chiron in Aries", "question", "chiron aries"),
        ("Chiron in the 5th", "reading", "chiron house-5"),
        ("Venus square Lilith", "reading", "venus lilith square"),
        ("Sun in Taurus in the 3rd", "reading", "sun.taurus house-3"),
        ("Sun in Taurus in the 3rd", "question", "sun.taurus"),
        ("Venus conjunct Neptune in the 8th", "reading", "venus.neptune conjunction house-8"),
        ("Virgo dwad of Pisces", "reading", "pisces"),
        ("Virgo dwad of Pisces", "undertone", "virgo"),
        ("Virgo dwad of Pisces", "question", "pisces virgo"),
        ("Mars in the Virgo dwad of Leo", "reading", "mars.leo"),
        ("Mars in the Virgo dwad of Leo", "undertone", "virgo"),
        ("Mars in Leo decan 2", "reading", "mars.leo"),
        ("Mars square Saturn in the 4th", "reading", "mars.saturn mars.saturn.hard square house-4"),
        ("Sun Moon Mars", "reading", "sun.moon mars"),
        ("Chiron in Leo in the 5th", "reading", "chiron leo house-5"),
        ("Mars sextile Saturn", "reading", "mars.saturn.soft"),
        ("Mars in Leo", "plain", "mars.leo"),
        ("Mars in Taurus in the 2nd", "reading", "mars.taurus house-2"),
        ("Mars conjunct Chiron in Leo", "reading", "mars.leo chiron conjunction"),
        ("Sun conjunct Lilith in the 4th", "reading", "sun.house-4 lilith house-4"),
        ("Mars and Chiron in Leo", "reading", "mars.leo chiron"),
        ("Chiron trine Sun in Leo", "reading", "sun chiron trine leo"),
        ("Mars R square Pluto", "reading", "mars.pluto square retrograde"),
        ("Mars conjunct Chiron in Leo", "question", "mars.leo"),
        ("Leo on the 5th", "reading", "leo house-5"),
        ("Mars R in Leo", "reading", "mars.leo retrograde"),
    ],
)
def test_a_teachers_text_for_a_part_shows_even_where_the_whole_is_written(
    teacher, typed, field, subjects
):
    clue = parse(typed).clue
    for subject in subjects.split():
        Keywords.objects.all().delete()
        load(signed_in(teacher), file_of({"en": {f"{subject}.{field}": "My own words."}}))
        found = meaning(clue, Texts(teacher.pk, "en", about=clue))
        shown = getattr(found, field.replace("undertone", "reading"))
        assert shown.words.count("My own words.") == 1, subject


def test_the_reference_shows_every_term_and_what_is_written_for_it(teacher):
    client, ours = signed_in(teacher), our_texts("en")
    assert all(client.get(f"/reference/{term}/").status_code == 200 for term in TERMS)
    assert ours["mars.saturn.soft.reading"] in client.get("/reference/saturn/").text
    assert ours["venus.lilith.hard.reading"] in client.get("/reference/lilith/").text
    assert ours["chiron.leo.reading"] in client.get("/reference/leo/").text
    assert "With Leo, there is also a wish" in client.get("/reference/leo/").text
    assert "/reference/full-moon/" in client.get("/reference/").text


def test_the_reference_asks_a_question_once_where_many_pairs_share_it(client, teacher):
    shared = our_texts("en")["chiron.question"]
    assert client.get("/reference/chiron/").text.count(shared) == 1
    set_texts(teacher, {"en": {"chiron.house-5.question": "Mine?", "chiron.leo.question": "Mine?"}})
    assert signed_in(teacher).get("/reference/chiron/").text.count("Mine?</bdi>") == 2


def test_a_blank_text_brings_the_original_back(teacher):
    set_texts(teacher, {"en": {KEY: "Mine"}})
    assert "crown of lead" in signed_in(teacher).post(REWRITE, {"text": " "}).text
    assert not Keywords.objects.exists()


def test_a_text_may_be_as_long_as_a_note_and_a_longer_one_is_refused(teacher):
    client, longest = signed_in(teacher), "ż" * limits.NOTE
    client.post(REWRITE, {"text": longest})
    refused = client.post(REWRITE, {"text": longest + "!"}).text
    assert "The limit is 4000 characters" in refused
    assert Keywords.objects.get().text == longest


def test_an_older_tab_does_not_overwrite_a_newer_text_but_a_retry_goes_through(teacher):
    client = signed_in(teacher)
    client.post(REWRITE, {"text": "A cold  crown.", "seen": "Ours"})
    older = client.post(REWRITE, {"text": "A warm crown.", "seen": "Ours"})
    assert (older.status_code, older.text) == (409, "A cold crown.")
    client.post(REWRITE, {"text": "A cold crown!", "seen": ["Ours", "A cold  crown."]})
    assert Keywords.objects.get().text == "A cold crown!"


@pytest.mark.parametrize("query", ["key=saturn.colour&language=en", "key=saturn&language=de", ""])
def test_only_the_references_texts_can_be_rewritten(teacher, query):
    response = signed_in(teacher).post(f"/reference/rewrite/?{query}", {"text": "x"})
    assert (response.status_code, Keywords.objects.count()) == (404, 0)


def test_participants_read_their_teachers_words_and_visitors_read_ours(client, teacher):
    code = Play(teacher).code
    set_texts(teacher, {"en": {KEY: "A cold crown.", "leo": "golden"}})
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    page = client.get(f"/reference/of/{code}/leo/").text
    assert "A cold crown." in page
    assert "no astrologer has reviewed" in page
    assert "/reference/rewrite/" not in page
    assert "golden" in client.get(f"/reference/of/{code}/").text
    assert "A cold crown." not in client.get("/reference/leo/").text
    assert client.get("/reference/vulcan/").status_code == 404


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_schools_file_carries_every_language_to_another_teacher(teacher, encoding):
    set_texts(teacher, {"pl": {KEY: "Zimna\nkorona"}, "fa": {"mars": "آهن"}})
    content = signed_in(teacher).get("/reference/export/").getvalue().decode().encode(encoding)
    other = User.objects.create_user("other")
    set_texts(other, {"pl": {KEY: "Stara", "venus.myth": "Zostaje"}})
    assert "Texts loaded: 2." in load(signed_in(other), content)
    assert Texts(other.pk, "pl").own == {KEY: "Zimna\nkorona", "venus.myth": "Zostaje"}
    assert Texts(other.pk, "fa").own == {"mars": "آهن"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{\n"format": ', "damaged at line 2"),
        ('{"format": "żółć"}'.encode("cp1250"), "not saved as UTF-8"),
        (b'{"format": 1, "game": "zodiac"}', "not a file of texts"),
        (b"[" * 100_000, "not a file of texts"),
        (file_of({"en": {"mars": "iron"}, "de": {}}), "“de”"),
        (file_of({"en": {"mars": "iron", "marz.myth": "x"}}), "“marz.myth”"),
        (file_of({"en": {"mars": "iron", "venus": 5}}), "“venus”"),
        (file_of({"en": {"mars": "iron"}, "pl": {"mars": "x" * 4001}}), "too long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "file",
)
def test_a_faulty_file_is_refused_with_its_cause_and_changes_nothing(teacher, content, cause):
    assert cause in load(signed_in(teacher), content)
    assert not Keywords.objects.exists()


@pytest.mark.parametrize(
    "typed",
    [
        "Mars in Taurus",
        "Moon Sun",
        "Leo 5th house",
        "Chiron in Aries",
        "Venus square retrograde Mars in Leo",
        "Saturn Moon Sun",
        "Saturn in Pisces in the 5th house",
        "Mars in the Virgo dwad of Leo",
        "Mars in the Leo dwad of Leo",
        "Chiron square Mars in Leo",
        "transiting Saturn trine Sun and Moon",
        "Full Moon in the second decan of Leo",
    ],
)
def test_a_clues_meaning_reads_only_its_own_texts_in_one_query(teacher, typed):
    clue = parse(typed).clue
    terms = set(glyph_ids(clue))
    mine = {key: f"My {key}" for key in our_texts("en") if terms.intersection(key.split("."))}
    set_texts(teacher, {"en": mine})
    with CaptureQueriesContext(connection) as queries:
        meant = meaning(clue, Texts(teacher.pk, "en", about=clue))
    (query,) = queries
    assert '"term" IN' in query["sql"]
    assert meant == meaning(clue, Texts(teacher.pk, "en"))


def test_texts_beyond_the_clue_take_one_more_query(teacher, django_assert_num_queries):
    set_texts(teacher, {"en": {KEY: "Mine"}})
    texts = Texts(teacher.pk, "en", about=parse("Mars in Taurus").clue)
    with django_assert_num_queries(2):
        assert [key for key in our_texts("en") if texts[key].own] == [KEY]
