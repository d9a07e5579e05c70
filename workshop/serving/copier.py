"""Copying the database while the server runs, whenever anything in it has changed."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cached_property
from sqlite3 import Connection, DatabaseError

from games.refusal import Refusal
from workshop.core.faults import DAMAGED, as_refusal
from workshop.serving import copies, space
from workshop.serving.running import running

# The pause after a copy grows with the database, so that copying takes little of the disk's time.
SHORTEST_PAUSE_SECONDS = 10
PAUSE_SECONDS_A_MEGABYTE = 2


class Copier:
    """Call `step` every few seconds and `stop` at the end, from one thread."""

    def __init__(self, on_damage: Callable[[], None]) -> None:
        self._on_damage = on_damage
        self._copied: int | None = None  # so a start copies what a kill may have left uncopied
        self._paused_until = 0.0
        self._open = ExitStack()

    def step(self, now: float) -> None:
        if running.awaiting_recovery:
            return
        try:
            copies.empty_the_log(self._watch)
            if (now >= self._paused_until or running.damage_seen) and self._copy_changes():
                megabytes = copies.database().stat().st_size / space.MEGABYTE
                pause = max(SHORTEST_PAUSE_SECONDS, PAUSE_SECONDS_A_MEGABYTE * megabytes)
                self._paused_until = now + pause
        except (Refusal, DatabaseError) as error:
            if as_refusal(error).code != DAMAGED:
                raise
            # No later tap could reach a copy, so going on would lose the rest of the lesson.
            running.awaiting_recovery = running.damage_seen = True
            self._on_damage()

    def stop(self) -> None:
        with self._open:
            if not running.awaiting_recovery:
                self._copy_changes()

    @cached_property
    def _watch(self) -> Connection:
        """This connection never writes, so its `data_version` tells of every other's commits."""
        return self._open.enter_context(closing(copies.open_database()))

    def _copy_changes(self) -> bool:
        [[version]] = self._watch.execute("PRAGMA data_version")
        if (version == self._copied and not running.damage_seen) or not copies.make():
            return False
        self._copied, running.damage_seen = version, False
        return True
