"""How writers take turns."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from django.contrib.auth.models import User
from django.db import connection, transaction

_writing = threading.Lock()


def write_lock() -> AbstractContextManager[object]:
    """Queue writers on SQLite, whose own waiting sleeps ever longer. A lock hands over at once."""
    must_queue = connection.vendor == "sqlite" and not connection.in_atomic_block
    return _writing if must_queue else nullcontext()


@contextmanager
def teachers_turn(owner_id: int) -> Iterator[None]:
    """Open a transaction for a change that reaches beyond one session, such as to a group.

    A teacher's changes take turns, so a double tap sees the first. Enter it before `changing`,
    never inside it, or two actions could each wait for the other.
    """
    with write_lock(), transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=owner_id)
        yield
