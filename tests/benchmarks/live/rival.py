"""The `astrodixit` command with python-socketio in place of its own sockets and hub.

The server, the requests and the rendering, once for each kind of viewer, are the same.
"""

import asyncio
import os
from collections import defaultdict
from urllib.parse import parse_qs

import django
import socketio

os.environ["DJANGO_SETTINGS_MODULE"] = "workshop.settings"
django.setup()

from django.http import parse_cookie  # noqa: E402

from workshop import cli  # noqa: E402
from workshop.core import reading  # noqa: E402
from workshop.live import hub, pushes, sockets  # noqa: E402
from workshop.live.frames import Viewer, render  # noqa: E402

sio = socketio.AsyncServer(async_mode="asgi", cors_allowed_origins="*", always_connect=True)
app = socketio.ASGIApp(sio)
watching, sent = defaultdict(set), {}


@sio.event
async def connect(sid, environ):
    _, _, code, audience = parse_qs(environ["QUERY_STRING"])["page"][0].split("/")
    viewer = Viewer.of(audience, {"language": "pl"}, parse_cookie(environ.get("HTTP_COOKIE", "")))
    watching[code].add(viewer)
    reading.watch(code)
    await sio.enter_room(sid, f"{code} {viewer}")
    await sio.emit("frame", "0\n", to=sid)


class Hub(hub.Hub):
    def announce(self, code):
        pushes.begin(code)
        asyncio.run_coroutine_threadsafe(self.push(code), self._loop)

    async def push(self, code):
        rendering = await self.play.query(render, code, set(watching[code]))
        for viewer, screen in rendering.screens.items():
            await sio.emit("frame", screen.frame_after(sent.get(viewer)), to=f"{code} {viewer}")
            sent[viewer] = screen
        pushes.end(code, rendering)


hub.Hub = Hub
sockets.serve = lambda _, *asgi: app(*asgi)
cli.main()
