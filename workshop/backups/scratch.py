"""The scratch database, in which a file's rows are checked before any is copied."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.db import connections
from django.db.utils import ConnectionHandler

from workshop.core.files import scratch_folder

SCRATCH = "backup"  # the scratch database's alias, on this thread only


@contextmanager
def scratch_as_default_database() -> Iterator[None]:
    """Have this thread's ordinary queries read the scratch database."""
    ours, connections["default"] = connections["default"], connections[SCRATCH]
    try:
        yield
    finally:
        connections["default"] = ours


@contextmanager
def scratch_database() -> Iterator[None]:
    with scratch_folder() as folder:
        settings: dict[str, Any] = {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": Path(folder) / "backup.sqlite3",
            "OPTIONS": {"init_command": "PRAGMA synchronous=OFF; PRAGMA journal_mode=MEMORY"},
        }
        handler = ConnectionHandler({"default": {}, SCRATCH: settings})
        connections[SCRATCH] = handler.create_connection(SCRATCH)
        try:
            yield
        finally:
            connections[SCRATCH].close()
            del connections[SCRATCH]
