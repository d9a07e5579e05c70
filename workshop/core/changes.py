"""How an action says that a session has changed, without knowing who cares.

A session is named by its code, because a restore may give its id to another.
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection, transaction
from django.db.models import QuerySet

from workshop.models import Session

CHANNEL = "astrodixit_changes"
# Tells this process's notices from the others'. Containers may all have the same process id.
SENDER = secrets.token_hex(8)

Subscriber = Callable[[str], object]
_subscribers: list[Subscriber] = []
_gathered: ContextVar[list[str] | None] = ContextVar("gathered", default=None)


@contextmanager
def announcing(code: str) -> Iterator[None]:
    """Announce an action's own session first, since a tap waits for it, and any other only once."""
    if _gathered.get() is not None:
        yield
        return
    token = _gathered.set(codes := [code])
    try:
        yield
    finally:
        _gathered.reset(token)
    for each in dict.fromkeys(codes):
        announce(each)


def announce(code: str) -> None:
    """Call inside the transaction: nobody hears of a change that is rolled back."""
    if (gathered := _gathered.get()) is not None:
        gathered.append(code)
        return
    if connection.vendor == "postgresql":
        # For the other processes. PostgreSQL too holds it back until the commit.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{SENDER} {code}"])

    def tell_subscribers() -> None:
        for subscriber in tuple(_subscribers):
            subscriber(code)

    # Robust, because by then the change is stored, and must not be reported as failed.
    transaction.on_commit(tell_subscribers, robust=True)


def announce_each(sessions: QuerySet[Session]) -> None:
    for code in sessions.values_list("code", flat=True):
        announce(code)


def subscribe(subscriber: Subscriber) -> None:
    """Hear of this process's changes. The call comes on the committing thread, so be quick."""
    if subscriber not in _subscribers:
        _subscribers.append(subscriber)


def unsubscribe(subscriber: Subscriber) -> None:
    if subscriber in _subscribers:
        _subscribers.remove(subscriber)
