"""Locks between processes. Every system has SQLite's, and it dies with its holder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path


@contextmanager
def lock(file: Path, wait_seconds: float) -> Iterator[bool]:
    """Hold the lock for the length of the block. Gives False if another process kept it."""
    with closing(sqlite3.connect(file, timeout=wait_seconds, isolation_level=None)) as holder:
        try:
            holder.execute("PRAGMA journal_mode=OFF")
            holder.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            held = False
        else:
            held = True
        yield held
