"""What a group remembers of its files, so that it can tell what is new in one that comes back.

A mark is a short hash of a row, or of one of its values, which is the same on every computer.
A marked row that is no longer here was deleted, and a marked value that differs was changed here.
No mark is made of a person's name or birth.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import Any

from workshop.backups import tables
from workshop.backups.copying import IN_THE_RECORD, NOT_CARRIED, unique_keys_of
from workshop.backups.tables import ModelClass, Rows
from workshop.models import Card, Deck, Person, Session
from workshop.models.courses import Group, Member, TravelMark, Workshop

# The columns that name a row, where its unique key is text that people correct, or there is none.
NAMED_BY: dict[Any, tuple[str, ...]] = {
    Group: (),
    Member: ("keys",),
    Workshop: ("created_at",),
    Session: ("created_at",),
    Deck: ("name",),
    Card: ("picture",),
}
UNMARKED = (IN_THE_RECORD - {"Session"}) | NOT_CARRIED


class Marks:
    """These are the marks of one file's rows."""

    def __init__(self, rows: Rows) -> None:
        self.rows = {table: rows[table] for table in rows if is_marked(table)}
        self.of_row: dict[Any, dict[int, str]] = defaultdict(dict)  # by model and id
        for table in self.rows:
            names = NAMED_BY.get(table, next(iter(unique_keys_of(table)), None))
            fields = [
                field
                for field in table._meta.fields
                if (field.name not in ("id", "owner") if names is None else field.name in names)
            ]
            for row in rows[table]:
                named = [
                    self.of_row[f.related_model].get(row[f.attname])
                    if f.is_relation
                    else row[f.name]
                    for f in fields
                ]
                self.of_row[table][row["id"]] = _hash(table.__name__, named)

    def of_value(self, table: ModelClass, pk: int, name: str, value: object) -> str:
        return _hash(self.of_row[table][pk], name, value)

    def __iter__(self) -> Iterator[str]:
        for table, rows in self.rows.items():
            if table is not Card:
                for row in rows:
                    yield self.of_row[table][row["id"]]
                    given = (name for name in revisable(table) if row[name])
                    yield from (self.of_value(table, row["id"], name, row[name]) for name in given)


def is_marked(table: ModelClass) -> bool:
    """Say whether a table's rows are marked. A person's further names are not."""
    personal = (f for f in tables.relations_of(table) if f.related_model in (Member, Person))
    return table.__name__ not in UNMARKED and all(f.one_to_one or f.null for f in personal)


def revisable(table: ModelClass) -> list[str]:
    """List the columns whose values are marked, and so can follow a change made elsewhere."""
    if table is Session:
        return ["updated_at"]  # it stands for the whole game
    if table in (Member, Deck) or any(
        f.related_model is Member for f in tables.relations_of(table)
    ):
        return []
    own = (field.name for field in table._meta.fields if not field.is_relation)
    return [name for name in own if name != "id" and (table, name) != (Group, "name")]


def marks_of(group: Group) -> set[str]:
    return set(group.marks.values_list("mark", flat=True))


def remember(group: Group, marks: Iterable[str]) -> None:
    new = sorted(set(marks) - marks_of(group))
    TravelMark.objects.bulk_create(TravelMark(group=group, mark=mark) for mark in new)


def _hash(*values: object) -> str:
    text = json.dumps(values, sort_keys=True, default=str)
    return blake2b(text.encode(), digest_size=8).hexdigest()
