"""What a failing disk does to a database's file."""

import sqlite3
from contextlib import closing


def _page_of(database, condition):
    with closing(sqlite3.connect(database)) as opened:
        opened.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        [[size]] = opened.execute("PRAGMA page_size")
        [page] = opened.execute(f"SELECT rootpage FROM sqlite_schema WHERE {condition}").fetchone()
    return (page - 1) * size, size


def overwrite_the_seats(database):
    """One page in the middle. The file still opens."""
    start, size = _page_of(database, "name = 'workshop_seat'")
    with database.open("r+b") as file:
        file.seek(start)
        file.write(b"\xff" * size)


def flip_a_bit_in_an_index(database):
    """The last letter of the only teacher's name changes in the index, and not in the table."""
    start, size = _page_of(database, "name = 'sqlite_autoindex_auth_user_1'")
    with database.open("r+b") as file:
        file.seek(start)
        file.seek(start + file.read(size).rindex(b"facilitator") + 10)
        file.write(b"s")
    with closing(sqlite3.connect(database)) as opened:
        assert opened.execute("PRAGMA quick_check").fetchone() == ("ok",)


def empty(database):
    database.write_bytes(b"")
