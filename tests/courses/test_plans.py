from datetime import timedelta
from itertools import combinations
from random import Random

import pytest
from django.conf import settings
from django.test import Client
from django.utils import translation
from django.utils.timezone import localdate

from games.astrology.clue import Clue
from games.astrology.sky import sky_note
from games.astrology.vocabulary import RULERS, SIGNS
from games.dixit.turns import narrating_order
from tests.courses.course import evening, finish_round, play_round, started, the_group
from workshop.courses.actions import plans
from workshop.courses.actions.groups import BASICS, create_group
from workshop.courses.pairing import new_teams
from workshop.courses.pasted import read_line
from workshop.courses.ready_plans import LEVELS, ready_clues, ready_title
from workshop.dixit.actions import rounds
from workshop.groups.plan import notes_for
from workshop.models import Session


@pytest.fixture
def workshop(teacher):
    return plans.prepare_next(create_group(teacher, "Toruń", "Ala\nBożena\nEryk\nIga"))


def save(console, workshop, **fields):
    return console.post(f"/groups/workshops/{workshop.pk}/", fields)


def write(console, workshop, query, text, *seen):
    address = f"/groups/workshops/{workshop.pk}/text/?{query}"
    return console.post(address, {"text": text, "seen": seen})


def texts(workshop):
    return [clue.clue_text for clue in workshop.clues.all()]


@pytest.mark.parametrize(
    ("line", "archetypes"),
    [
        ("Sun\t5°23' Leo", ["sun", "leo"]),
        ("2. Księżyc w Byku", ["moon", "taurus"]),
        ("5. dom w Lwie", ["house-5", "leo"]),
        ("- Mars 14 Leo 32", ["mars", "leo"]),
        ("1. A king without a crown", None),
    ],
)
def test_a_pasted_line_is_read(line, archetypes):
    structure = read_line(line)[1]
    assert (structure and structure["archetypes"]) == archetypes


@pytest.mark.parametrize("sign", SIGNS)
def test_a_ready_plan_fits_its_sign_and_level_in_every_language(sign):
    worded = set()
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            lists = [ready_clues(sign, level) for level in LEVELS]
            words = [ready_title(sign), *(each[0].question for each in lists)]
            assert all([*words, *(clue.comment for each in lists for clue in each)])
            worded |= set(words)
    assert len(worded) == 9
    beginners, advanced = ([Clue.from_data(clue.clue) for clue in each] for each in lists)
    assert len({*beginners, *advanced}) == 14
    assert all({sign, *RULERS[sign]} & set(clue.archetypes) for clue in beginners + advanced)
    assert not any(map(sky_note, beginners + advanced))
    assert all(c.kind == "placement" and set(c.archetypes) <= set(BASICS) for c in beginners)
    assert {clue.kind for clue in advanced} == {"placement", "aspect", "dwad"}


def test_every_button_keeps_what_was_typed(console, workshop):
    save(
        console, workshop, lines="Sun in Leo\n\nSłońce w Lwie\nMoon in Loe x\nMars in Leo", do="add"
    )
    first, typo, last = workshop.clues.all()
    assert typo.clue is None
    write(console, workshop, f"clue={typo.pk}&field=text", "Moon in Leo")
    write(console, workshop, f"clue={typo.pk}&field=comment", "mine")
    save(console, workshop, do=f"move {last.pk} 0")
    save(console, workshop, do=f"remove {first.pk}")
    assert texts(workshop) == ["Mars in Leo", "Moon in Leo"]
    assert workshop.clues.last().comment == "mine"


def test_a_clue_is_reworded_key_by_key_but_not_over_another_tabs_change(console, workshop):
    plans.add_lines(workshop, "Słońce w Lwie")
    field = f"clue={workshop.clues.get().pk}&field=text"
    assert write(console, workshop, field, "mars leo", "Sun in Leo").status_code == 204
    assert write(console, workshop, field, "mars virgo", "mars leo").status_code == 204
    older = write(console, workshop, field, "Moon in Leo", "Sun in Leo")
    assert (older.status_code, older.text, texts(workshop)) == (
        409,
        "Mars in Virgo",
        ["mars virgo"],
    )


def test_a_line_break_counts_as_one_character(console, workshop):
    plans.add_lines(workshop, "Sun in Leo")
    field = f"clue={workshop.clues.get().pk}&field=comment"
    assert write(console, workshop, field, "a\r\n" * 1999 + "ab").status_code == 204
    assert len(workshop.clues.get().comment) == 4000


@pytest.mark.parametrize(
    ("query", "text", "status"),
    [
        ("field=title", "x" * 121, 422),
        ("field=theme", "vulcan", 422),
        ("field=day", "", 422),
        ("field=prepared", "", 400),
        ("field=comment&clue=x", "Mine", 404),
    ],
)
def test_a_bad_field_changes_nothing(console, workshop, query, text, status):
    before = list(workshop.group.workshops.values())
    assert write(console, workshop, query, text).status_code == status
    assert list(workshop.group.workshops.values()) == before


