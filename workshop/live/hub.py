"""Who is watching which session, and getting each of them its newest state."""

import asyncio
import logging
from collections.abc import Callable, Collection

from django.db import Error as DatabaseError

from workshop.live import pace
from workshop.live.frames import Frames, Viewer, render
from workshop.live.threads import Threads
from workshop.models import Session

HEARTBEAT_SECONDS = 10
HEARTBEAT = ""

logger = logging.getLogger(__name__)


class Watcher:
    """One socket. It holds only the newest text, so a stalled reader builds up no queue."""

    __slots__ = ("dismissed", "offered", "pending", "send_now", "viewer", "woken")

    def __init__(self, viewer: Viewer, send_now: Callable[[str], bool]) -> None:
        self.viewer, self.send_now = viewer, send_now
        self.offered: str | None = None
        self.pending: str | None = None
        self.dismissed = False
        self.woken = asyncio.Event()

    def offer(self, text: str) -> None:
        if text != self.offered:
            self.offered = text
            if self.pending is not None or not self.send_now(text):
                self.pending = text
                self.woken.set()

    def beat(self) -> None:
        if self.pending is None and self.offered is not None:
            self.pending = HEARTBEAT
            self.woken.set()

    def dismiss(self) -> None:
        self.dismissed = True
        self.woken.set()


class Channel:
    """The watchers of one session."""

    def __init__(self, session_id: int, code: str, threads: Threads) -> None:
        self.session_id, self.code, self.threads = session_id, code, threads
        self.watchers: set[Watcher] = set()
        self.frames = Frames(revision=-1)
        self.stale = False
        self.refreshing: asyncio.Task[None] | None = None

    def add(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        # A console's sign-in is checked afresh; anyone else may have what was last rendered.
        if watcher.viewer.audience == "console" or self.refreshing or not self._serve(watcher):
            self.refresh()

    def refresh(self) -> None:
        self.stale = True
        if self.refreshing is None:
            self.refreshing = asyncio.create_task(self._catch_up())

    async def _catch_up(self) -> None:
        try:
            while self.stale and self.watchers:
                await pace.let_taps_go_first(self.session_id)
                self.stale = False
                viewers = {watcher.viewer for watcher in self.watchers}
                self._deliver(await self.threads.query(render, self.session_id, viewers))
        except DatabaseError:
            self.frames = Frames(revision=-1)  # the next heartbeat tries again
        except Exception:
            logger.exception("Could not render the session %s", self.code)
            self.frames = Frames(revision=-1)
        finally:
            self.refreshing = None
            pace.push_ends(self.session_id)

    def _deliver(self, frames: Frames | None) -> None:
        if frames is None:
            for watcher in self.watchers:
                watcher.dismiss()
            self.frames = Frames(revision=-1)
            return
        released = {phone for phone in self.frames.seated if phone not in frames.seated}
        self.frames = frames
        for watcher in self.watchers:
            self._serve(watcher)
            if watcher.viewer.phone in released:
                watcher.dismiss()

    def _serve(self, watcher: Watcher) -> bool:
        kind = self.frames.kind_of(watcher.viewer)
        # Who is seated is known only if some phone was rendered for.
        if kind not in self.frames.texts:
            return False
        if (text := self.frames.texts[kind]) is None:
            watcher.dismiss()
        else:
            watcher.offer(text)
        return True


class Hub:
    """Lives on the event loop. Only `announce` may be called from another thread."""

    def __init__(self) -> None:
        self.threads = Threads("live", 2)
        self.channels: dict[int, Channel] = {}
        self._ids: dict[str, int] = {}
        self._loop = asyncio.get_running_loop()

    def announce(self, session_id: int) -> None:
        if channel := self.channels.get(session_id):
            pace.push_begins(session_id)
            self._loop.call_soon_threadsafe(channel.refresh)

    async def find(self, code: str) -> int | None:
        ids = Session.objects.filter(code=code).values_list("pk", flat=True)
        return self._ids.get(code) or await self.threads.query(ids.first)

    def join(self, session_id: int, code: str, watcher: Watcher) -> None:
        if session_id not in self.channels:
            self.channels[session_id] = Channel(session_id, code, self.threads)
            self._ids[code] = session_id
        self.channels[session_id].add(watcher)

    def leave(self, session_id: int, watcher: Watcher) -> None:
        channel = self.channels[session_id]
        channel.watchers.discard(watcher)
        if not channel.watchers:
            del self.channels[session_id]
            self._ids.pop(channel.code, None)

    def announce_all(self) -> None:
        for session_id in tuple(self.channels):
            self.announce(session_id)

    async def keep_in_touch(self) -> None:
        """Send heartbeats, and pick up changes that nobody announced, such as a command's."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            channels = tuple(self.channels.values())
            try:
                revisions = await self.threads.query(_revisions, tuple(self.channels))
            except DatabaseError:
                continue  # hearing nothing, the pages will say that they are offline
            for channel in channels:
                if revisions.get(channel.session_id) != channel.frames.revision:
                    channel.refresh()
                for watcher in channel.watchers:
                    watcher.beat()


def _revisions(ids: Collection[int]) -> dict[int, int]:
    return dict(Session.objects.filter(pk__in=ids).values_list("pk", "revision"))
