"""What the app writes it can read, and nothing takes it past a limit."""

import io
from datetime import date
from itertools import combinations, product

import pytest
from django.contrib.auth.models import User
from django.urls import reverse
from django.utils.timezone import localdate

from games.astrology.clue import Clue
from games.astrology.vocabulary import HOUSES, PLANETS, SIGNS
from games.refusal import Refusal
from tests.backups.test_backups import backup_of, restore_from
from tests.records.helpers import imported, minimal
from workshop import limits
from workshop.astrology import actions, school_file
from workshop.astrology.keys import CLUE_FIELDS, subject_of
from workshop.courses.actions import plan_texts, plans
from workshop.courses.actions.groups import create_group
from workshop.models import Keywords, Session
from workshop.models.courses import Member, Workshop


@pytest.mark.slow
def test_an_export_of_20_000_texts_is_read_back(teacher):
    clues = map(Clue, combinations(PLANETS + SIGNS + HOUSES, 3))
    subjects = [subject_of(clue) for clue in clues] + [
        subject_of(Clue((body, sign, house), retrograde=(body,)))
        for body, sign, house in product(PLANETS, SIGNS, HOUSES)
    ]
    keys = [f"{subject}.{field}" for subject in subjects for field in CLUE_FIELDS][:20_000]
    texts = {"fa": dict.fromkeys(keys, "شیر " * 100 + "!")}
    Keywords.objects.bulk_create(
        Keywords(owner=teacher, language="fa", term=key, text=texts["fa"][key]) for key in keys
    )
    assert len(keys) == 20_000
    assert school_file.read(io.BytesIO(school_file.write(teacher))).texts == texts


@pytest.mark.parametrize(("limit", "most"), [("MOST_TEXTS", 2), ("MOST_CHARACTERS", 8)])
def test_no_more_texts_are_stored_than_a_file_can_hold(teacher, monkeypatch, limit, most):
    monkeypatch.setattr(school_file, limit, most)
    actions.set_texts(teacher, {"en": {"mars": "iron", "sun": "gold"}})
    with pytest.raises(Refusal, match="no room"):
        actions.set_texts(teacher, {"en": {"saturn": "lead"}})
    assert Keywords.objects.count() == 2


@pytest.mark.parametrize("day", ["9999-12-31", "0027-03-09"])
@pytest.mark.parametrize("save", [plan_texts.set_day, plan_texts.set_next_date])
def test_a_slip_in_the_year_is_refused(teacher, save, day):
    with pytest.raises(Refusal, match="year"):
        save(plans.prepare_next(create_group(teacher, "G")), day)


@pytest.mark.parametrize("language", ["pl", "fa"])
@pytest.mark.parametrize("day", [date.max, date.min])
def test_a_workshop_stored_with_such_a_year_opens(console, teacher, day, language):
    workshop = plans.prepare_next(group := create_group(teacher, "G", "Ala\nOla\nEla"))
    Workshop.objects.update(day=day, next_date=day)
    console.cookies["django_language"] = language
    pages = [reverse(name, args=[workshop.pk]) for name in ("plan", "print-plan", "roll-call")]
    pages += [reverse(name, args=[group.pk]) for name in ("group", "group-export")]
    pages += ["/", "/groups/", f"/atlas/?since={day}&until={day}"]
    assert {console.get(page).status_code for page in pages} == {200}
    assert plans.prepare_next(group).day == localdate()


def test_an_import_cannot_take_a_group_past_its_limit(teacher, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 6)
    create_group(teacher, "G", "Jan\nOla")
    with pytest.raises(Refusal, match="room for 6"):
        imported(teacher, minimal(group="G"))
    assert (Member.objects.count(), Session.objects.count()) == (2, 0)


def test_nor_can_a_restore_at_a_school(teacher, monkeypatch, settings, tmp_path):
    settings.HOSTED, settings.DATA_DIR = True, tmp_path
    create_group(teacher, "G", "Jan\nOla\nIga")
    backup, colleague = backup_of(teacher), User.objects.create_user("colleague")
    monkeypatch.setattr(limits, "MEMBERS", 2)
    group = create_group(colleague, "G", "Ala")
    with pytest.raises(Refusal, match="room for 2"):
        restore_from(backup, colleague)
    group.delete()
    restore_from(backup, colleague)  # a group that is too large already comes whole
    assert Member.objects.filter(group__owner=colleague).count() == 3


def test_a_larger_file_of_texts_is_refused():
    with pytest.raises(Refusal, match="100 MB at most"):
        school_file.read(io.BytesIO(b" " * (100 * 2**20 + 1)))
