"""Whatever pages are opened along the way, the same actions store the same state."""

import json
from contextlib import suppress
from random import Random

import pytest
from django.db.models import Count, F

from games.refusal import Refusal
from tests.courses.course import evening
from tests.database import Checkpoint
from tests.records.helpers import exported
from workshop.core.actions import seating, sessions
from workshop.core.names import likeness
from workshop.courses.actions import forgetting, groups, plans, playing
from workshop.groups import members
from workshop.models import Person, Seat, Session
from workshop.models.courses import EarlierName, Group, Member, PlannedClue, Workshop
from workshop.records.importing import import_record
from workshop.records.reading import read_record

NAMES = ["Ala", "ala", "Alicja", "Bożena", "Bozena", "Eryk", "Iga", "علی", "علي", "Olek", "Jan"]
GROUPS = ["Toruń", "toruń", "Torun", "Gdańsk", ""]
STEPS = 60


class Teacher:
    """Each public method is something that a teacher does, and that may be refused."""

    def __init__(self, user, seed):
        self.user, self.chance = user, Random(seed)

    def _any(self, model, **filters):
        if rows := list(model.objects.filter(**filters).order_by("pk")):
            return self.chance.choice(rows)
        raise Refusal("There is none yet.")

    def _name(self):
        return self.chance.choice(NAMES)

    def _group(self):
        return self.chance.choice(GROUPS)

    def set_up(self):
        evening(self.user, self.chance.sample(NAMES, 3), group=self._group())

    def import_(self):
        record = json.loads(exported(self._any(Session), "json")) | {"group": self._group()}
        import_record(self.user, read_record(json.dumps(record).encode()))

    def change_group(self):
        sessions.describe(self._any(Session), "Lew", self._group(), "en")

    def delete_session(self):
        sessions.delete(self._any(Session))

    def add_latecomer(self):
        seating.add_person(self._any(Session), self._name())

    def remove_person(self):
        person = self._any(Person)
        seating.remove_person(person.seat.session, person.pk)

    def rename_on_console(self):
        person, who = self._any(Person), self.chance.choice(["correction", "somebody-else"])
        members.rename_on_console(person.seat.session, person.pk, self._name(), who)

    def rename_member(self):
        members.describe(self._any(Member), self._name())

    def merge(self):
        member = self._any(Member)
        if (other := self._any(Member, group=member.group)) != member:
            members.merge(member, other)

    def split(self):
        person = self._any(Person, member__isnull=False)
        members.split(person.member, [person.seat.session.code], self._name())

    def forget(self):
        forgetting.forget(self._any(Member), [], [])

    def paste_list(self):
        groups.create_group(self.user, self._group(), "\n".join(self.chance.sample(NAMES, 2)))

    def merge_groups(self):
        if (group := self._any(Group)) != (other := self._any(Group)):
            groups.merge_groups(group, other)

    def hold_workshop(self):
        workshop = plans.prepare_next(self._any(Group))
        plans.add_lines(workshop, "Sun in Leo")
        playing.start(workshop, workshop.group.members.all()[:4], self._name())


ACTIONS = [name for name in vars(Teacher) if not name.startswith("_")] + ["set_up"] * 2


def pages():
    yield from ("/", "/groups/", "/sessions/", "/atlas/")
    for pk in Group.objects.values_list("pk", flat=True):
        yield from (f"/groups/{pk}/{page}" for page in ("", "settings/", "export.xlsx"))
    for pk in Member.objects.filter(forgotten=False).values_list("pk", flat=True):
        yield from (f"/groups/people/{pk}/{page}" for page in ("", "edit/", "forget/"))
    for pk in Workshop.objects.values_list("pk", flat=True):
        yield from (f"/groups/workshops/{pk}/{page}" for page in ("", "start/"))
    for code in Session.objects.values_list("code", flat=True):
        yield from (f"/{page}/{code}/" for page in ("console", "history"))


def stored():
    """Every row, without ids, codes and times, which differ from run to run."""
    columns = {
        Group: ["name", "known"],
        Member: ["group__name", "name", "guest", "listed", "forgotten"],
        EarlierName: ["member__name", "name"],
        Workshop: ["group__name", "day", "theme", "prepared"],
        PlannedClue: ["workshop__group__name", "workshop__day", "clue_text"],
        Session: ["title", "workshop__group__name", "workshop__day", "revision"],
        Seat: ["name"],
        Person: ["name", "member__group__name", "member__name"],
    }
    return [
        list(model.objects.order_by("pk").values_list(*names)) for model, names in columns.items()
    ]


def assert_consistent():
    people = Person.objects.order_by()
    in_a_group = people.exclude(seat__session__workshop=None)
    assert set(in_a_group) == set(people.filter(member__group=F("seat__session__workshop__group")))
    assert not people.filter(seat__session__workshop=None).exclude(member=None).exists()
    assert not in_a_group.values("member", "seat__session").annotate(n=Count("pk")).filter(n__gt=1)
    assert not Workshop.objects.filter(prepared=False, sessions=None).exists()
    for names in (
        Group.objects.values_list("owner", "name"),
        Member.objects.values_list("group", "name"),
    ):
        assert len({(within, likeness(name)) for within, name in names}) == len(names)


def run(user, seed, after_each):
    teacher = Teacher(user, seed)
    playing.CHANCE.seed(seed)
    for _ in range(STEPS):
        with suppress(Refusal):
            getattr(teacher, teacher.chance.choice(ACTIONS))()
        after_each()
    return stored()


@pytest.mark.parametrize("seed", range(4))
def test_what_is_stored_does_not_depend_on_the_pages_opened(teacher, console, seed):
    empty, browsing = Checkpoint(), Random(seed)

    def browse():
        for page in browsing.sample(list(pages()), 2):
            assert console.get(page).status_code in (200, 302), page

    unvisited = run(teacher, seed, assert_consistent)
    empty.go_back()
    assert run(teacher, seed, browse) == unvisited
    assert len(unvisited[1]) > 3
