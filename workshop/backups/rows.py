"""Reading and writing whole tables, with values as SQLite stores them.

Building a model for each row, and SQL for each value, takes several times as long as storing it.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from datetime import time
from itertools import chain, islice
from typing import Any

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper

from workshop.backups.tables import ModelClass

Row = Sequence[Any]  # a value for each of a model's fields, in their order
MOST_VALUES = 999  # in one statement, on any SQLite

# Django makes a time of day out of SQLite's text, but leaves the way back to the ORM.
sqlite3.register_adapter(time, time.isoformat)


def read(database: BaseDatabaseWrapper, table: ModelClass) -> list[Row]:
    with database.cursor() as cursor:
        cursor.execute(f"SELECT {_columns(table)} FROM {_name(table)} ORDER BY id")
        return list(cursor.fetchall())


def insert(database: BaseDatabaseWrapper, table: ModelClass, rows: Iterable[Row]) -> None:
    into, width, rows = f"{_name(table)} ({_columns(table)})", len(table._meta.fields), iter(rows)
    with database.cursor() as cursor, database.wrap_database_errors:
        if database.vendor == "postgresql":
            with cursor.copy(f"COPY {into} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
            return
        # With `executemany`, each row would wait for the interpreter behind any busy thread.
        while batch := list(islice(rows, MOST_VALUES // width)):
            values = ", ".join([f"({', '.join(['%s'] * width)})"] * len(batch))
            cursor.execute(f"INSERT INTO {into} VALUES {values}", list(chain(*batch)))


def delete_all(table: ModelClass) -> None:
    """Empty a table, without the ORM's search for what refers to each row."""
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {_name(table)}")


def unused_ids(table: ModelClass, count: int) -> Sequence[int]:
    """Give ascending ids for rows that this transaction will insert next."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            query = "SELECT nextval(%s) FROM generate_series(1, %s)"
            cursor.execute("SELECT pg_get_serial_sequence(%s, 'id')", [_name(table)])
            cursor.execute(query, [cursor.fetchone()[0], count])
            return [pk for (pk,) in cursor.fetchall()]
        cursor.execute("SELECT seq FROM sqlite_sequence WHERE name = %s", [table._meta.db_table])
        (last,) = cursor.fetchone() or (0,)
        return range(last + 1, last + 1 + count)


def _name(table: ModelClass) -> str:
    return f'"{table._meta.db_table}"'


def _columns(table: ModelClass) -> str:
    return ", ".join(f'"{field.column}"' for field in table._meta.fields)
