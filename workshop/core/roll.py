"""Finding a group or a member by name. It is done once, where the name comes in."""

from collections.abc import Iterable, Mapping, Sequence

from games.refusal import Refusal
from workshop import limits
from workshop.core.names import called, free_name, likeness, spelling
from workshop.models.courses import EarlierName, Group, Member


def group_named(owner_id: int, name: str) -> Group | None:
    return called(name, Group.objects.filter(owner=owner_id))


class Roll:
    """A roll finds a group's members by any name they have had. Use it in `teachers_turn`."""

    def __init__(self, group_id: int) -> None:
        self.group_id = group_id
        members = Member.objects.filter(group=group_id).in_bulk()
        self._spelt = {spelling(member.name): member for member in members.values()}
        self._named = {likeness(member.name): member for member in members.values()}
        self._once_named = {
            likeness(earlier.name): members[earlier.member_id] for earlier in self._earlier_names
        }

    @property
    def _earlier_names(self) -> Iterable[EarlierName]:
        return EarlierName.objects.filter(member__group=self.group_id)

    def find(self, name: str) -> Member | None:
        present = self._spelt.get(spelling(name)) or self._named.get(likeness(name))
        return present or self._once_named.get(likeness(name))

    def match(
        self, people: Mapping[int, Sequence[str]], taken: Iterable[int | None] = ()
    ) -> dict[int, Member]:
        """Find a different member for each of the people, by any of the names given for them.

        A member's present name counts before another's earlier one. `taken` holds the ids of
        members who are not to be found.
        """
        found: dict[int, Member] = {}
        taken = set(taken)
        ways = (self._spelt, spelling), (self._named, likeness), (self._once_named, likeness)
        for known, key in ways:
            for person, names in people.items():
                for member in map(known.get, map(key, names)):
                    if member and member.pk not in taken and person not in found:
                        found[person] = member
                        taken.add(member.pk)
        return found

    def admit(self, member: Member) -> Member:
        """Save a new member, or one from another group, under a name that nobody here has."""
        present = sum(not each.forgotten for each in self._spelt.values())
        if present >= limits.MEMBERS and not member.forgotten:
            raise Refusal("A group has room for %(most)s people at most.", most=limits.MEMBERS)
        member.group_id, member.name = self.group_id, free_name(member.name, self._named)
        self.claim(member.name)
        member.save()
        self._spelt[spelling(member.name)] = self._named[likeness(member.name)] = member
        return member

    def remember(self, member: Member, names: Iterable[str]) -> None:
        """Keep as the member's earlier names those that mean nobody in the group."""
        for name in names:
            if self.find(name) is None:
                member.earlier_names.create(name=name)
                self._once_named[likeness(name)] = member

    def claim(self, name: str) -> None:
        """Drop the name from whoever had it earlier, since it now means somebody else."""
        if self._once_named.pop(likeness(name), None):
            for earlier in self._earlier_names:
                if likeness(earlier.name) == likeness(name):
                    earlier.delete()
