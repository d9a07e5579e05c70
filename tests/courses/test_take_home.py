"""What a workshop's handout, recaps and homework hold."""

import io
import re
from zipfile import ZipFile

import pytest
from django.test import Client
from django.utils import translation
from pypdf import PdfReader

from tests.charts.births import give_birth
from tests.charts.test_in_class import seated
from tests.charts.test_privacy import found_in
from tests.courses.course import GROUP, evening, play_round, started, the_group
from tests.dixit.play import FOUR
from tests.dixit.printing.pdfs import MM, words_of
from tests.records.test_letterhead import give_letterhead
from workshop.astrology.actions import set_checked, set_texts
from workshop.astrology.clues import words_of as clue_in_words
from workshop.astrology.meanings import reading_of
from workshop.astrology.texts import Texts, fingerprint_of, our_texts
from workshop.courses.actions import groups, plans
from workshop.courses.ready_plans import ready_assignment
from workshop.decks import pictures, starter_deck
from workshop.dixit.actions import running_order
from workshop.dixit.actions.notes import note_round
from workshop.groups.homework import clues_of, tasks_of
from workshop.models.courses import Workshop

COLOPHON = "An AI model wrote"
LETTER = {
    "introduction": "Dear all, and get well soon, Zenobia!",
    "closing_note": "Thanks to Bożenka for the *cake*.",
    "assignment": "Ask Eryk about #panic() and his lion.",
}


def pages(content):
    content = content if isinstance(content, bytes) else content.getvalue()
    return PdfReader(io.BytesIO(content)).pages


def texts(content):
    return [" ".join(words_of([page])) for page in pages(content)]


def text(content):
    return " ".join(texts(content))


def unzipped(response):
    archive = ZipFile(io.BytesIO(response.getvalue()))
    return {name: archive.read(name) for name in archive.namelist()}


def prepared(teacher, names=FOUR, language="en"):
    group = groups.create_group(teacher, GROUP, "\n".join(names))
    with translation.override(language):
        plans.use_ready_plan(plans.prepare_next(group), "leo", "beginners")
    plans.prepare_game(Workshop.objects.get(), {"box": 168}, [], language)
    return Workshop.objects.get()


@pytest.fixture
def play(teacher, cards):
    """The ready plan for Leo, in which the group found the Sun and missed Saturn."""
    give_letterhead(teacher)
    play = started(prepared(teacher))
    groups.add_members(the_group(), "Zenobia")
    Workshop.objects.update(**LETTER, next_date="2031-05-08")
    for name in ("Ala", "Iga", "Zenobia"):
        give_birth(name, agreed=name != "Iga")
    play_round(play, "Sun in Leo", 3, cards)
    play_round(play, "Saturn in Leo", 0, cards)
    return play


def homework(suffix="pdf"):
    return f"/groups/workshops/{Workshop.objects.earliest('pk').pk}/homework.{suffix}"


def test_the_handout_opens_and_closes_with_the_teachers_words(console, play):
    first, *_, last = read = texts(console.get(f"/export/{play.code}/pdf/"))
    whole = " ".join(read)
    in_order = [
        "Szkoła #Gwiazd",
        LETTER["introduction"],
        our_texts("en")["leo.light"],
        our_texts("en")["saturn.leo.reading"],
        LETTER["closing_note"],
        LETTER["assignment"],
        "We meet again: 8 May 2031",
        "Appendix",
    ]
    assert sorted(in_order, key=whole.index) == in_order
    assert (COLOPHON in first, COLOPHON in last, whole.count(COLOPHON)) == (False, True, 1)


def test_a_handout_with_pseudonyms_names_nobody_through_them(console, play):
    read = text(console.get(f"/export/{play.code}/pdf/?pseudonyms=1"))
    assert "Player 1" in read
    assert re.findall(r"Zenobia|Bożen|Eryk|Iga\b|Ala\b", read) == []


def test_the_homework_has_the_assignment_new_clues_with_cards_and_then_the_readings(console, play):
    content = console.get(homework()).getvalue()
    cover, *rest = texts(content)
    for words in ("Szkoła #Gwiazd", LETTER["assignment"], "8 May 2031"):
        assert words in cover
    clues = clues_of(Workshop.objects.get())
    assert len(clues) == 4
    assert {"saturn", "leo"} <= {term for clue in clues[:2] for term in clue.archetypes}
    for clue, page, asked in zip(clues, pages(content)[1:], rest, strict=False):
        reading = str(reading_of(clue, Texts()).reading)
        assert clue_in_words(clue) in asked
        assert (len(page.images), "which detail" in asked, reading in asked) == (4, True, False)
        assert reading in " ".join(rest[4:])
    assert not re.search("Sun in Leo|Saturn in Leo|Ala|In your own chart", text(content))
    assert {round(page.mediabox.width / MM) for page in pages(content)} == {105}


def test_it_stays_the_same_and_the_worksheets_address_gives_the_latest(teacher, console, play):
    before = texts(console.get(homework()))
    plans.prepare_next(the_group())
    assert texts(console.get(f"/groups/{the_group().pk}/worksheet.pdf")) == before
    play_round(evening(teacher), "Moon in Virgo", 0)
    assert texts(console.get(homework())) == before


def test_its_cards_are_the_workshops_own_if_there_are_enough_sound_ones(teacher, play, cards):
    def drawn():
        faces = [card for task in tasks_of(Workshop.objects.get()) for card in task.cards]
        assert len(set(faces)) == 16
        return {face.name.partition("-")[0] for face in faces}

    play.session.decks.add(cards[0].deck)
    assert not any(map(pictures.is_hash, drawn()))
    play.session.decks.add(starter_deck.ensure(teacher))
    pictures.forget(lost := min(drawn()))
    assert pictures.is_hash(lost)
    assert all(map(pictures.is_sound, drawn()))


