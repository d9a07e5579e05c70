"""Who goes first. Python runs one thread at a time, so work done side by side all finishes late.

Phones' taps are stored before they are pushed, so that a burst of votes is rendered once. A push
goes out before the console's answer is rendered, which then comes no later than it would have.
"""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_BURST, LONGEST_PUSH = 0.4, 0.15  # seconds for which anything is held back
A_BURST = 4  # taps under way at once, in whichever rooms

_taps: list[int] = []  # a session's id for each; a list's methods need no lock
_pushes: dict[int, threading.Event] = {}


@contextmanager
def tapping(session_id: int) -> Iterator[None]:
    _taps.append(session_id)
    try:
        yield
    finally:
        _taps.remove(session_id)


async def let_taps_go_first(session_id: int) -> None:
    deadline = time.monotonic() + LONGEST_BURST
    while (session_id in _taps or len(_taps) >= A_BURST) and time.monotonic() < deadline:
        await asyncio.sleep(0.005)


def push_begins(session_id: int) -> None:
    _pushes.setdefault(session_id, threading.Event())


def push_ends(session_id: int) -> None:
    if done := _pushes.pop(session_id, None):
        done.set()


def let_the_push_go_first(session_id: int) -> None:
    if done := _pushes.get(session_id):
        done.wait(LONGEST_PUSH)
