"""What a running server does by itself, beside its requests."""

import logging
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db import close_old_connections, connection
from django.utils import timezone

from workshop.access.actions import delete_expired
from workshop.core import changes
from workshop.core.actions.network import follow_network
from workshop.core.catalogue import game_named
from workshop.core.files import remove_leftovers
from workshop.core.snapshot import snapshot
from workshop.decks import inbox
from workshop.models import Session
from workshop.serving import copies, space

EVERY_SECONDS = 3
# Many games are never ended: the room just goes home.
LEFT_AFTER_SECONDS = 20 * 60

logger = logging.getLogger(__name__)


class Copier:
    """Copies the database once a day, and after each game. Call `step` every few seconds."""

    def __init__(self) -> None:
        self._heard: list[str] = []  # a list's methods need no lock
        self._in_play: dict[str, float] = {}  # when each last changed
        self._busy: set[str] = set()
        self._finished: set[str] = set()

    def hear(self, code: str) -> None:
        self._heard.append(code)

    def step(self, now: float) -> None:
        heard = {self._heard.pop() for _ in range(len(self._heard))}
        self._in_play |= dict.fromkeys(heard, now)
        # A game is looked at only once it has paused, so that a burst of taps costs nothing here.
        paused, self._busy = self._busy - heard, heard
        finished = set(filter(_is_finished, paused))
        over = finished - self._finished
        self._finished = (self._finished - paused) | finished
        over |= {code for code, at in self._in_play.items() if now - at > LEFT_AFTER_SECONDS}
        newest = copies.newest()
        if over or not newest or timezone.now() - copies.made_at(newest) > timedelta(days=1):
            self._in_play.clear()
            copies.make()

    def stop(self) -> None:
        if self._heard or self._in_play:
            copies.make()


def _is_finished(code: str) -> bool:
    with snapshot():
        session = Session.objects.filter(code=code).first()
        if session is None:
            return False
        game = game_named(session.game)
        return session.ended or game.is_over(game.read(session))


class Awake:
    """Keeps the computer from sleeping. Use it from one thread, since Windows ties it to that."""

    def __init__(self) -> None:
        self._hold: ExitStack | None = None

    def set(self, wanted: bool) -> None:
        if wanted and self._hold is None:
            from wakepy import keep  # slow to import

            self._hold = ExitStack()
            self._hold.enter_context(keep.running(on_fail="pass"))
        elif not wanted and self._hold is not None:
            hold, self._hold = self._hold, None
            hold.close()


class Housekeeping(threading.Thread):
    def __init__(self, is_watched: Callable[[], bool], on_new_address: Callable[[], None]) -> None:
        super().__init__(name="housekeeping", daemon=True)
        self._is_watched, self._on_new_address = is_watched, on_new_address
        self._stopping = threading.Event()
        self._failing: set[Callable[[], object]] = set()

    def run(self) -> None:
        copier, awake = Copier(), Awake()
        chores: list[Callable[[], object]] = [space.keep_reserve, inbox.sweep, delete_expired]
        if connection.vendor == "sqlite":
            changes.subscribe(copier.hear)
            chores.append(lambda: copier.step(time.monotonic()))
        if not settings.HOSTED:
            chores += [lambda: awake.set(self._is_watched()), self._follow_network]
        self._attempt(_clear_up)
        while not self._stopping.is_set():
            close_old_connections()
            for chore in chores:
                self._attempt(chore)
            self._stopping.wait(EVERY_SECONDS)
        changes.unsubscribe(copier.hear)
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
