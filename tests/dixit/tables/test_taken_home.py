"""A class at several tables has its homework, and travels in its group's file."""

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from tests.courses.test_handing_on import group_of, hand, sizes
from tests.dixit.tables.classes import THIRTY, Class
from tests.dixit.tables.test_one_class import play_two_clues, started, summary
from tests.records.test_exports import pdf_text
from workshop.courses.actions import groups, plans
from workshop.dixit.actions import running_order
from workshop.models.courses import Member


@pytest.mark.slow
def test_a_class_goes_to_a_substitute_and_back_with_one_more(teacher):
    substitute = User.objects.create_user("substitute")
    groups.create_group(teacher, "Toruń", "\n".join(THIRTY[:12]))
    play_two_clues(Class.seated(teacher, group="Toruń"))
    hand(teacher, substitute)
    assert summary(substitute) == summary(teacher)
    play_two_clues(Class.seated(substitute, THIRTY[11::-1], group="Toruń"))
    for _ in range(2):
        hand(substitute, teacher)
        assert summary(teacher) == summary(substitute)
    assert sizes(teacher) == sizes(substitute)
    assert group_of(teacher).workshops.count() == 2
    assert Member.objects.filter(group__owner=teacher).count() == 12


@pytest.mark.parametrize("group", ["", "Toruń"])
def test_the_texts_to_check_are_those_of_all_tables(teacher, console, group):
    play_two_clues(class_ := Class.seated(teacher, group=group))
    assert "Moon in Cancer" in console.get(reverse("session-texts", args=[class_.code])).text


@pytest.mark.slow
def test_a_phone_at_a_table_takes_the_homework_at_the_closing(teacher, console):
    group = groups.create_group(teacher, "Toruń", "\n".join(THIRTY))
    plans.use_ready_plan(workshop := plans.prepare_next(group), "leo", "beginners")
    came = list(group.members.values_list("pk", flat=True))
    start = reverse("roll-call", args=[workshop.pk])
    class_ = started(console.post(start, {"came": came, "tables": 4}))
    running_order.go_to(class_.session, workshop.steps.get(kind="closing").key, 99)
    table, phone = class_.tables[1], Client()
    person = table.game.room.everyone_present[0]
    table.phone(person.name)
    phone.cookies["phone"] = str(person.pk)
    address = reverse("own-homework", args=[table.code])
    assert address in phone.get(f"/play/{table.code}/").text
    assert "Homework" in pdf_text(phone.get(address).getvalue())
