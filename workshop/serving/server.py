"""uvicorn, set up for this app, with limits on what one connection can hold."""

import asyncio
import errno
import os
import socket
import sys
import time
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from typing import Any, cast

import uvicorn
from django.conf import settings
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from games.refusal import Refusal
from workshop.live.asgi import SEND_NOW, Scope
from workshop.serving import gateway
from workshop.serving.app import Application

CONNECTIONS = 12_000
# On a room's Wi-Fi each phone has its own address, unless a router stands between.
CONNECTIONS_AN_ADDRESS = 1000
SPARE_FILES = 200
HEADER_BYTES = 64 * 1024
BACKLOG = 2048
DEFAULT_PORT = 8000
BUSY = (
    b"HTTP/1.1 503 Service Unavailable\r\nRetry-After: 10\r\nConnection: close\r\n"
    b"Content-Type: text/plain\r\n\r\nToo many connections. Try again in a moment.\n"
)


def listen(host: str, port: int) -> socket.socket:
    """Open the listening socket ourselves, so that a failure is explained in plain words."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        if error.errno in (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", None)):
            raise Refusal(
                "Port %(port)s is in use by another program. "
                "Choose another, for example: astrodixit --port %(other)s",
                port=port,
                other=port % 65535 + 1,
            ) from error
        raise Refusal(
            "Cannot listen on %(host)s, port %(port)s (%(cause)s). Try another --host or --port.",
            host=host,
            port=port,
            cause=str(error.strerror or error).split(" (")[0],
        ) from error
    # Accepted sockets inherit it. asyncio sets it only on sockets that it made itself.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_on_free_port(host: str, first: int = DEFAULT_PORT) -> socket.socket:
    """Listen on the first free port. Ports are tried in order, so a restart gets the same one."""
    for port in range(first, min(first + 20, 65536)):
        with suppress(Refusal):
            # Windows and macOS let us have a port that another program holds on loopback alone,
            # and would then send the teacher's browser to that program.
            if host == "0.0.0.0":
                listen("127.0.0.1", port).close()
            return listen(host, port)
    return listen(host, 0)


class Server(uvicorn.Server):
    def __init__(self) -> None:
        self.capacity = min(CONNECTIONS, raise_open_file_limit() - SPARE_FILES)
        self.application = Application()
        self.by_address: Counter[str] = Counter()
        self._stalls: dict[object, tuple[object, float]] = {}
        super().__init__(
            uvicorn.Config(
                self.application,
                http=type("Connection", (_Connection,), {"gatekeeper": self}),
                ws=_Socket,
                loop="workshop.serving.loop:new_event_loop",
                ws_per_message_deflate=False,  # it would double the memory
                ws_max_size=1024,
                ws_ping_interval=60,
                ws_ping_timeout=60,
                lifespan="on",
                backlog=BACKLOG,
                # On a laptop there is no proxy, so whoever names another address is lying.
                proxy_headers=settings.HOSTED,
                timeout_keep_alive=20,
                timeout_graceful_shutdown=5,
                server_header=False,
                access_log=False,
                log_config=None,
                workers=1,
            )
        )

    def stop(self) -> None:
        self.should_exit = True

    def admits(self, address: str) -> bool:
        """Say whether a new connection fits. A proxy and this computer have no address limit."""
        if len(self.server_state.connections) > self.capacity:
            return False
        self.by_address[address] += 1
        is_shared = settings.HOSTED or address in ("127.0.0.1", "::1")
        return is_shared or self.by_address[address] <= CONNECTIONS_AN_ADDRESS

    async def on_tick(self, counter: int) -> bool:
        if counter % 20 == 0:
            self._look_over_connections()
        return await super().on_tick(counter)

    def _look_over_connections(self) -> None:
        """Cut the connections that have stalled, and count each address's connections."""
        now, stalls = time.monotonic(), {}
        connections: list[Any] = list(self.server_state.connections)
        self.by_address = Counter(each.client[0] for each in connections if each.client)
        for each in connections:
            unsent = each.transport.get_write_buffer_size()
            if unsent or (isinstance(each, _Connection) and each.is_waiting):
                state = (unsent, getattr(each, "requests", 0))
                before, since = self._stalls.get(each, (state, now))
                stalls[each] = (state, since if state == before else now)
                if now - stalls[each][1] > gateway.STALLED_SECONDS:
                    each.transport.abort()
        self._stalls = dict(stalls)


class _Connection(HttpToolsProtocol):
    """uvicorn limits neither the size of a request's headers nor the wait for them."""

    gatekeeper: Server
    requests = 0
    _header_bytes = 0

    @property
    def is_waiting(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if not self.gatekeeper.admits(self.client[0] if self.client else ""):
            transport.write(BUSY)
            transport.close()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        in_headers = self.scope is not None and (
            self.cycle is None or self.cycle.scope is not self.scope
        )
        self._header_bytes = self._header_bytes + len(data) if in_headers else 0
        if self._header_bytes > HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")

    def on_response_complete(self) -> None:
        self.requests += 1
        super().on_response_complete()


class _Socket(WebSocketsSansIOProtocol):
    """Writes ready-made frames straight to the socket, three times as fast as ASGI's send."""

    async def run_asgi(self) -> None:
        cast(Scope, self.scope)[SEND_NOW] = self._send_now
        await super().run_asgi()

    def _send_now(self, text: str) -> bool:
        if self.transport.is_closing() or self.transport.get_write_buffer_size():
            return False
        self.transport.write(_frame_of(text))
        return True


@lru_cache(maxsize=128)
def _frame_of(text: str) -> bytes:
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def raise_open_file_limit() -> int:
    """Each connection is an open file, and macOS allows 256 unless asked."""
    if sys.platform == "win32":
        return CONNECTIONS + SPARE_FILES
    import resource

    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    for wanted in (CONNECTIONS + SPARE_FILES, 10_240, hard):
        if os.sysconf("SC_OPEN_MAX") < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return os.sysconf("SC_OPEN_MAX")
