"""One reading of each watched room, kept in memory so that a tap reads only what it changed.

A reading is made of parts, each the result of a `kept` function, with the tables that it read.
An action drops the parts whose tables it writes, and hands the rest on to the next revision.
Any other change leaves the reading at a revision that is past, so none of it is used again.
"""

import re
import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from copy import copy
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial, wraps
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar

from django.db import connection, transaction

from workshop.core.snapshot import in_snapshot
from workshop.models import Round, Session

P = ParamSpec("P")
Value = TypeVar("Value")

TABLE = re.compile(r'"(workshop_\w+)"')
ROUNDS_TABLES = {Round._meta.db_table} | {
    relation.field.model._meta.db_table for relation in Round._meta.related_objects
}


class KeptPart(NamedTuple):
    value: Any
    tables: set[str]
    rounds: range | None  # the numbers of the only rounds whose rows it read


@dataclass
class RoomReading:
    # The time tells apart two histories that reach one revision, as after a database's recovery.
    revision: int = -1
    updated_at: datetime | None = None
    parts: dict[Hashable, KeptPart] = field(default_factory=dict)
    round: int | None = None  # the only round whose rows the action under way writes

    def is_of(self, session: Session) -> bool:
        return (self.revision, self.updated_at) == (session.revision, session.updated_at)

    def follow(self, execute: Callable[..., object], sql: str, *rest: object) -> object:
        """Run one of an action's statements, and drop the parts that it outdates."""
        if sql.startswith("ROLLBACK"):  # to a savepoint
            self.parts.clear()
        elif not sql.startswith("SELECT") and (written := TABLE.search(sql)):
            table = written[1]
            number = self.round if table in ROUNDS_TABLES else None
            for key, part in list(self.parts.items()):
                elsewhere = number and part.rounds is not None and number not in part.rounds
                if table in part.tables and not elsewhere:
                    del self.parts[key]
        return execute(sql, *rest)


_watched: dict[str, RoomReading] = {}  # by the session's code
_watching = threading.Lock()
_changing: ContextVar[dict[int, RoomReading]] = ContextVar("changing")  # by the session's id
_tables_read: ContextVar[set[str] | None] = ContextVar("tables_read", default=None)


def watch(code: str) -> None:
    _watched[code] = RoomReading()


def stop_watching(code: str) -> None:
    with _watching:
        _watched.pop(code, None)


def _share(code: str, reading: RoomReading) -> None:
    with _watching:
        if code in _watched:
            _watched[code] = reading


def taken_over(session: Session) -> RoomReading:
    """Give an action its own copy of the reading, if that is of the session as it now stands."""
    shared = _watched.get(session.code, RoomReading())
    # An enclosing transaction may write before or after the action, unseen.
    usable = shared.is_of(session) and not connection.savepoint_ids
    return RoomReading(parts=dict(shared.parts) if usable else {})


@contextmanager
def following(session: Session, reading: RoomReading, number: int | None) -> Iterator[None]:
    """Keep the reading true through an action's writes, and share it once they are committed."""
    enclosing = _changing.get({})
    reading = enclosing.get(session.pk, reading)
    token, earlier = _changing.set(enclosing | {session.pk: reading}), reading.round
    reading.round = number
    try:
        with connection.execute_wrapper(reading.follow):
            yield
    finally:
        reading.round = earlier
        _changing.reset(token)
    if not connection.savepoint_ids:
        reading.revision, reading.updated_at = session.revision, session.updated_at
        transaction.on_commit(partial(_share, session.code, reading))


def is_changing(session_id: int) -> bool:
    """Say whether this code runs inside an action on that session."""
    return session_id in _changing.get({})


def _reading_of(session: Session) -> RoomReading | None:
    """Find the reading to use. Outside an action or a snapshot, the rows may be of any moment."""
    if reading := _changing.get({}).get(session.pk):
        return reading
    if not (in_snapshot.get() and (reading := _watched.get(session.code))):
        return None
    if reading.revision <= session.revision and not reading.is_of(session):
        _share(session.code, reading := RoomReading(session.revision, session.updated_at))
    return reading if reading.is_of(session) else None


class kept(Generic[P, Value]):
    """Make a function's result a part of the room's reading. Threads share it, so never change it.

    It may depend only on its arguments and on rows, not on the session's own fields. If the first
    argument after the session is a range of round numbers, it must read no other round's rows.
    """

    def __init__(self, read: Callable[Concatenate[Session, P], Value]) -> None:
        self._read = read

    def __call__(self, session: Session, *arguments: P.args, **named: P.kwargs) -> Value:
        if (reading := _reading_of(session)) is None:
            return self._read(session, *arguments, **named)
        if (part := reading.parts.get(key := (self, arguments, *named.items()))) is None:
            rounds = arguments[0] if arguments and isinstance(arguments[0], range) else None
            with _noting_tables() as tables:
                part = KeptPart(self._read(session, *arguments, **named), tables, rounds)
            reading.parts[key] = part
        value: Value = _used(part)
        return value

    def if_kept(self, session: Session, *arguments: P.args, **named: P.kwargs) -> Value | None:
        """Give the result only if that takes no reading."""
        reading = _reading_of(session)
        part = reading.parts.get((self, arguments, *named.items())) if reading else None
        return _used(part) if part else None


def kept_rows(
    query: Callable[Concatenate[Session, P], Iterable[Value]],
) -> Callable[Concatenate[Session, P], list[Value]]:
    """Keep a query's rows as `kept` does, but give each caller copies that it may change."""

    @kept
    def rows(session: Session, /, *arguments: P.args, **named: P.kwargs) -> list[Value]:
        return list(query(session, *arguments, **named))

    @wraps(query)
    def copies(session: Session, /, *arguments: P.args, **named: P.kwargs) -> list[Value]:
        return [copy(row) for row in rows(session, *arguments, **named)]

    return copies


def _used(part: KeptPart) -> Any:
    """A part that is made from another depends on that one's tables too."""
    if (tables := _tables_read.get()) is not None:
        tables |= part.tables
    return part.value


@contextmanager
def _noting_tables() -> Iterator[set[str]]:
    tables: set[str] = set()

    def note(execute: Callable[..., object], sql: str, *rest: object) -> object:
        tables.update(TABLE.findall(sql))
        return execute(sql, *rest)

    token = _tables_read.set(tables)
    try:
        with connection.execute_wrapper(note):
            yield tables
    finally:
        _tables_read.reset(token)
