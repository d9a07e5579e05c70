"""Cleaning up after tests, whose writes are really committed."""

import threading
from pathlib import Path

from django.db import connection, transaction

# Filled by `migrate`, and never changed afterwards.
FIXED_TABLES = {"django_content_type", "auth_permission"}


def _tables():
    names = set(connection.introspection.django_table_names()) - FIXED_TABLES
    return [connection.ops.quote_name(name) for name in sorted(names)]


def empty_database():
    """Far quicker than Django's flush, which truncates and then makes every permission anew."""
    assert Path(connection.settings_dict["NAME"]).name.startswith("test"), "not a test database"
    with transaction.atomic(), connection.cursor() as cursor:
        for table in _tables():
            cursor.execute(f"DELETE FROM {table}")
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence")  # so that ids start from 1
    for thread in threading.enumerate():
        if thread.name == "indexing":
            thread.join()


class Checkpoint:
    """Every row as it is now, for a test that tries several things from one position."""

    def __init__(self):
        self.rows = {}
        with connection.cursor() as cursor:
            for table in _tables():
                cursor.execute(f"SELECT * FROM {table}")
                self.rows[table] = cursor.fetchall()

    def go_back(self):
        empty_database()
        with transaction.atomic(), connection.cursor() as cursor:
            for table, rows in self.rows.items():
                if rows:
                    blanks = ", ".join(["%s"] * len(rows[0]))
                    cursor.executemany(f"INSERT INTO {table} VALUES ({blanks})", rows)