def test_the_details_are_saved_until_the_workshop_begins(console, workshop):
    for field, text in {"title": "Sparks", "theme": "leo", "day": "2030-01-31"}.items():
        write(console, workshop, f"field={field}", text)
    workshop.refresh_from_db()
    assert (workshop.title, workshop.theme, str(workshop.day)) == ("Sparks", "leo", "2030-01-31")
    started(workshop)
    assert "has begun" in write(console, workshop, "field=title", "Embers").text


def test_a_plan_past_its_limit_is_refused_whole_and_shown_back(console, workshop):
    answer = save(console, workshop, lines="\n".join(f"idea {n}" for n in range(61)), do="add")
    assert (answer.status_code, texts(workshop)) == (422, [])
    assert "60 clues at most" in answer.text
    assert "idea 60" in answer.text


def test_a_plan_is_copied_only_from_ones_own(console, stranger, workshop, django_user_model):
    save(console, workshop, do="ready leo advanced")
    other = django_user_model.objects.get(username="stranger")
    theirs = plans.prepare_next(create_group(other, "Theirs"))
    assert save(stranger, theirs, do="copy", source=workshop.pk).status_code == 422
    copy = plans.prepare_next(workshop.group)
    save(console, copy, do="copy", source=workshop.pk)
    assert (len(texts(copy)), texts(copy), texts(theirs)) == (8, texts(workshop), [])


def test_the_next_workshop_takes_the_next_sign_and_keeps_the_rules(teacher, console, cards):
    last = evening(teacher, theme="pisces", target=12, decks=[cards[0].deck], language="fa")
    play_round(last, "Sun in Leo")
    address = console.post(f"/history/{last.code}/next-workshop/").url
    assert console.post(f"/history/{last.code}/next-workshop/").url == address
    workshop = the_group().workshops.last()
    assert (workshop.theme, workshop.day) == ("aries", localdate() + timedelta(weeks=1))
    play = started(workshop, guests="Olek")
    assert started(workshop).session == play.session
    session = Session.objects.get(pk=play.session.pk)
    assert session.rules == last.session.rules | {"theme": "aries"}
    assert (session.title, session.language) == ("Aries", "fa")
    assert session.decks.get() == cards[0].deck
    assert session.seats.last().name == "Ala"
    assert the_group().members.get(guest=True).people.count() == 1


@pytest.mark.parametrize("count", [6, 13, 18, 19, 40])
def test_pairs_change_and_everyone_narrates_as_often(count):
    chance, earlier, narrations = Random(count), [], dict.fromkeys(range(count), 0)
    for _ in range(9):
        teams = new_teams(range(count), 2, narrations, earlier, chance)
        pairs = [
            {frozenset(pair) for team in each for pair in combinations(team, 2)}
            for each in (teams, earlier[-1] if earlier else [])
        ]
        assert sorted(person for team in teams for person in team) == list(range(count))
        assert not pairs[0] & pairs[1]
        for person in narrating_order(teams)[: count // 3]:
            narrations[person] += 1
        assert max(narrations.values()) - min(narrations.values()) <= 1
        earlier.append(teams)


def test_the_plan_is_covered_by_a_tap_an_offer_or_the_narrators_own_words(console, workshop):
    plans.use_ready_plan(workshop, "leo", "beginners")
    first, _second, third, fourth, *_rest = workshop.clues.all()
    play = started(workshop)
    play.open()
    console.post(f"/console/{play.code}/round/1/planned/", {"planned": first.pk})
    assert notes_for(play.session, finish_round(play, 1)) == (first.question, first.comment)
    play_round(play, "Księżyc w Lwie")
    play_round(play, "Mars in Virgo")
    assert "2 of 6 covered" in console.get(f"/console/{play.code}/").text

    play.open()
    phones = {}
    for person in play.game.room.people.values():
        play.phone(person.name)
        phones[person] = Client()
        phones[person].cookies["phone"] = str(person.pk)
    narrator = phones.pop(play.table.narrated_by)
    other, address = phones.popitem()[1], f"/play/{play.code}/round/4/"
    offered = narrator.get(f"{address}clue-form/").text
    assert (offered.count('name="planned"'), "Moon in Leo" in offered) == (3, False)
    assert third.comment not in offered
    assert "Venus in Leo" not in other.get(f"{address}clue-form/").text
    assert other.post(f"{address}planned/", {"planned": third.pk}).status_code == 422
    narrator.post(f"{address}planned/", {"planned": fourth.pk})
    assert "3 of 6 covered" in console.get(f"/console/{play.code}/").text
    rounds.set_void(play.session, 4, True)
    assert "2 of 6 covered" in console.get(f"/console/{play.code}/").text


def test_the_room_gets_the_plans_question_and_only_the_teacher_its_comment(console, workshop):
    plans.add_lines(workshop, "Sun in Leo")
    workshop.clues.update(question="Who wears the crown", comment="Recall the fable")
    play = started(workshop)
    play_round(play, "Słońce w Lwie")
    console.post(f"/console/{play.code}/show/", {"view": "discuss"})

    def shown(page, query=""):
        text = console.get(f"/{page}/{play.code}/{query}").text
        return "Who wears the crown" in text, "Recall the fable" in text

    assert (shown("board"), shown("console")) == ((True, False), (True, True))
    assert not shown("play")[1]
    assert not shown("console", "?one_screen=1")[1]
