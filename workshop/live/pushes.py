"""Lets the console's answer wait for the push that its tap began, and take its screen from that.

Python runs one thread at a time, so side by side both would finish late. This way the room sees
the tap sooner, and the console is rendered once.
"""

from concurrent.futures import Future
from contextlib import suppress

from workshop.live.frames import Rendering

LONGEST_WAIT = 0.15  # seconds

_under_way: dict[str, Future[Rendering]] = {}  # by the session's code


def begin(code: str) -> None:
    _under_way.setdefault(code, Future())


def end(code: str, rendering: Rendering) -> None:
    if push := _under_way.pop(code, None):
        push.set_result(rendering)


def wait_for(code: str) -> Rendering:
    """Return what the push rendered, which is nothing if there is no push, or if it is slow."""
    with suppress(KeyError, TimeoutError):
        return _under_way[code].result(LONGEST_WAIT)
    return Rendering()
