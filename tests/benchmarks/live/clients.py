"""Viewers and taps that cost as little as possible, since they share the cores with the server."""

import asyncio
import re
import time
from typing import NamedTuple
from urllib.parse import urlencode

TEXT, PING, PONG = 1, 9, 10
TOKEN = "t" * 32


class Viewer(asyncio.Protocol):
    """Just enough of WebSocket, and of socket.io, to note when each revision has arrived."""

    def __init__(self, crowd, handshake):
        self.crowd, self.handshake = crowd, handshake
        self.buffer, self.upgraded = b"", False
        self.revision, self.frame, self.received = -1, b"", 0

    def connection_made(self, transport):
        self.transport = transport
        transport.write(self.handshake)

    def connection_lost(self, _):
        self.crowd.dropped += 1

    def data_received(self, data):
        self.buffer += data
        self.received += len(data)
        if not self.upgraded:
            head, self.upgraded, rest = self.buffer.partition(b"\r\n\r\n")
            self.buffer = rest if self.upgraded else head
        while self.upgraded and len(self.buffer) >= 2:
            length = self.buffer[1]
            start = {126: 4, 127: 10}.get(length, 2)
            end = start + (length if start == 2 else int.from_bytes(self.buffer[2:start]))
            if len(self.buffer) < end:
                break
            self.take(self.buffer[0] & 15, self.buffer[start:end])
            self.buffer = self.buffer[end:]

    def take(self, kind, payload):
        if kind == PING:
            self.send(PONG, payload)
        elif found := re.match(rb'(?:42\["frame",")?(\d+)(?:\n|\\n)', payload):
            before, self.revision, self.frame = self.revision, int(found[1]), payload
            self.crowd.arrived(before, self.revision)
        elif payload.startswith(b"0{"):  # socket.io's greeting, and below its ping
            self.send(TEXT, b"40")
        elif payload == b"2":
            self.send(TEXT, b"3")

    def send(self, kind, payload):
        self.transport.write(bytes([128 | kind, 128 | len(payload), 0, 0, 0, 0]) + payload)


class Crowd:
    def __init__(self, port):
        self.port, self.viewers, self.dropped = port, [], 0
        self.wanted, self.missing, self.done = 0, 0, None

    async def add(self, path, cookie=""):
        handshake = (
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\nCookie: {cookie}\r\n\r\n"
        )
        viewer = Viewer(self, handshake.encode())
        self.viewers.append(viewer)
        await asyncio.get_running_loop().create_connection(lambda: viewer, "127.0.0.1", self.port)
        if len(self.viewers) % 500 == 0:
            await self.reach(0)
        return viewer

    def arrived(self, before, revision):
        if self.done and before < self.wanted <= revision:
            self.missing -= 1
            if not self.missing:
                self.done.set_result(time.perf_counter())

    async def reach(self, revision):
        """Return the time at which the last viewer had it."""
        self.wanted = revision
        self.missing = sum(viewer.revision < revision for viewer in self.viewers)
        if not self.missing:
            return time.perf_counter()
        self.done = asyncio.get_running_loop().create_future()
        try:
            return await asyncio.wait_for(self.done, 120)
        finally:
            self.done = None

    def close(self):
        for viewer in self.viewers:
            viewer.transport.abort()


class Tapped(NamedTuple):
    seconds: float
    revision: int


async def tap(port, path, cookie="", **fields):
    return await request("POST", port, path, cookie, **fields)


async def request(method, port, path, cookie, **fields):
    """One htmx request, on a new connection. Any answer but 200 ends the benchmark."""
    started, body = time.perf_counter(), urlencode(fields)
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(
        f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\nHX-Request: true\r\n"
        f"Cookie: csrftoken={TOKEN}; {cookie}\r\nX-CSRFToken: {TOKEN}\r\n"
        "Content-Type: application/x-www-form-urlencoded\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
    )
    answer = await reader.read()
    writer.close()
    if not answer.startswith(b"HTTP/1.1 200"):
        raise RuntimeError(f"{path}: {answer[:1000]!r}")
    revision = int(re.search(rb"(?i)x-(?:revision|stored): (\d+)", answer)[1])
    return Tapped(time.perf_counter() - started, revision)
