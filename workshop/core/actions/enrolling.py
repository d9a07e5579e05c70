"""Relating a session to its workshop, and its people to their group's members.

These are parts of other actions, which call them in the teacher's turn.
"""

from collections.abc import Iterable, Mapping

from django.utils.timezone import localdate

from workshop import limits
from workshop.core.changes import announce_each
from workshop.core.names import one_line
from workshop.core.roll import Roll, group_named
from workshop.models import Person, Session
from workshop.models.courses import Group, Member, Workshop
from workshop.models.steps import Exercise

Former = Mapping[int, Member]  # by person: who they were in the group that they have just left


def put_in_group(session: Session, name: str, *, to_its_plan: bool = False) -> None:
    """Put a session in the group of that name, which is made if need be. A blank name is none.

    Its workshop goes along, with the plan, so mistyping a group and correcting it loses nothing.
    With `to_its_plan`, one that has no workshop takes one that was prepared for its day.
    """
    name, workshop = one_line(name, limits.GROUP), session.workshop
    if session.sample:
        session.sample_group = name
        session.save(update_fields=["sample_group"])
    elif workshop and name:
        _move(workshop, name)
    elif workshop:
        former = _unlink([session, *session.its_tables])
        join_workshop(session, None)
        drop_unlisted(former.values())
        # Its people's answers wait in the workshop, in case the session comes back.
        answered = Workshop.objects.filter(steps__exercises__answers__person__isnull=False)
        answered.filter(pk=workshop.pk).update(prepared=True)
        clear_up(workshop)
    elif name:
        workshops = _group_for(session.owner_id, name).workshops
        day = localdate(session.created_at)
        planned = workshops.filter(day=day, sessions=None).first() if to_its_plan else None
        join_workshop(session, planned or workshops.create(day=day))


def join_workshop(session: Session, workshop: Workshop | None) -> None:
    if workshop and not workshop.sessions.exists():
        clear_rehearsal(workshop)
    for each in [session, *session.its_tables]:
        each.workshop = workshop
        each.save(update_fields=["workshop"])
        enrol(each)


def clear_rehearsal(workshop: Workshop) -> None:
    """Take a plan back to its start, and delete whatever trying it out has left."""
    announce_each(workshop.rehearsals.all())
    workshop.rehearsals.all().delete()
    workshop.steps.update(page=None, begun_at=None)
    exercises = Exercise.objects.filter(step__workshop=workshop)
    # A session that has left the group, and now comes back, finds its people's answers.
    exercises.exclude(answers__person__isnull=False).delete()


def enrol(session: Session, former: Former | None = None) -> None:
    """Link each unlinked person of the session to a member of their name, or to a new one."""
    if session.workshop is None:
        return
    people = list(Person.objects.filter(seat__session=session, computer=False).order_by("pk"))
    if not (new := [person for person in people if person.member_id is None]):
        return
    roll = Roll(session.workshop.group_id)
    former = former or {}
    names = {p.pk: [*(former[p.pk].names if p.pk in former else ()), p.name] for p in new}
    found = roll.match(names, taken=[person.member_id for person in people])
    for person in new:
        was = former.get(person.pk) or Member(name=person.name)
        person.member = found.get(person.pk) or roll.admit(
            Member(name=was.name, guest=was.guest, forgotten=was.forgotten, keys=was.keys)
        )
    for person in new:
        if person.pk in former and person.member:
            roll.remember(person.member, former[person.pk].names)
    Person.objects.bulk_update(new, ["member"])


def drop_unlisted(members: Iterable[Member | None]) -> None:
    """Delete those members who were in the group only for a seat that they no longer have."""
    ids = [member.pk for member in members if member]
    Member.objects.filter(pk__in=ids, listed=False, people=None).delete()


def clear_up(workshop: Workshop) -> None:
    """Delete the workshop and the group that a session has left, if they were only its own."""
    Workshop.objects.filter(pk=workshop.pk, prepared=False, sessions=None).delete()
    if _is_only_a_name(workshop.group):
        workshop.group.delete()


def _group_for(owner_id: int, name: str) -> Group:
    return group_named(owner_id, name) or Group.objects.create(owner_id=owner_id, name=name)


def _move(workshop: Workshop, name: str) -> None:
    left = workshop.group
    workshop.group = _group_for(left.owner_id, name)
    if workshop.group == left:
        if _is_only_a_name(left, but=workshop):  # so its capitals can be corrected too
            Group.objects.filter(pk=left.pk).update(name=name)
        return
    workshop.save(update_fields=["group"])
    sessions = list(workshop.sessions.order_by("pk"))
    former = _unlink(sessions)
    for session in sessions:
        enrol(session, former)
    drop_unlisted(former.values())
    if _is_only_a_name(left):
        left.delete()


def _unlink(sessions: list[Session]) -> Former:
    people = Person.objects.filter(seat__session__in=sessions)
    former = {each.pk: each.member for each in people.select_related("member") if each.member}
    people.update(member=None)
    return former


def _is_only_a_name(group: Group, but: Workshop | None = None) -> bool:
    """Say whether the group has no workshop, and nothing that the teacher entered for it."""
    workshops = group.workshops.exclude(pk=but.pk if but else 0)
    return not (group.known or workshops.exists() or group.members.filter(listed=True).exists())
