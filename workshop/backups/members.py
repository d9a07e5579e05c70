"""Finding a file's members among a group's own."""

from collections.abc import Mapping
from itertools import groupby

from pydantic import TypeAdapter, ValidationError, conlist

from workshop.backups.reading import damaged
from workshop.core.roll import Roll
from workshop.models import Person
from workshop.models.courses import Group, Member

KEYS: TypeAdapter[list[str]] = TypeAdapter(conlist(str, min_length=1))


def keys_of(member: Member) -> set[str]:
    try:
        return set(KEYS.validate_python(member.keys))
    except ValidationError as error:
        raise damaged() from error


def lend_keys(ours: Group, theirs: Group) -> None:
    """Give our keys to the file's members who sat in our members' seats, and share no key.

    The two computers made their own keys, if the group first went over in sessions' zips.
    """
    seat = ("seat__session__created_at", "seat__session__title", "seat__pawn", "position")
    sat = Person.objects.filter(member__group=ours).values_list("member__keys", *seat)
    there = {key for member in theirs.members.all() for key in keys_of(member)}
    keys_at = {tuple(place): keys for keys, *place in sat if there.isdisjoint(keys)}
    known = {key for member in ours.members.all() for key in member.keys}
    for member in theirs.members.all():
        if known.isdisjoint(member.keys):
            places = member.people.values_list(*seat)
            if keys := next(filter(None, map(keys_at.get, places)), None):
                member.keys += keys
                member.save(update_fields=["keys"])


def add_members(arriving: Mapping[int, Member]) -> dict[int, Member]:
    """Find or admit each of them, by the file's id. Each comes unsaved, with its group here."""
    ours: dict[int, Member] = {}
    in_order = sorted(arriving.items(), key=lambda each: each[1].group_id)
    for group_id, members in groupby(in_order, lambda each: each[1].group_id):
        ours |= _add_to(group_id, dict(members))
    return ours


def _add_to(group_id: int, theirs: Mapping[int, Member]) -> dict[int, Member]:
    """Go by keys, which outlast a new name. A name finds only somebody whom no key has found."""
    keys = {pk: sorted(keys_of(member)) for pk, member in theirs.items()}
    here = Member.objects.filter(group=group_id).order_by("forgotten")
    if not here:  # it comes as it was stored, with any namesakes and past any limit
        Member.objects.bulk_create(theirs.values())
        return dict(theirs)
    by_key, roll = {key: member for member in here for key in member.keys}, Roll(group_id)
    found = {}
    for pk in theirs:
        if same := [by_key[key] for key in keys[pk] if key in by_key]:
            found[pk] = max(same, key=lambda each: each.forgotten)
    spoken_for = set(found.values())
    for pk, member in theirs.items():
        named = None if pk in found else roll.find(member.name)
        if named and named not in spoken_for and named.forgotten == member.forgotten:
            found[pk] = named
    for pk, member in theirs.items():
        if pk not in found:
            found[pk] = roll.admit(member)
        ours = found[pk]
        if new := [key for key in member.keys if key not in by_key and key not in ours.keys]:
            ours.keys += new
            ours.save(update_fields=["keys"])
        if not (ours.forgotten or member.forgotten):
            roll.remember(ours, [member.name])
    return found
