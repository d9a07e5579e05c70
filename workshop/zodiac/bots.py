"""Computer players, moving at a pace that people can follow.

Whose turn it is lies in the database, so a restart loses nothing. Several processes may all plan
the same move: it names its number, and only the first to arrive is played.
"""

import logging
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic, sleep

from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import Q

from games.refusal import Refusal
from workshop.core import changes
from workshop.core.snapshot import reading
from workshop.models import Session
from workshop.zodiac.actions.playing import MoveNumber, computers_moment, play_for_computer
from workshop.zodiac.state import ZodiacGame

PACE_SECONDS = 1.6
# A process hears only of its own changes. The sweep finds what another has left or imported.
SWEEP_SECONDS = 10.0
# Every game's changes arrive here. A burst costs one query, and that after the screens have it.
GATHER_SECONDS = 0.25

log = logging.getLogger(__name__)


class Bots:
    """Plans each computer's move for one pace after its turn came. The caller keeps time."""

    def __init__(self) -> None:
        self._planned: dict[str, tuple[MoveNumber, float]] = {}  # by the session's code
        self._next_sweep = 0.0

    def step(self, now: float, changed: set[str]) -> float:
        """Look at the sessions that changed, play what is due, and say when to call again."""
        due = {code for code, (_, time) in self._planned.items() if time <= now}
        waiting = Session.objects.filter(
            Q(seats__people__computer=True) | Q(seats__people__away=True),
            hands__open=True,
            ended=False,
        ).distinct()
        if now >= self._next_sweep:
            self._next_sweep = now + SWEEP_SECONDS
        else:
            waiting = waiting.filter(code__in=changed | due)
        plans = {code: self._planned.pop(code) for code in self._planned.keys() & (changed | due)}
        for session in waiting:
            try:
                self._attend(
                    session, now, plans.get(session.code) or self._planned.get(session.code)
                )
            except Session.DoesNotExist:
                continue
            except Exception:
                log.exception("The computer could not move in %s", session.code)
        return min([self._next_sweep, *(time for _, time in self._planned.values())])

    def _attend(self, session: Session, now: float, plan: tuple[MoveNumber, float] | None) -> None:
        if plan and plan[1] <= now:
            with suppress(Refusal):  # another process, or the player, got there first
                play_for_computer(session, plan[0])
            plan = None
        with reading(session):
            moment = computers_moment(ZodiacGame(session))
        if moment:
            time = plan[1] if plan and plan[0] == moment else now + PACE_SECONDS
            self._planned[session.code] = (moment, time)


_changed: SimpleQueue[str | None] = SimpleQueue()
_thread: Thread | None = None


def resume() -> None:
    """Start this process's computer players, unless they are running."""
    global _thread
    if _thread is None:
        changes.subscribe(_changed.put)
        _thread = Thread(target=_run, name="bots", daemon=True)
        _thread.start()


def stop() -> None:
    global _thread
    if _thread is not None:
        changes.unsubscribe(_changed.put)
        _changed.put(None)
        _thread.join()
        _thread = None


def _run() -> None:
    bots, wake = Bots(), 0.0
    while None not in (changed := _changes_until(wake)):
        try:
            wake = bots.step(monotonic(), {code for code in changed if code})
        except DatabaseError:
            wake = monotonic() + SWEEP_SECONDS  # pages and /healthz already say that it is away
        except Exception:
            log.exception("The computer players could not look for their turns")
            wake = monotonic() + SWEEP_SECONDS
        finally:
            # The database may be restarted, or restored from a backup, before the next step.
            connection.close()


def _changes_until(wake: float) -> set[str | None]:
    changed = set()
    with suppress(Empty):
        changed.add(_changed.get(timeout=max(0, wake - monotonic())))
        sleep(GATHER_SECONDS)
        while True:
            changed.add(_changed.get_nowait())
    return changed
