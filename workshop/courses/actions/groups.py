"""A group as a whole."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User

from games.astrology.suggestions import can_suggest
from games.astrology.vocabulary import HOUSES, MAIN_TERMS, PLANETS, SIGNS
from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.sessions import refresh_screens
from workshop.core.names import new_names, one_line
from workshop.core.roll import Roll, group_named
from workshop.core.write_lock import teachers_turn
from workshop.groups.members import absorb
from workshop.groups.state import sessions_of
from workshop.models.courses import Group, Member
from workshop.records.roster import read_pasted

BASICS = (*PLANETS, *SIGNS, *HOUSES)

Found = dict[str, Member]  # the members who were there already, by the name that a list gave them


@contextmanager
def changing_groups(*groups: Group) -> Iterator[None]:
    """Open an action's transaction, and reread the groups, since another may have come first."""
    with teachers_turn(groups[0].owner_id):
        for group in groups:
            if not Group.objects.filter(pk=group.pk).exists():
                raise Refusal("That group is no longer on the list.")
            group.refresh_from_db()
        yield


def create_group(owner: User, name: str, names: str = "", beginners: bool = False) -> Group:
    """Create a group with these people. If the name is in use, they join that group."""
    with teachers_turn(owner.pk):
        name = _tidy(name)
        known = list(BASICS) if beginners else None
        group = group_named(owner.pk, name)
        group = group or Group.objects.create(owner=owner, name=name, known=known)
        add_members(group, names)
        return group


def _tidy(name: str) -> str:
    if not (name := one_line(name, limits.GROUP)):
        raise Refusal("Give the group a name.")
    return name


def names_on(pasted: str) -> list[str]:
    return new_names(entry.name for entry in read_pasted(pasted)) if pasted.strip() else []


def add_members(group: Group, names: str) -> Found:
    """Add the people on a pasted list, except those already in the group under any name."""
    with changing_groups(group):
        roll, found = Roll(group.pk), {}
        for name in names_on(names):
            if (member := roll.find(name)) and not member.forgotten:
                found[name] = member
            else:
                roll.admit(Member(name=name, listed=True))
        group.members.filter(pk__in=[member.pk for member in found.values()]).update(listed=True)
        return found


def rename_group(group: Group, name: str) -> None:
    with changing_groups(group):
        name = _tidy(name)
        if (other := group_named(group.owner_id, name)) and other != group:
            raise Refusal("There is already a group “%(name)s”.", name=other.name)
        Group.objects.filter(pk=group.pk).update(name=name)


def merge_groups(group: Group, other: Group) -> None:
    """Bring the other's workshops and people into the group. People of one name become one."""
    with changing_groups(group, other):
        other.workshops.update(group=group)
        other.marks.update(group=group)
        roll, members = Roll(group.pk), list(other.members.prefetch_related("earlier_names"))
        names = {member.pk: member.names for member in members if not member.forgotten}
        stand_ins = group.members.filter(forgotten=True).values_list("pk", flat=True)
        found = roll.match(names, taken=stand_ins)
        for member in members:
            if member.pk in found:
                absorb(found[member.pk], member)
            else:
                roll.admit(member)
        if taught := {*(group.known or ()), *(other.known or ())}:
            set_known(group, taught)
        other.delete()
        refresh_screens(sessions_of(group))


def set_known(group: Group, terms: Collection[str]) -> None:
    known = [term for term in MAIN_TERMS if term in terms]
    if not can_suggest(known):
        raise Refusal("Tick at least a planet and a sign, or no clue can be suggested.")
    everything = len(known) == len(MAIN_TERMS)
    Group.objects.filter(pk=group.pk).update(known=None if everything else known)


def delete_group(group: Group) -> None:
    """Delete a group. Its sessions stay, in no group."""
    with teachers_turn(group.owner_id):
        refresh_screens(sessions_of(group))
        group.delete()
