"""Adding a backup's rows to a database in which their ids may be taken."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from graphlib import TopologicalSorter
from typing import Any

from django.apps import apps
from django.contrib.auth.models import User
from django.db import connections
from django.db.models import Max, UniqueConstraint

from workshop.backups import library, rows, tables
from workshop.backups.reading import SCRATCH, damaged
from workshop.backups.renumbering import IN_JSON
from workshop.backups.tables import ModelClass
from workshop.core.actions.enrolling import enrol
from workshop.core.actions.sessions import refresh_screens
from workshop.core.names import likeness
from workshop.core.roll import Roll
from workshop.models import Person, Round, Session
from workshop.models.courses import Group, Member, Workshop
from workshop.models.sessions import new_code

# A twin has all of these, since its record is equal. Any other model is compared row by row.
IN_THE_RECORD = {
    *("Session", "Session_decks", "Seat", "Person"),
    *("Round", "Vote", "LaidCard", "Claim", "Adjustment", "DealerMove", "Line"),
    *("ZodiacHand", "ZodiacMove"),
}
IN_THE_LIBRARY = {"Deck", "Card"}
# What Undo would take back is full of ids, and is of use only while a game is being played.
NOT_CARRIED = {"Step", "ZodiacStep"}
# No page is open on an added session, and no phone is seated in it.
AFRESH: dict[Any, dict[str, object]] = {
    Session: {"revision": 0, "showing": "{}", "scorer": ""},
    Person: {"phone": "", "wanted_by": ""},
}


class RowCopier:
    """A copier reads the backup when it is made, so that only `copy` needs the teacher's turn."""

    def __init__(self, teacher: User) -> None:
        self.teacher = teacher
        self.ids: dict[Any, dict[int, int]] = defaultdict(dict)  # by model: the backup's, to ours
        self._added: dict[Any, dict[int, int]] = {}  # the same, without the twins' rows
        self._roll_of = cache(Roll)
        self._decks = library.backed_up_decks()
        self._theirs: dict[ModelClass, list[Any]] = {}
        for table in _parents_first():
            if table.__name__ in IN_THE_RECORD:
                self._theirs[table] = rows.read(connections[SCRATCH], table)
            elif table.__name__ not in IN_THE_LIBRARY | NOT_CARRIED:
                self._theirs[table] = list(
                    table._base_manager.using(SCRATCH).order_by("pk").values()
                )

    def copy(self, twins: Mapping[int, int]) -> int:
        """Add what is not here yet, and count the sessions added."""
        newest = Session.objects.aggregate(Max("pk"))["pk__max"] or 0
        for theirs, ours in library.add_decks(self.teacher, self._decks):
            self.ids[type(theirs)][theirs.pk] = ours.pk
        if twins:
            self._pair(twins)
        for table, backed_up in self._theirs.items():
            if table.__name__ in IN_THE_RECORD:
                self._insert(table, backed_up)
            else:
                self._merge(table, backed_up)
        self._enrol_the_rest()
        # Open rooms may show a plan or a text that came in. It is last, since it locks them.
        refresh_screens(Session.objects.filter(owner=self.teacher, pk__lte=newest))
        return len(self._added[Session])

    def _pair(self, twins: Mapping[int, int]) -> None:
        """Match the twins' workshops, people and rounds, to which other rows may refer."""
        self.ids[Session] |= twins
        parts: list[tuple[Any, Any, tuple[str, ...]]] = [
            (Workshop, Session, ("workshop", "pk")),
            (Person, Person, ("pk", "seat__session", "name")),
            (Round, Round, ("pk", "session", "number")),
        ]
        for part, table, columns in parts:
            own = tables.owned_by(self.teacher.pk, table).values_list(*columns)
            here = {tuple(key): pk for pk, *key in own}
            for pk, session, *name in table.objects.using(SCRATCH).values_list(*columns):
                if pk and (ours := here.get((twins.get(session), *name))):
                    self.ids[part][pk] = ours

    def _insert(self, table: ModelClass, backed_up: list[rows.Row]) -> None:
        """Insert the table's rows under new ids, but for those of twins."""
        at = {field.name: index for index, field in enumerate(table._meta.fields)}
        if table is Session:
            backed_up = [row for row in backed_up if row[at["id"]] not in self.ids[Session]]
        new = list(self._related(table, backed_up))
        added = self._added[table] = {}
        for row, pk in zip(new, rows.unused_ids(table, len(new)), strict=True):
            added[row[at["id"]]], row[at["id"]] = pk, pk
        self.ids[table] |= added
        for name, value in AFRESH.get(table, {}).items():
            for row in new:
                row[at[name]] = value
        if table is Session:
            for row, code in zip(new, _unused_codes(), strict=False):
                row[at["owner"]], row[at["code"]] = self.teacher.pk, code
                row[at["hall"]] = added.get(row[at["hall"]])  # a class is added whole
        for name, index in at.items():
            if renumber := IN_JSON.get((table, name)):
                try:
                    for row in new:
                        row[index] = json.dumps(renumber(json.loads(row[index]), self.ids))
                except (AttributeError, LookupError, TypeError, ValueError) as error:
                    raise damaged() from error
        rows.insert(connections["default"], table, new)

    def _related(self, table: ModelClass, backed_up: list[rows.Row]) -> Iterator[list[Any]]:
        """Give each row the ids that its relations have here, or drop it if one was not added."""
        relations = [
            (index, self._added.get(field.related_model, self.ids[field.related_model]))
            for index, field in enumerate(table._meta.fields)
            if field.is_relation and field.name != "owner" and field.related_model is not table
        ]
        for row in map(list, backed_up):
            for index, ids in relations:
                if row[index] is not None:
                    if row[index] not in ids:
                        break
                    row[index] = ids[row[index]]
            else:
                yield row

    def _merge(self, table: ModelClass, backed_up: list[dict[str, Any]]) -> None:
        """Add the rows that match none here. A row that is here already is kept as it is."""
        if not (unpaired := [row for row in backed_up if row["id"] not in self.ids[table]]):
            return
        own = tables.owned_by(self.teacher.pk, table).reverse()
        here = {key: row for row in own for key in _keys_of(row)}
        matched, new = {}, []
        for values in unpaired:
            if not (row := self._as_ours(table, values)):
                continue
            keys = _keys_of(row)
            same = next((here[key] for key in keys if key in here), None)
            if isinstance(row, Member):
                same = self._roll_of(row.group_id).find(row.name)
            if not same:
                here |= dict.fromkeys(keys, row)
                new.append(row)
            matched[values["id"]] = same or row
        table._base_manager.bulk_create(new)
        self.ids[table] |= {pk: row.pk for pk, row in matched.items()}

    def _as_ours(self, table: ModelClass, values: dict[str, Any]) -> Any:
        """Build the row with our ids, or give None if what it refers to is not here."""
        values = values | {"id": None}
        for field in table._meta.fields:
            if field.name == "owner":
                values[field.attname] = self.teacher.pk
            elif field.is_relation and values[field.attname] is not None:
                values[field.attname] = self.ids[field.related_model].get(values[field.attname])
                if values[field.attname] is None:
                    return None
        return table(**values)

    def _enrol_the_rest(self) -> None:
        """Enrol anew whoever has no member, or shares one, since two may have been merged here."""
        added, seated, unlinked = set(self._added[Session].values()), set(), defaultdict(list)
        people = Person.objects.filter(
            seat__session__workshop__group__owner=self.teacher,
            seat__session__gte=min(added, default=0),
            computer=False,
        )
        for pk, session, member in people.values_list("pk", "seat__session", "member"):
            if session in added and (member is None or (session, member) in seated):
                unlinked[session].append(pk)
            seated.add((session, member))
        for session, pks in unlinked.items():
            Person.objects.filter(pk__in=pks).update(member=None)
            enrol(Session.objects.get(pk=session))


def _parents_first() -> list[ModelClass]:
    ours = tables.tables_in(apps)
    parents = {
        table: [each for each in ours if any(f.related_model is each for f in table._meta.fields)]
        for table in ours
    }
    parents[Session].remove(Session)  # a hall and its tables are inserted together
    return list(TopologicalSorter(parents).static_order())


def _unused_codes() -> Iterator[str]:
    taken = set(Session.objects.values_list("code", flat=True))
    while True:
        if (code := new_code()) not in taken:
            taken.add(code)
            yield code


def _keys_of(row: Any) -> list[str]:
    """List what makes a row the same as another: any unique key, or else every column."""
    if isinstance(row, Group):
        return [likeness(row.name)]
    meta = row._meta
    unique = [each.fields for each in meta.constraints if isinstance(each, UniqueConstraint)]
    unique += [(field.name,) for field in meta.fields if field.one_to_one]
    keys = [{name: row.serializable_value(name) for name in names} for names in unique]
    every = {f.name: getattr(row, f.attname) for f in meta.fields if not f.primary_key}
    keys = [key for key in keys if None not in key.values()] or [every]
    return [json.dumps(key, sort_keys=True, default=str) for key in keys]
