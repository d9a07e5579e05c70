"""Who is watching which session, and getting each of them its newest state."""

import asyncio
import logging
from collections.abc import Callable, Collection

from django.db import Error as DatabaseError

from workshop.core import reading
from workshop.live import pushes
from workshop.live.frames import TEACHERS_PAGES, Rendering, Screen, Viewer, render
from workshop.live.threads import Threads
from workshop.models import Session

HEARTBEAT_SECONDS = 10
HEARTBEAT = ""

logger = logging.getLogger(__name__)


class Watcher:
    """One socket. It holds only the newest screen, so a stalled reader builds up no queue."""

    __slots__ = ("dismissed", "due", "send_now", "sent", "viewer", "woken")

    def __init__(self, viewer: Viewer, send_now: Callable[[str], bool]) -> None:
        self.viewer, self.send_now = viewer, send_now
        self.sent: Screen | None = None
        self.due: Screen | None = None  # it waits for the socket to clear
        self.dismissed = False
        self.woken = asyncio.Event()

    def offer(self, screen: Screen) -> None:
        last = self.due or self.sent
        if last and (last.revision, last.regions) == (screen.revision, screen.regions):
            return
        if self.due is None and self.send_now(screen.frame_after(self.sent)):
            self.sent = screen
        else:
            self.due = screen
            self.woken.set()

    def beat(self) -> None:
        if self.sent and self.due is None:
            self.send_now(HEARTBEAT)

    def dismiss(self) -> None:
        self.dismissed = True
        self.woken.set()


class Channel:
    """The watchers of one session."""

    def __init__(self, code: str, threads: Threads) -> None:
        self.code, self.threads = code, threads
        self.watchers: set[Watcher] = set()
        self.rendering = Rendering()
        self.stale = False
        self.refreshing: asyncio.Task[None] | None = None

    def add(self, watcher: Watcher, revision: int) -> None:
        """Take on a socket, which has just found the session at that revision."""
        self.watchers.add(watcher)
        # A teacher's sign-in is checked afresh; anyone else may have what was last rendered.
        is_current = revision == self.rendering.revision and not self.refreshing
        if watcher.viewer.audience in TEACHERS_PAGES or not (is_current and self._serve(watcher)):
            self.refresh()

    def refresh(self) -> None:
        self.stale = True
        if self.refreshing is None:
            self.refreshing = asyncio.create_task(self._catch_up())

    async def _catch_up(self) -> None:
        try:
            while self.stale and self.watchers:
                self.stale = False
                viewers = {watcher.viewer for watcher in self.watchers}
                self._deliver(await self.threads.query(render, self.code, viewers))
        except DatabaseError:
            self.rendering = Rendering()  # the next heartbeat tries again
        except Exception:
            logger.exception("Could not render the session %s", self.code)
            self.rendering = Rendering()
        finally:
            self.refreshing = None
            pushes.end(self.code, self.rendering)

    def _deliver(self, rendering: Rendering | None) -> None:
        if rendering is None:
            for watcher in self.watchers:
                watcher.dismiss()
            self.rendering = Rendering()
            return
        released = {phone for phone in self.rendering.seated if phone not in rendering.seated}
        self.rendering = rendering
        for watcher in self.watchers:
            self._serve(watcher)
            if watcher.viewer.phone in released and watcher.viewer.audience == "play":
                watcher.dismiss()

    def _serve(self, watcher: Watcher) -> bool:
        kind = self.rendering.kind_of(watcher.viewer)
        if kind not in self.rendering.screens:
            return False
        if (screen := self.rendering.screens[kind]) is None:
            watcher.dismiss()
        else:
            watcher.offer(screen)
        return True


class Hub:
    """Lives on the event loop. Only `announce` may be called from another thread."""

    def __init__(self, play: Threads) -> None:
        """`play` also runs the phones' taps, so a push waits for those that came before it."""
        self.play = play
        self.threads = Threads("sockets", 1)
        self.channels: dict[str, Channel] = {}  # by code, since a restore reuses ids
        self._loop = asyncio.get_running_loop()

    def announce(self, code: str) -> None:
        if channel := self.channels.get(code):
            pushes.begin(code)
            self._loop.call_soon_threadsafe(channel.refresh)

    def join(self, code: str, watcher: Watcher, revision: int) -> None:
        if code not in self.channels:
            reading.watch(code)
            self.channels[code] = Channel(code, self.play)
        self.channels[code].add(watcher, revision)

    def leave(self, code: str, watcher: Watcher) -> None:
        channel = self.channels[code]
        channel.watchers.discard(watcher)
        if not channel.watchers:
            del self.channels[code]
            reading.stop_watching(code)

    def announce_all(self) -> None:
        for code in tuple(self.channels):
            self.announce(code)

    async def keep_in_touch(self) -> None:
        """Send heartbeats, and pick up what nobody announced: a command's change, or an expiry."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            channels = tuple(self.channels.values())
            try:
                revisions = await self.threads.query(_revisions, tuple(self.channels))
            except DatabaseError:
                continue  # hearing nothing, the pages will say that they are offline
            for channel in channels:
                rendering = channel.rendering
                if revisions.get(channel.code) != rendering.revision or rendering.is_overdue:
                    channel.refresh()
                for watcher in channel.watchers:
                    watcher.beat()


def _revisions(codes: Collection[str]) -> dict[str, int]:
    return dict(Session.objects.filter(code__in=codes).values_list("code", "revision"))
