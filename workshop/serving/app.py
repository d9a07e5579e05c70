"""The ASGI application: sockets go to the hub, and all else to Django."""

import asyncio
from contextlib import AsyncExitStack
from importlib import import_module

from django.conf import settings
from django.db import connection

from workshop.core import changes
from workshop.live import sockets
from workshop.live.asgi import Receive, Scope, Send
from workshop.live.hub import Hub
from workshop.serving.gateway import Gateway
from workshop.serving.running import running


class Application:
    hub: Hub
    gateway: Gateway

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self.gateway.serve(scope, receive, send)
        elif scope["type"] == "websocket":
            if running.awaiting_recovery:
                await send({"type": "websocket.close"})
            else:
                await sockets.serve(self.hub, scope, receive, send)
        else:
            await receive()
            async with AsyncExitStack() as parts:
                self._start(parts)
                await send({"type": "lifespan.startup.complete"})
                await receive()
            await send({"type": "lifespan.shutdown.complete"})

    def _start(self, parts: AsyncExitStack) -> None:
        # Two threads that import one package at once can fail, as when open pages reconnect.
        import_module(settings.ROOT_URLCONF)
        self.gateway = Gateway()
        self.hub = Hub(self.gateway.play)
        parts.push_async_callback(self.hub.threads.close)
        parts.push_async_callback(self.gateway.close)
        changes.subscribe(self.hub.announce)
        parts.callback(changes.unsubscribe, self.hub.announce)
        parts.callback(asyncio.create_task(self.hub.keep_in_touch()).cancel)
        if connection.vendor == "postgresql":
            from workshop.live.listener import Listener  # its driver is an optional extra

            listener = Listener(self.hub)
            listener.start()
            parts.push_async_callback(asyncio.to_thread, listener.stop)
