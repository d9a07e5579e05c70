"""Storing the members' births, and how their charts are cast."""

from collections.abc import Iterable

from games.refusal import Refusal
from workshop import limits
from workshop.charts.birth import Birth, Written, read_birth
from workshop.core.actions.sessions import refresh_screens
from workshop.core.names import new_name
from workshop.core.roll import Roll
from workshop.courses.actions.groups import changing_groups
from workshop.courses.birth_rows import NEW, BirthRow
from workshop.groups.state import sessions_of
from workshop.models.births import BirthData
from workshop.models.courses import Group, Member


def save_births(group: Group, rows: Iterable[BirthRow]) -> list[BirthRow]:
    """Save each row that was changed, and return those that leave a question, with it."""
    changed = [row for row in rows if row.taken and row.is_changed]
    # Places are looked up before the teacher's turn, so that no game waits for that.
    read = [(row, _read(row)) for row in changed]
    with changing_groups(group):
        roll, unanswered = Roll(group.pk), []
        members = {str(each.pk): each for each in group.members.filter(forgotten=False)}
        for row, birth in read:
            try:
                if sum(other.person == row.person for other in changed) > 1:
                    raise Refusal("Another row is for the same person. Untick one of them.")
                _save(roll, members, row, birth)
            except Refusal as question:
                unanswered.append(row._replace(question=question))
        refresh_screens(sessions_of(group))
    return unanswered


def _read(row: BirthRow) -> Birth | Refusal | None:
    """Read the row's birth. None stands for one that was not edited, or was cleared."""
    if not row.from_file and row.written in (row.was, Written()):
        return None
    try:
        return read_birth(row.written)
    except Refusal as question:
        return question


def _save(
    roll: Roll, members: dict[str, Member], row: BirthRow, birth: Birth | Refusal | None
) -> None:
    member = members.get(row.member)
    stored = BirthData.objects.filter(member=member)
    if row.agreed != row.had_agreed:  # consent is withdrawn even if the row leaves a question
        stored.update(agreed=row.agreed)
    if isinstance(birth, Refusal):
        raise birth
    if birth is None:
        if row.written != row.was:
            stored.delete()
        return
    if row.member == NEW:
        name = new_name(row.name, ())
        member = roll.find(name) or roll.admit(Member(name=name))
    if member is None or member.forgotten:
        raise Refusal("Who is this? Choose a person.")
    _store(member, birth, row.agreed)


def _store(member: Member, birth: Birth, agreed: bool) -> None:
    facts = {
        "day": birth.day,
        "time": birth.time,
        "offset": int(birth.offset.total_seconds()),
        "place": birth.place.name[: limits.PLACE],
        "latitude": birth.place.latitude,
        "longitude": birth.place.longitude,
        "zone": birth.place.zone,
    }
    BirthData.objects.update_or_create(facts, facts | {"agreed": agreed}, member=member)
    if not member.listed:  # or the birth would go with their last seat
        Member.objects.filter(pk=member.pk).update(listed=True)


def set_casting(group: Group, houses: str, node: str) -> None:
    with changing_groups(group):
        Group.objects.filter(pk=group.pk).update(houses=houses, node=node)
        refresh_screens(sessions_of(group))
