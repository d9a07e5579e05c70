"""A group as a whole."""

from collections.abc import Collection

from django.contrib.auth.models import User

from games.astrology.suggestions import can_suggest
from games.astrology.vocabulary import HOUSES, PLANETS, SIGNS, TERMS
from games.refusal import Refusal
from workshop import limits
from workshop.core.names import likeness, new_name, one_line
from workshop.courses.actions.filing import changing_groups, group_named
from workshop.courses.state import sessions_of
from workshop.models.courses import Group, Member
from workshop.records.roster import read_pasted

BASICS = (*PLANETS, *SIGNS, *HOUSES)
MOST_MEMBERS = 500


def create_group(owner: User, name: str, names: str = "", beginners: bool = False) -> Group:
    """Under a name that is in use, the people join that group."""
    with changing_groups(owner.pk):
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


def add_members(group: Group, names: str, *, guests: bool = False) -> list[Member]:
    """The people on a pasted list. Those who are in the group already are not added again."""
    with changing_groups(group.owner_id):
        members = {likeness(member.name): member for member in group.members.all()}
        listed: list[str] = []
        for entry in read_pasted(names) if names.strip() else []:
            listed.append(new_name(entry.name, listed))
        for name in listed:
            if likeness(name) in members:
                continue
            if len(members) >= MOST_MEMBERS:
                raise Refusal("A group has room for %(most)s people at most.", most=MOST_MEMBERS)
            members[likeness(name)] = group.members.create(name=name, guest=guests)
        return [members[likeness(name)] for name in listed]


def rename_group(group: Group, name: str) -> None:
    with changing_groups(group.owner_id):
        name = _tidy(name)
        if (other := group_named(group.owner_id, name)) and other != group:
            raise Refusal("There is already a group “%(name)s”.", name=other.name)
        sessions_of(group).update(group=name)
        Group.objects.filter(pk=group.pk).update(name=name)


def set_known(group: Group, terms: Collection[str]) -> None:
    known = [term for term in TERMS if term in terms]
    if not can_suggest(known):
        raise Refusal("Tick at least a planet and a sign, or no clue can be suggested.")
    everything = len(known) == len(TERMS)
    Group.objects.filter(pk=group.pk).update(known=None if everything else known)


def delete_group(group: Group) -> None:
    """Its sessions stay, in no group."""
    with changing_groups(group.owner_id):
        sessions_of(group).update(group="")
        group.delete()
