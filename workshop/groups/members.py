"""Saying who is who in a group."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.db.models import QuerySet

from games.refusal import Refusal
from workshop import limits
from workshop.core.actions import seating
from workshop.core.actions.enrolling import drop_unlisted
from workshop.core.actions.sessions import changing, correcting, refresh_screens
from workshop.core.names import likeness, new_name, one_line
from workshop.core.roll import Roll
from workshop.core.room import Room
from workshop.core.write_lock import teachers_turn
from workshop.groups.charts import hand_over_birth
from workshop.models import Person, Session
from workshop.models.chat import DisplayName
from workshop.models.courses import Member

# The answers to "who is this?", when a name is changed on the console.
CORRECTION, SOMEBODY_ELSE = "correction", "somebody-else"


@contextmanager
def changing_members(*members: Member) -> Iterator[None]:
    """Open an action's transaction, and reread the members, since another may have come first."""
    with teachers_turn(members[0].group.owner_id):
        for member in members:
            rows = Member.objects.filter(group=member.group_id, forgotten=False)
            if not rows.filter(pk=member.pk).exists():
                raise Refusal("That person is no longer on the list.")
            member.refresh_from_db()
        yield


def names_beside(member: Member) -> list[str]:
    """List the names of the group's other members."""
    return [other.name for other in member.group.members.exclude(pk=member.pk)]


def describe(
    member: Member, name: str | None, guest: bool = False, dropped: Collection[str] = ()
) -> None:
    """Save a member's details. `dropped` holds names that no longer mean this person."""
    with changing_members(member):
        Member.objects.filter(pk=member.pk).update(guest=guest, listed=True)
        member.earlier_names.filter(name__in=dropped).delete()
        DisplayName.objects.filter(person__member=member, name__in=dropped).delete()
        if name is not None and name != member.name:
            _rename(member, name)


def _rename(member: Member, name: str) -> None:
    earlier, member.name = member.name, new_name(name, names_beside(member))
    if member.name != earlier:
        Roll(member.group_id).claim(member.name)
        member.save(update_fields=["name"])
        Roll(member.group_id).remember(member, [earlier])
        _rename_people(member.people.all(), member.name)


def _rename_people(people: QuerySet[Person], name: str) -> None:
    for person in people.exclude(name=name).select_related("seat__session").order_by("pk"):
        with correcting(person.seat.session):
            seating.rename_person(person.seat.session, person.pk, name)


def merge(member: Member, other: Member) -> None:
    """Make `other` one with the member. Past sessions keep the names that they have."""
    with changing_members(member, other):
        theirs = Session.objects.filter(seats__people__member=member)
        if shared := theirs.filter(seats__people__member=other).first():
            raise Refusal("Both were at “%(title)s”, so they are two people.", title=shared.title)
        member.listed = True
        absorb(member, other)
        refresh_screens(theirs)  # they may show a chart


def absorb(member: Member, other: Member) -> None:
    """Give the member all that is the other's, and delete the other."""
    names = other.names
    hand_over_birth(other, member)
    other.people.update(member=member)
    member.guest, member.listed = member.guest and other.guest, member.listed or other.listed
    member.keys = sorted({*member.keys, *other.keys})
    member.save(update_fields=["guest", "listed", "keys"])
    other.delete()
    Roll(member.group_id).remember(member, names)


def split(member: Member, codes: Collection[str], name: str) -> Member:
    """Give the sessions with those codes to a new member, whose name they then show."""
    with changing_members(member):
        theirs = member.people.filter(seat__session__code__in=codes)
        if not theirs.exists():
            raise Refusal("Tick the workshops that the other person came to.")
        name = new_name(name, [member.name, *names_beside(member)])
        other = Roll(member.group_id).admit(Member(name=name, listed=True))
        sat_as = set(map(likeness, theirs.values_list("name", flat=True)))
        theirs.update(member=other)
        sat_as -= set(map(likeness, member.people.values_list("name", flat=True)))
        for earlier in member.earlier_names.all():
            if likeness(earlier.name) in sat_as:  # it was only ever the other person's
                other.earlier_names.add(earlier)
        _rename_people(other.people.all(), name)
        return other


def rename_on_console(session: Session, person_id: int, name: str, who: str = "") -> None:
    """Rename somebody at the table. In a group, `who` says whether it is still the same person."""
    with teachers_turn(session.owner_id), changing(session):
        person = seating.person_in(Room(session), person_id)
        member, name = person.member, one_line(name, limits.NAME)
        if name == person.name:
            return
        if member and who not in (CORRECTION, SOMEBODY_ELSE):
            raise Refusal("Say whether this is a correction, or somebody else.")
        seating.rename_person(session, person_id, name)
        if member and who == CORRECTION and not member.forgotten:
            _correct(member, name)
        elif member:
            _hand_over(person, member, name)


def _correct(member: Member, name: str) -> None:
    other = Roll(member.group_id).find(name)
    if other is None or other == member:
        _rename(member, name)
    elif member.people.count() == 1 and (member.guest or not member.listed):
        merge(other, member)  # the member was only ever this one slip of the other's name
    else:
        raise Refusal(
            "“%(name)s” is another person in the group. Choose “It is somebody else”, "
            "or merge the two on the group's pages.",
            name=other.name,
        )


def _hand_over(person: Person, member: Member, name: str) -> None:
    """Make the seat somebody else's: a member of that name who has none here, or a new one."""
    roll = Roll(member.group_id)
    seated = Person.objects.filter(seat__session=person.seat.session_id)
    found = roll.match({person.pk: [name]}, taken=seated.values_list("member", flat=True))
    person.member = found.get(person.pk) or roll.admit(Member(name=name))
    person.save(update_fields=["member"])
    drop_unlisted([member])
