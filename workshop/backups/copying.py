"""Adding the rows that no record holds to a database in which their ids may be taken."""

from collections import defaultdict
from functools import cache
from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.db.models import Q, UniqueConstraint

from workshop.backups import tables
from workshop.backups.reading import SCRATCH
from workshop.backups.tables import ModelClass
from workshop.core.actions.enrolling import join_workshop
from workshop.core.roll import Roll, group_named
from workshop.models import Person, Round, Session
from workshop.models.courses import Group, Member, Workshop

# These come in through the library, or through a session's record. Any other model is copied here.
CARRIED_ELSEWHERE = {
    *("Deck", "Card", "Session", "Session_decks", "Seat", "Person"),
    *("Round", "Vote", "LaidCard", "Claim", "Adjustment", "DealerMove", "Line"),
    *("ZodiacHand", "ZodiacMove"),
}
# What Undo would take back is full of ids, and is of use only while a game is being played.
NOT_CARRIED = {"Step", "ZodiacStep"}


class RowCopier:
    """Gives each row the ids that its relations have here. A row that is here already is kept."""

    def __init__(self, teacher: User) -> None:
        self.teacher = teacher
        self.ids: dict[Any, dict[int, int]] = defaultdict(dict)  # by model: the backup's, to ours
        self._unrelated: list[tuple[Session, Session]] = []
        self._roll_of = cache(Roll)

    def pair(self, theirs: Session, ours: Session) -> None:
        """Note which session here matches the backup's, and match their people and rounds."""
        self.ids[Session][theirs.pk] = ours.pk
        parts: list[tuple[Any, str, str]] = [
            (Person, "seat__session", "name"),
            (Round, "session", "number"),
        ]
        for table, session, name in parts:
            here = dict(table.objects.filter(**{session: ours.pk}).values_list(name, "pk"))
            there = table.objects.using(SCRATCH).filter(**{session: theirs.pk})
            self.ids[table] |= {pk: here[k] for k, pk in there.values_list(name, "pk") if k in here}
        if theirs.workshop_id and ours.workshop_id:
            self.ids[Workshop][theirs.workshop_id] = ours.workshop_id
        elif theirs.workshop_id:
            self._unrelated.append((theirs, ours))

    def copy_the_rest(self) -> None:
        # Models are listed as they are defined, so each comes after those that it refers to.
        for table in tables.tables_in(apps):
            if table.__name__ not in CARRIED_ELSEWHERE | NOT_CARRIED:
                for row in table._base_manager.using(SCRATCH).order_by("pk").values():
                    self._copy(table, row)

    def _copy(self, table: ModelClass, row: dict[str, Any]) -> None:
        pk = row.pop("id")
        for field in table._meta.fields:
            if field.name == "owner":
                row[field.attname] = self.teacher.pk
            elif field.is_relation and row[field.attname] is not None:
                row[field.attname] = self.ids[field.related_model].get(row[field.attname])
                if row[field.attname] is None:
                    return
        if pk not in self.ids[table]:
            self.ids[table][pk] = (self._here(table, row) or table._base_manager.create(**row)).pk

    def _here(self, table: ModelClass, row: dict[str, Any]) -> Any:
        if table is Group:
            return group_named(self.teacher.pk, row["name"])
        if table is Member:
            return self._roll_of(row["group_id"]).find(row["name"])
        return table._base_manager.filter(_same_as(table, row)).first()

    def relate(self) -> None:
        """Put the sessions that were added in their workshops, and say who their people are."""
        for theirs, ours in self._unrelated:
            people = Person.objects.using(SCRATCH).filter(seat__session=theirs.pk)
            # Two members of the backup may have been merged here. The second is enrolled anew.
            seated = {
                self.ids[Member][member]: self.ids[Person][pk]
                for pk, member in people.exclude(member=None).values_list("pk", "member")
            }
            linked = [Person(pk=pk, member_id=member) for member, pk in seated.items()]
            Person.objects.bulk_update(linked, ["member"])
            join_workshop(
                ours, Workshop.objects.get(pk=self.ids[Workshop][theirs.workshop_id or 0])
            )


def _same_as(table: Any, row: dict[str, Any]) -> Q:
    """Build a filter that matches the row by any unique key, or else by every column."""
    keys = [c.fields for c in table._meta.constraints if isinstance(c, UniqueConstraint)]
    same = Q()
    for key in keys:
        values = {name: row[table._meta.get_field(name).attname] for name in key}
        if None not in values.values():
            same |= Q(**values)
    return same or Q(**row)
