"""The rows of the births page: a member's, or one of a file's, matched to a member."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from games.refusal import Refusal
from workshop import limits
from workshop.charts.birth import Birth, Written
from workshop.core.alphabet import by_name
from workshop.core.names import flat, likeness
from workshop.core.roll import Roll
from workshop.groups.charts import birth_of
from workshop.models.births import BirthData
from workshop.models.courses import Group, Member
from workshop.records.births import ListedBirth
from workshop.records.roster.table import MOST_ROWS
from workshop.records.roster.words import words

NEW = "new"  # in place of a member's id
LONGEST_FIELD = 2 * limits.PLACE


class BirthRow(NamedTuple):
    name: str
    member: str  # an id, NEW, or nothing while that is a question
    written: Written
    agreed: bool = False
    # What the page first showed. Only a change is saved, so an old tab undoes nothing.
    was: Written = Written()
    had_agreed: bool = False
    from_file: bool = False
    taken: bool = True
    birth: Birth | None = None
    question: Refusal | None = None
    left_out: str = ""

    @property
    def is_changed(self) -> bool:
        return self.from_file or (self.written, self.agreed) != (self.was, self.had_agreed)

    @property
    def at_first(self) -> str:
        """Pack what the page first showed into one field, since a form may have only 5,000."""
        return "\t".join(["1" * self.from_file, "1" * self.had_agreed, *self.was])

    @property
    def person(self) -> tuple[str, str]:
        return self.member, likeness(self.name) if self.member in (NEW, "") else ""


def stored_births(group: Group) -> dict[str, BirthData]:
    return {str(data.member_id): data for data in BirthData.objects.filter(member__group=group)}


def members_rows(group: Group) -> Iterator[BirthRow]:
    stored = stored_births(group)
    for member in by_name(group.members.filter(forgotten=False)):
        row = BirthRow(member.name, str(member.pk), Written())
        if data := stored.get(row.member):
            birth = birth_of(data)
            row = row._replace(birth=birth, agreed=data.agreed, had_agreed=data.agreed)
            row = row._replace(written=(written := birth.written), was=written)
        yield row


def posted_rows(sent: Mapping[str, str]) -> Iterator[BirthRow]:
    for number in range(MOST_ROWS + limits.MEMBERS):
        if f"{number}-date" not in sent:
            return
        yield posted_row(sent, str(number))


def posted_row(sent: Mapping[str, str], number: str) -> BirthRow:
    def field(name: str) -> str:
        return flat(sent.get(f"{number}-{name}", "")[:LONGEST_FIELD])

    from_file, had_agreed, *was = (sent.get(f"{number}-was", "").split("\t") + [""] * 5)[:5]
    return BirthRow(
        field("name"),
        field("member"),
        Written(*map(field, Written._fields)),
        bool(field("agreed")),
        Written(*was),
        bool(had_agreed),
        bool(from_file),
        taken=not from_file or bool(field("taken")),
    )


def files_rows(group: Group, people: list[ListedBirth]) -> Iterator[BirthRow]:
    roll, stored = Roll(group.pk), stored_births(group)
    members = {each: set(words(each.name)) for each in group.members.filter(forgotten=False)}
    found = [_member_called(person.name, roll, members) for person in people]
    unmatched = [said for member, said in members.items() if member not in found]
    for person, member in zip(people, found, strict=True):
        # "Anna Nowak" may be the group's "Anna", which only the teacher knows.
        said = set(words(person.name))
        is_doubtful = not said or any(_could_be(said, other) for other in unmatched)
        who = str(member.pk) if member else "" if is_doubtful else NEW
        agreed = who in stored and stored[who].agreed
        row = BirthRow(person.name, who, person.written, agreed, had_agreed=agreed, from_file=True)
        row = row._replace(taken=not person.left_out and any(person.written))
        if isinstance(person.answer, Birth):
            row = row._replace(birth=person.answer, written=person.answer.written)
        elif row.taken:
            row = row._replace(question=person.answer)
        yield row._replace(left_out=person.left_out)


def _member_called(name: str, roll: Roll, members: dict[Member, set[str]]) -> Member | None:
    """Find a member by any of their names, or by the same words in another order or spelling."""
    if (member := roll.find(name)) in members:
        return member
    said = set(words(name))
    alike = [member for member, theirs in members.items() if theirs == said]
    return alike[0] if len(alike) == 1 else None


def _could_be(one: set[str], other: set[str]) -> bool:
    return any(a[:3] == b[:3] for a in one for b in other if min(len(a), len(b)) > 1)
