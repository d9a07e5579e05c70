"""Putting sessions into their groups.

A session names its group in plain text, and a game knows nothing of courses. So whatever was
typed, imported, restored or joined since the last time is filed when the groups are opened.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.timezone import localdate

from workshop import limits
from workshop.core.names import likeness
from workshop.core.sample import SAMPLE
from workshop.core.write_lock import write_lock
from workshop.models import Person, Session
from workshop.models.courses import Attendance, Group, Member, Workshop


@contextmanager
def changing_groups(owner_id: int) -> Iterator[None]:
    """One action's transaction. A teacher's actions take turns, so a double tap sees the first."""
    with write_lock(), transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=owner_id)
        yield


def file_sessions(owner_id: int) -> None:
    workshops = Workshop.objects.filter(group__owner=owner_id)
    moved = workshops.exclude(session=None).exclude(session__group=F("group__name"))
    deleted = workshops.filter(session=None, prepared=False)
    named = Session.objects.filter(owner=owner_id, practice=False).exclude(group="").exclude(SAMPLE)
    new = named.filter(workshop=None).order_by("created_at", "pk")
    newcomers = Person.objects.filter(seat__session__in=named, attendance=None, computer=False)
    if not any(rows.exists() for rows in (moved, deleted, new, newcomers)):
        return
    with changing_groups(owner_id):
        _spell_as_their_groups(owner_id, named)
        Attendance.objects.filter(person__seat__session__workshop__in=moved).delete()
        moved.update(session=None)
        deleted.delete()
        for session in new:
            group, _ = Group.objects.get_or_create(owner_id=owner_id, name=session.group)
            Workshop.objects.create(group=group, session=session, day=localdate(session.created_at))
        names = set(newcomers.values_list("seat__session__group", flat=True))
        for group in Group.objects.filter(owner=owner_id, name__in=names):
            _enrol(group, newcomers.filter(seat__session__group=group.name))


def group_named(owner_id: int, name: str) -> Group | None:
    """Capitals do not matter, unless two groups differ in nothing else."""
    groups = Group.objects.filter(owner=owner_id)
    alike = [group for group in groups if likeness(group.name) == likeness(name)]
    return min(alike, key=lambda group: group.name != name, default=None)


def _spell_as_their_groups(owner_id: int, sessions: QuerySet[Session]) -> None:
    """A group finds its sessions by its exact name. A new group takes the earliest spelling."""
    strays = sessions.exclude(group__in=Group.objects.filter(owner=owner_id).values("name"))
    for name in dict.fromkeys(strays.order_by("created_at", "pk").values_list("group", flat=True)):
        if group := group_named(owner_id, name):
            sessions.filter(group=name).update(group=group.name)
        else:
            Group.objects.create(owner_id=owner_id, name=name)


def _enrol(group: Group, newcomers: QuerySet[Person]) -> None:
    """People of one name are one member. So is a name that was merged into another."""
    members = {likeness(member.name): member.pk for member in group.members.all()}
    aliases, seated = {}, defaultdict(set)
    links = Attendance.objects.filter(member__group=group).order_by("pk")
    for pk, name, session in links.values_list("member", "person__name", "person__seat__session"):
        aliases[likeness(name)] = pk
        seated[session].add(pk)

    people = newcomers.order_by("pk").values_list("pk", "name", "seat__session")
    attendances = []
    for person, name, session in sorted(people, key=lambda row: likeness(row[1]) not in members):
        member = members.get(likeness(name)) or aliases.get(likeness(name))
        if member is None or member in seated[session]:
            name = free_name(name, members)
            member = members[likeness(name)] = group.members.create(name=name).pk
        seated[session].add(member)
        attendances.append(Attendance(member_id=member, person_id=person))
    Attendance.objects.bulk_create(attendances)


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name itself, or else with a number."""
    alike = set(map(likeness, taken))
    if likeness(name) not in alike:
        return name
    numbered = (f"{name[: limits.NAME - 6]} ({number})" for number in count(2))
    return next(each for each in numbered if likeness(each) not in alike)


def names_in(group: Group, but: Member | None = None) -> list[str]:
    return [member.name for member in group.members.all() if member != but]