def test_a_group_that_has_no_new_clue_left_still_gets_its_assignment(console, play):
    groups.set_known(the_group(), ["sun", "leo"])
    (only,) = texts(console.get(homework()))
    assert (LETTER["assignment"] in only, "New clues" in only) == (True, False)


def test_only_a_person_who_came_and_agreed_has_their_placements_in_it(console, play):
    files = unzipped(console.get(homework("zip")))
    assert list(files) == ["01 Ala.pdf", "02 Everybody else.pdf"]
    own, common = map(text, files.values())
    placement = our_texts("en")["ascendant.leo.reading"]
    assert ("Ascendant in Leo" in own, placement in own, placement in common) == (True, True, False)
    assert found_in(own) == set()


def test_a_phone_gets_its_own_at_the_closing(play):
    address, phones = f"/play/{play.code}/homework.pdf", [seated(play, n) for n in ("Ala", "Iga")]
    assert phones[0].get(address).status_code == 404
    running_order.go_to(play.session, "closing", 0)
    pages_shown = [phone.get(f"/play/{play.code}/").text for phone in (phones[0], Client())]
    assert [address in page for page in pages_shown] == [True, False]
    assert ["In your own chart" in text(phone.get(address)) for phone in phones] == [True, False]
    assert Client().get(address).status_code == 404


def tick_the_rest(console, address):
    rest = re.search(r'name="texts"\s+value="([^"]* )">', console.get(address).text)[1]
    answer = console.post("/reference/tick/", {"texts": rest, "checked": "1", "next": address})
    assert answer["Location"] == address


def test_the_colophon_names_the_model_only_while_a_text_in_the_file_is_unchecked(
    teacher, console, play
):
    Workshop.objects.update(assignment=ready_assignment("leo"))
    phone = seated(play, "Ala")

    def naming_the_model():
        files = {
            "handout": text(console.get(f"/export/{play.code}/pdf/")),
            "recap": text(phone.get(f"/play/{play.code}/recap.pdf")),
            "recap's page": phone.get(f"/play/{play.code}/recap/").text,
            "homework": text(console.get(homework())),
            "own homework": text(unzipped(console.get(homework("zip")))["01 Ala.pdf"]),
        }
        return {name for name, words in files.items() if COLOPHON in words}

    assert len(naming_the_model()) == 5
    tick_the_rest(console, f"/history/{play.code}/texts/")
    assert naming_the_model() == set()

    ours = our_texts("en")
    for words, files in [
        (ready_assignment("leo"), {"handout", "homework", "own homework"}),
        (ours["ascendant.leo.reading"], {"recap", "recap's page", "own homework"}),
    ]:
        set_checked(teacher, [fingerprint_of(words)], False)
        assert naming_the_model() == files
        set_checked(teacher, [fingerprint_of(words)], True)

    set_checked(teacher, [fingerprint_of(ours["leo.myth"])], False)
    assert naming_the_model() == {"handout"}
    set_texts(teacher, {"en": {"leo.myth": "Our own lion."}})
    assert naming_the_model() == set()


def test_a_plans_texts_can_be_checked_the_night_before_in_its_language(teacher, console):
    workshop = prepared(teacher, language="pl")
    assert "Zadanie domowe" in texts(console.get(homework()))[0]
    tick_the_rest(console, f"/groups/workshops/{workshop.pk}/texts/")
    play = started(workshop)
    for planned in workshop.clues.all():
        play_round(play, planned.clue_text)
    assert "model AI" not in text(console.get(f"/export/{play.code}/pdf/"))
    play_round(play, "Mars in Taurus")
    assert "model AI" in text(console.get(f"/export/{play.code}/pdf/"))


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "pl", "fa"])
def test_an_ordinary_evenings_recap_is_one_page_for_each_of_18(teacher, console, cards, language):
    give_letterhead(teacher)
    workshop = prepared(teacher, [f"Osoba{letter}" for letter in "ABCDEFGHIJKLMNOPQR"], language)
    give_birth("OsobaA")
    play = started(workshop)
    for planned in workshop.clues.all():
        play_round(play, planned.clue_text, 3, cards)
    note_round(play.session, 2, "The group saw that the light falls on one person only.")
    read = texts(console.get(f"/history/{play.code}/recaps.pdf"))
    assert len(read) == 18
    assert all("gwiazdy.example" in page for page in read)
    to_send = unzipped(console.get(f"/history/{play.code}/recaps.zip")).values()
    assert [len(pages(each)) for each in to_send] == [1] * 18


def test_the_longest_texts_run_on_over_pages_and_none_is_lost(teacher, console, play):
    long = "\n".join(f"w{number}" for number in range(650))
    Workshop.objects.update(introduction=long, closing_note=long, assignment=long)
    set_texts(teacher, {"en": {"sun.leo.reading": long, "saturn.leo.reading": long}})
    files = {
        5: console.get(f"/export/{play.code}/pdf/"),
        1: console.get(homework()),
        2: seated(play, "Iga").get(f"/play/{play.code}/recap.pdf"),
        2 * 4 + 1: console.get(f"/history/{play.code}/recaps.pdf"),
    }
    for times, response in files.items():
        content = response.getvalue()
        assert text(content).split().count("w649") == times
        assert max(page.mediabox.height for page in pages(content)) / MM < 5000
