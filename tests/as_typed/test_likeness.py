"""What looks the same is the same, and what an earlier version kept apart still opens."""

import json

import pytest
from django.contrib.auth.models import User

from games.refusal import Refusal
from tests.as_typed.cases import of_kind, text_of
from tests.backups.test_backups import backup_of, restore_from
from tests.courses.course import forget, started
from tests.records.helpers import imported, minimal, record_of
from workshop.core.names import new_name
from workshop.core.roll import Roll, group_named
from workshop.core.words import Word, gathered
from workshop.courses.actions import plan_texts, plans
from workshop.courses.actions.groups import create_group, rename_group
from workshop.groups.members import describe
from workshop.models.courses import Group, Member
from workshop.records.game import Quote

ALIKE = [
    ("Ola ❤️", "Ola ❤"),
    ("♌︎", "♌️"),
    ("duma", "du\xadma"),
    ("duma", "\u200fduma\u200e"),
    ("duma", "du\u2060ma\u034f"),
    ("duma", "duma\u3164"),
    ("żal", "Z\u0307AL"),
    ("محمد", "مُحَمَّد"),
    ("عشق", "عشـــق"),
    ("موسی", "موسىٰ"),
    ("خانه", "خانهٔ"),
    ("خانه", "خانۀ"),
    ("علی‌رضا", "عليرضا"),
    ("تیم ۴", "تیم ٤"),
    ("O'Neil", "O’Neil"),
]
ONE_WORD = [
    ("دل‌تنگی", "دل تنگی"),
    *(("duma", word) for word in ("[duma]", "*duma*", "„duma”", "- duma", "● duma", "1. duma")),
]
APART = [("laska", "łaska"), ("sad", "sąd"), ("ارام", "آرام"), ("❤️", "💙"), ("?", "!"), ("7", "8")]
ALI, VOWELLED = "علی", "عَلی"
HIDDEN = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\x07\x7f\x9b"


@pytest.mark.parametrize(("file", "expected"), of_kind("words"))
def test_labelled_words(teacher, file, expected):
    lines = record_of(imported(teacher, json.loads(text_of(file))))["rounds"][0]["lines"]
    assert [word.times for word in gathered(Word(line["text"]) for line in lines)] == expected


@pytest.mark.parametrize(("file", "expected"), of_kind("forget"))
def test_a_name_is_forgotten_however_a_note_spells_it(console, teacher, file, expected):
    session = imported(teacher, record := json.loads(text_of(file)))
    forget(console, record["players"][0])
    left = json.dumps(record_of(session), ensure_ascii=False)
    assert [name for name in expected["gone"] if name in left] == []


@pytest.mark.parametrize("words", ALIKE + ONE_WORD, ids=ascii)
def test_one_word_in_a_cloud_and_in_a_handout(words):
    assert [word.times for word in gathered(map(Word, words))] == [2]
    assert [Quote.of_word(word).source for word in gathered(map(Word, words))] == ["×2"]


@pytest.mark.parametrize("words", [*APART, ("7 grzechów", "grzechów"), ("no one", "noone")])
def test_two_words(words):
    assert len(gathered(map(Word, words))) == 2


@pytest.mark.parametrize(("one", "other"), ALIKE, ids=ascii)
def test_one_name(teacher, one, other):
    with pytest.raises(Refusal, match="There is already"):
        new_name(other, [one])
    assert create_group(teacher, one, one) == create_group(teacher, other, other)
    assert Member.objects.count() == 1


@pytest.mark.parametrize("name", ["\ufe0f", "\u3164", "\u200c \u202e"], ids=ascii)
def test_a_name_must_show(name):
    with pytest.raises(Refusal, match="Type a name"):
        new_name(name, [])


def test_no_text_of_a_plan_keeps_controls_or_overrides(teacher):
    workshop = plans.prepare_next(create_group(teacher, "Toruń"))
    plans.add_lines(workshop, f"Król {HIDDEN}bez korony")
    clue, typed = workshop.clues.get(), f"a{HIDDEN}b"
    assert clue.clue_text == "Król bez korony"
    assert plan_texts.set_title(workshop, typed) == plan_texts.set_question(clue, typed) == "ab"
    assert plan_texts.set_comment(clue, f"{typed}\nمی‌روم") == "ab\nمی‌روم"
    assert plan_texts.set_note("assignment", workshop, typed) == "ab"


def test_no_text_of_a_record_keeps_them(teacher):
    def record(text, name):
        lines = [{"person": "Eryk", "text": text, "shown": True}]
        plain = minimal({"note": text, "clue": text, "lines": lines}, title=text, group=text)
        return json.loads(json.dumps(plain).replace('"Eryk"', json.dumps(name)))

    session = imported(teacher, record(f"a{HIDDEN}b", "Er\u202eyk"))
    assert session.title == session.rounds.get().note == "ab"
    kept, clean = record_of(session), record_of(imported(teacher, record("ab", "Eryk")))
    assert kept | {"started_at": None} == clean | {"started_at": None}


@pytest.fixture
def stored(teacher):
    """Two groups, each with two people, that only a vowel mark tells apart."""
    groups = [Group.objects.create(owner=teacher, name=name) for name in (ALI, VOWELLED)]
    for group in groups:
        for name in (ALI, VOWELLED, "Ala", "Ola"):
            group.members.create(name=name, listed=True)
    return groups


def test_stored_namesakes_are_each_found_and_edited(teacher, stored):
    for group in stored:
        assert group_named(teacher.pk, group.name) == group
        rename_group(group, group.name)
        for member in group.members.all():
            assert Roll(group.pk).find(member.name) == member
            describe(member, None, guest=True)
    assert Member.objects.filter(guest=True).count() == 8


def test_stored_namesakes_play_and_their_record_opens(teacher, stored):
    session = started(plans.prepare_next(stored[1])).session
    again = imported(teacher, record_of(session))
    assert again.workshop.group == stored[1]
    assert all(m.people.filter(name=m.name).count() == 2 for m in stored[1].members.all())
    assert len(set(record_of(session, pseudonyms=True)["players"])) == 4


def test_stored_namesakes_are_restored_apart_at_a_school(teacher, stored, settings, tmp_path):
    settings.HOSTED, settings.DATA_DIR = True, tmp_path
    colleague, backup = User.objects.create_user("colleague"), backup_of(teacher)
    for _ in range(2):
        restore_from(backup, colleague)
        assert Member.objects.filter(group__owner=colleague).count() == 8
