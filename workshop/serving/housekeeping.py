"""What a running server does by itself, beside its requests."""

import logging
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from django.conf import settings
from django.db import close_old_connections, connection

from workshop.access.actions import delete_expired
from workshop.core.actions.network import follow_network
from workshop.core.files import remove_leftovers
from workshop.decks import inbox, unused
from workshop.serving import space
from workshop.serving.copier import Copier

EVERY_SECONDS = 3

logger = logging.getLogger(__name__)


class Awake:
    """Keeps the computer from sleeping. Use it from one thread, since Windows ties it to that."""

    def __init__(self) -> None:
        self._hold: ExitStack | None = None

    def set(self, wanted: bool) -> None:
        if wanted and self._hold is None:
            from wakepy import keep  # slow to import

            self._hold = ExitStack()
            # Not `keep.running`: with Modern Standby, Windows sleeps once the display is dark.
            self._hold.enter_context(keep.presenting(on_fail="pass"))
        elif not wanted and self._hold is not None:
            hold, self._hold = self._hold, None
            hold.close()


class Housekeeping(threading.Thread):
    def __init__(
        self,
        is_watched: Callable[[], bool],
        on_new_address: Callable[[], None],
        on_damage: Callable[[], None],
    ) -> None:
        super().__init__(name="housekeeping", daemon=True)
        self._is_watched, self._on_new_address = is_watched, on_new_address
        self._on_damage = on_damage
        self._stopping = threading.Event()
        self._failing: set[Callable[[], object]] = set()

    def run(self) -> None:
        copier, awake = Copier(self._on_damage), Awake()
        chores: list[Callable[[], object]] = [space.keep_reserve, inbox.sweep, delete_expired]
        if connection.vendor == "sqlite":
            chores.append(lambda: copier.step(time.monotonic()))
        else:
            chores.append(unused.delete_but)
        if not settings.HOSTED:
            chores += [lambda: awake.set(self._is_watched()), self._follow_network]
        self._attempt(_clear_up)
        while not self._stopping.is_set():
            close_old_connections()
            for chore in chores:
                self._attempt(chore)
            self._stopping.wait(EVERY_SECONDS)
        if connection.vendor == "sqlite":
            self._attempt(copier.stop)
        awake.set(False)
        connection.close()

    def stop(self) -> None:
        self._stopping.set()
        self.join()

    def _follow_network(self) -> None:
        if follow_network():
            self._on_new_address()

    def _attempt(self, chore: Callable[[], object]) -> None:
        """A chore that keeps failing is logged once, or it would fill the log."""
        try:
            chore()
        except Exception:
            if chore not in self._failing:
                logger.warning("A background chore failed", exc_info=True)
            self._failing.add(chore)
        else:
            self._failing.discard(chore)


def _clear_up() -> None:
    remove_leftovers(Path(settings.DATA_DIR).rglob("*.part"))
    remove_leftovers(Path(tempfile.gettempdir()).glob("astrodixit-*"))
