"""Every list that is sorted by name follows the Polish and Persian alphabets."""

import io

import openpyxl
import pytest
from django.urls import reverse

from tests.as_typed.cases import of_kind
from tests.courses.course import evening
from tests.decks.library import deck_of
from workshop.courses.actions import plans
from workshop.courses.actions.groups import create_group
from workshop.decks.views.shared import thumbs
from workshop.groups.state import group_names
from workshop.models import Card

ORDERS = [expected for _, expected in of_kind("order")] + [
    ["Anna Zych", "Annabel", "Bazyli", "Bąk", "Émile", "ewa", "Müller", "Mzyk", "Źrebak", "Żuk"],
    ["آرش", "احمد", "جواد", "چنگیز", "حسن", "زهرا", "ژاله", "كاوه", "کیان", "مُحسن", "مریم", "يلدا"],
    ["Grupa 2", "Grupa 10", "Oz", "Ósemka", "Ptak"],
]
orders = pytest.mark.parametrize("names", ORDERS, ids=range(len(ORDERS)))
POLISH = ["Czarek", "Ćwik", "Ludwik", "Łucja", "Szymon", "Śliwa", "Zofia"]


def in_order_on(page, names):
    assert page.status_code == 200
    return sorted(names, key=page.text.index) == names


@orders
def test_members_groups_and_cards(console, teacher, names):
    group = create_group(teacher, names[0], "\n".join(["Name", *reversed(names)]))
    assert [m.name for m, *_ in console.get(f"/groups/{group.pk}/").context["people"]] == names
    for name in reversed(names):
        create_group(teacher, name)
    assert group_names(teacher) == names
    cards = [Card(name=name, picture="a" * 64) for name in reversed(names)]
    assert [thumb.name for thumb in thumbs(cards)] == names


@pytest.mark.parametrize("page", ["group", "births", "edit-member", "roll-call"])
def test_a_groups_people(console, teacher, page):
    group = create_group(teacher, "G", "\n".join(["Ala", *reversed(POLISH)]))
    rows = {"edit-member": group.members.get(name="Ala"), "roll-call": plans.prepare_next(group)}
    assert in_order_on(console.get(reverse(page, args=[rows.get(page, group).pk])), POLISH)


def test_a_groups_spreadsheet(console, teacher):
    group = create_group(teacher, "G", "\n".join(reversed(POLISH)))
    book = openpyxl.load_workbook(
        io.BytesIO(console.get(reverse("group-export", args=[group.pk])).getvalue())
    )
    assert [row[0] for row in book.worksheets[0].values if row[0] in POLISH] == POLISH


@pytest.mark.parametrize("page", ["/groups/", "/groups/{}/settings/", "/atlas/", "/new/dixit/"])
def test_groups(console, teacher, page):
    groups = [create_group(teacher, name) for name in [*reversed(POLISH), "G"]]
    evening(teacher, group="G")
    assert in_order_on(console.get(page.format(groups[-1].pk)), POLISH)


@pytest.mark.parametrize("page", ["/decks/", "/new/dixit/", "/print/"])
def test_decks(console, teacher, page):
    for name in reversed(POLISH):
        deck_of(teacher, [1], name)
    assert in_order_on(console.get(page), POLISH)
