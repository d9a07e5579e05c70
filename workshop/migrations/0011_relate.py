"""What was matched by text, or packed into a string, is stored as relations and fields.

Version 1.1 filed sessions and people when a group's page was opened, so some are not yet filed.
Everything is spelled out here, since a migration must not change with the app's modules.
"""

import re
import unicodedata
from collections import defaultdict
from datetime import UTC, datetime
from itertools import count
from typing import Any

from django.db import migrations
from django.db.models import F, OuterRef, Q, Subquery
from django.utils.timezone import localdate

SAMPLE_TITLES = (
    "Sample game: Archetypes of the Zodiac",
    "Przykładowa gra: Archetypy Zodiaku",
    "بازی نمونه: کهن‌الگوهای زودیاک",
)
SAMPLE = Q(created_at=datetime(2014, 7, 19, 16, tzinfo=UTC)) & (
    Q(title__in=SAMPLE_TITLES) | Q(sample_group__in=("Sample", "Przykład", "نمونه"))
)
LOOK_ALIKES = str.maketrans("يك", "یک", "\u200c\u200d")
# Version 1.0 named a card from a table photo CODE-round-number, and a code opens the board.
CODE_IN_A_NAME = re.compile(r"[BCDFGHJKMNPRSTWXZ2345679]{6}(?=-\d+-\d)")


def likeness(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().translate(LOOK_ALIKES)


def free_name(name: str, taken: Any) -> str:
    numbered = (f"{name[:34]} ({number})" for number in count(2))
    return (
        name
        if likeness(name) not in taken
        else next(each for each in numbered if likeness(each) not in taken)
    )


def relate(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("workshop", model).objects.using(schema_editor.connection.alias)

    rows("Session").filter(SAMPLE).update(sample=True)
    rows("Member").filter(forgotten=False).update(listed=True)
    attendance = rows("Attendance").filter(person=OuterRef("pk"))
    rows("Person").update(member=Subquery(attendance.values("member")))
    workshop = rows("Workshop").filter(session=OuterRef("pk"))
    rows("Session").update(workshop=Subquery(workshop.values("pk")))

    groups = join_groups(rows)
    file_sessions(rows, groups)
    for group in groups.values():
        enrol(rows, group)
    rows("Session").filter(sample=False).update(sample_group="")
    unpack_views(rows)
    rename_cards(rows)


def join_groups(rows: Any) -> dict[tuple[int, str], Any]:
    """Join each group to the first whose name differs only as "toruń" does from "Toruń"."""
    groups: dict[tuple[int, str], Any] = {}
    for other in rows("Group").order_by("pk"):
        group = groups.setdefault((other.owner_id, likeness(other.name)), other)
        if group == other:
            continue
        rows("Workshop").filter(group=other).update(group=group)
        members = {likeness(member.name): member for member in rows("Member").filter(group=group)}
        unmatched = {key: member for key, member in members.items() if not member.forgotten}
        people = rows("Person").filter(member__group=group).values_list("name", "member__name")
        merged = {likeness(name): likeness(present) for name, present in people}
        others = rows("Member").filter(group=other).order_by("pk")
        for member in sorted(others, key=lambda each: likeness(each.name) not in unmatched):
            key = likeness(member.name)
            key = key if key in members else merged.get(key, key)
            if same := not member.forgotten and unmatched.pop(key, None):
                rows("Person").filter(member=member).update(member=same)
                rows("Member").filter(pk=same.pk).update(guest=same.guest and member.guest)
            else:
                name = free_name(member.name, members)
                rows("Member").filter(pk=member.pk).update(group=group, name=name)
                members[likeness(name)] = member
        if other.known:
            group.known = list(dict.fromkeys([*(group.known or ()), *other.known]))
            rows("Group").filter(pk=group.pk).update(known=group.known)
        rows("Group").filter(pk=other.pk).delete()
    return groups


def file_sessions(rows: Any, groups: dict[tuple[int, str], Any]) -> None:
    """Put each session in the group that it names. A workshop that it has goes along."""
    sessions = rows("Session").select_related("workshop").order_by("created_at", "pk")
    for session in list(sessions):
        name = "" if session.sample or session.practice else session.sample_group
        key, workshop = (session.owner_id, likeness(name)), session.workshop
        if name and key not in groups:
            groups[key] = rows("Group").create(owner_id=session.owner_id, name=name)
        group = groups[key] if name else None
        if (workshop and workshop.group_id) == (group and group.pk):
            continue
        rows("Person").filter(seat__session=session).update(member=None)
        if group and workshop:
            rows("Workshop").filter(pk=workshop.pk).update(group=group)
            continue
        day = localdate(session.created_at)
        workshop = group and rows("Workshop").create(group=group, day=day)
        rows("Session").filter(pk=session.pk).update(workshop=workshop)
    rows("Workshop").filter(sessions=None, prepared=False).delete()


def enrol(rows: Any, group: Any) -> None:
    """Keep the other names that members sat under, and find or make a member for everyone else."""
    members = {likeness(member.name): member.pk for member in rows("Member").filter(group=group)}
    people = rows("Person").filter(seat__session__workshop__group=group, computer=False)
    people = list(people.annotate(session=F("seat__session")).order_by("pk"))
    earlier, seated = {}, defaultdict(set)
    for person in people:
        if person.member_id:
            seated[person.session].add(person.member_id)
            if likeness(person.name) not in members:
                earlier[likeness(person.name)] = person
    for person in earlier.values():
        rows("EarlierName").create(member_id=person.member_id, name=person.name)

    new = [person for person in people if not person.member_id]
    for person in sorted(new, key=lambda person: likeness(person.name) not in members):
        key = likeness(person.name)
        member = members.get(key) or (key in earlier and earlier[key].member_id)
        if not member or member in seated[person.session]:
            name = free_name(person.name, members)
            member = members[likeness(name)] = rows("Member").create(group=group, name=name).pk
        seated[person.session].add(member)
        rows("Person").filter(pk=person.pk).update(member=member)


def unpack_views(rows: Any) -> None:
    for packed in set(rows("Session").exclude(view="").values_list("view", flat=True)):
        view, about, last = f"{packed}::".split(":")[:3]
        showing: dict[str, object] = {"view": "discuss" if view == "meaning" else view}
        if about.isdecimal():
            showing["number"] = int(about)
        if about == "words":
            showing["words"] = True
        if last.isdecimal():
            showing["line" if about == "line" else "page"] = int(last)
        rows("Session").filter(view=packed).update(showing=showing)


def rename_cards(rows: Any) -> None:
    """Turn K7HDBK-2-5 into S1-2-5, as a pseudonymised export did."""
    codes: dict[str, int] = {}

    def number(code: re.Match[str]) -> str:
        return f"S{codes.setdefault(code[0], len(codes) + 1)}"

    for pk, name in (
        rows("Card").filter(name__contains="-").order_by("pk").values_list("pk", "name")
    ):
        if CODE_IN_A_NAME.search(name):
            rows("Card").filter(pk=pk).update(name=CODE_IN_A_NAME.sub(number, name))


class Migration(migrations.Migration):
    dependencies = [("workshop", "0010_relations")]

    operations = [migrations.RunPython(relate)]
