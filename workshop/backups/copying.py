"""Adding a backup's rows to a database in which their ids may be taken."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from django.contrib.auth.models import User
from django.db import connections
from django.db.models import Max, UniqueConstraint

from workshop.backups import library, rows, tables
from workshop.backups.members import add_members
from workshop.backups.reading import damaged
from workshop.backups.renumbering import IN_JSON
from workshop.backups.scratch import SCRATCH
from workshop.backups.tables import ModelClass
from workshop.core.actions.enrolling import enrol
from workshop.core.actions.sessions import refresh_screens
from workshop.core.names import spelling
from workshop.core.roll import Roll
from workshop.models import Person, Round, Session
from workshop.models.courses import EarlierName, Group, Member, Workshop
from workshop.models.sessions import new_code

# A twin has all of these, since its record is equal. Any other model is compared row by row.
IN_THE_RECORD = {
    *("Session", "Session_decks", "Seat", "Person"),
    *("Round", "Vote", "LaidCard", "Claim", "Adjustment", "DealerMove", "Line"),
    *("ZodiacHand", "ZodiacMove"),
}
IN_THE_LIBRARY = {"Deck", "Card"}
# What Undo would take back is full of ids, and is of use only while a game is being played.
UNDO = {"Step", "ZodiacStep"}
NOT_CARRIED = UNDO | {"TravelMark"}  # a mark says what its own database has seen
# No page is open on an added session, and no phone is seated in it.
AFRESH: dict[Any, dict[str, object]] = {
    Session: {"revision": 0, "showing": "{}", "set_up_key": "", "scorer": ""},
    Person: {"phone": "", "wanted_by": ""},
}


class RowCopier:
    """A copier reads the backup when it is made, so that only `copy` needs the teacher's turn."""

    def __init__(self, teacher: User) -> None:
        self.teacher = teacher
        self.ids: dict[Any, dict[int, int]] = defaultdict(dict)  # by model: the backup's, to ours
        self._added: dict[Any, dict[int, int]] = {}  # the same, without the twins' rows
        self.new: dict[Any, set[int]] = defaultdict(set)  # the backup's ids that `_merge` added
        self._roll_of = cache(Roll)
        self._forgotten: set[int] = set()  # ids of members here
        self._decks = library.BackedUpDecks()
        self._theirs: dict[ModelClass, list[Any]] = {}
        for table in tables.parents_first():
            if table.__name__ in IN_THE_RECORD:
                self._theirs[table] = rows.read(connections[SCRATCH], table)
            elif table.__name__ not in IN_THE_LIBRARY | NOT_CARRIED:
                self._theirs[table] = list(
                    table._base_manager.using(SCRATCH).order_by("pk").values()
                )

    def copy(self, twins: Mapping[int, int]) -> int:
        """Add what is not here yet, and count the sessions added."""
        newest = Session.objects.aggregate(Max("pk"))["pk__max"] or 0
        for model, theirs, ours in self._decks.add(self.teacher):
            self.ids[model][theirs] = ours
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
        if table is Member:
            self._merge_members(unpaired)
            return
        own = tables.owned_by(self.teacher.pk, table).reverse()
        here = {key: row for row in own for key in _keys_of(row)}
        matched, new = {}, []
        for values in unpaired:
            if not (row := self._as_ours(table, values)):
                continue
            keys = _keys_of(row)
            same = next((here[key] for key in keys if key in here), None)
            if same:
                self._revise(same, values)
            elif self._is_wanted(table, values) and not self._names_another(row):
                here |= dict.fromkeys(keys, row)
                new.append(row)
                self.new[table].add(values["id"])
            else:
                continue
            matched[values["id"]] = same or row
        table._base_manager.bulk_create(new)
        self.ids[table] |= {pk: row.pk for pk, row in matched.items()}

    def _merge_members(self, backed_up: list[dict[str, Any]]) -> None:
        arriving = {values["id"]: self._as_ours(Member, values) for values in backed_up}
        for pk, member in add_members(arriving).items():
            self.ids[Member][pk] = member.pk
            if member is arriving[pk]:
                self.new[Member].add(pk)
            if member.forgotten:
                self._forgotten.add(member.pk)

    def _is_wanted(self, table: ModelClass, values: dict[str, Any]) -> bool:
        """Say whether to add a row that is not here. A restore wants them all."""
        return True

    def _revise(self, ours: Any, theirs: dict[str, Any]) -> None:
        """Bring a row up to date from the file. A restore keeps it as it is."""

    def _names_another(self, row: Any) -> bool:
        """Say whether the row is about somebody forgotten, or is a name that is in use."""
        parent = tables.parent_of(type(row))
        if not parent or parent.related_model is not Member:
            return False
        if isinstance(row, EarlierName) and self._roll_of(row.member.group_id).find(row.name):
            return True
        return getattr(row, parent.attname) in self._forgotten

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


def _unused_codes() -> Iterator[str]:
    taken = set(Session.objects.values_list("code", flat=True))
    while True:
        if (code := new_code()) not in taken:
            taken.add(code)
            yield code


def unique_keys_of(table: ModelClass) -> list[tuple[str, ...]]:
    meta = table._meta
    unique = [tuple(each.fields) for each in meta.constraints if isinstance(each, UniqueConstraint)]
    return unique + [(field.name,) for field in meta.fields if field.one_to_one]


def _keys_of(row: Any) -> list[str]:
    """List what makes a row the same as another: any unique key, or else every column."""
    if isinstance(row, Group):
        return [spelling(row.name)]
    meta = row._meta
    unique = unique_keys_of(type(row))
    keys = [{name: row.serializable_value(name) for name in names} for names in unique]
    every = {f.name: getattr(row, f.attname) for f in meta.fields if not f.primary_key}
    keys = [key for key in keys if None not in key.values()] or [every]
    return [json.dumps(key, sort_keys=True, default=str) for key in keys]
