"""Carries requests between the event loop and Django's threads, which never wait for a network.

A request is received whole before a thread is given it, and a response is sent after its thread
has moved on. So a stalled upload or download costs one socket, and holds up nobody else.
"""

import asyncio
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, ExitStack, nullcontext, suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast
from weakref import WeakValueDictionary

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpResponseBase, parse_cookie

from games.refusal import Refusal
from workshop.access.sign_ins import signed_in_by
from workshop.core.faults import as_refusal
from workshop.live.asgi import Message, Receive, Scope, Send, header_of
from workshop.live.threads import Threads

MEGABYTE = 2**20
VISITORS_UPLOAD = 1 * MEGABYTE
TEACHERS_UPLOAD = 2048 * MEGABYTE
IN_MEMORY = MEGABYTE // 4
STALLED_SECONDS = 30.0
# Where a request that was turned away carries the reason, for Django to word and translate.
REFUSED = "astrodixit.refused"


class Gateway:
    def __init__(self) -> None:
        self.django = WSGIHandler()
        self.pages = Threads("pages", 8)
        # Phones' taps and the pushes take turns here. SQLite has one writer, and more threads
        # would only contend for it and for the interpreter.
        self.play = Threads("play", 1 if connection.vendor == "sqlite" else 3)
        # Reading pictures is slow, and must never take every thread from the pages.
        self.uploads = Threads("uploads", 3)
        # Nor may typesetting, when a whole room asks for its recaps.
        self.documents = Threads("documents", 2)
        self._doors: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        with ExitStack() as stack:
            body = SpooledTemporaryFile(IN_MEMORY, dir=str(settings.DATA_DIR))  # noqa: SIM115
            stack.callback(_discard, body)
            refused = None
            try:
                if not await self._receive(scope, receive, body):
                    return  # cut short, "place=12" would read as "place=1"
                size = body.tell()
                body.seek(0)
            except (Refusal, OSError, DatabaseError) as error:
                refused, size = as_refusal(error), 0

            environ = cast(dict[str, Any], build_environ(cast(Any, scope), cast(Any, body)))
            environ |= {"CONTENT_LENGTH": str(size), REFUSED: refused}
            answer = _Answer(self.django, environ)
            await self._send(answer, self._threads_for(environ), receive, send)

    async def close(self) -> None:
        pools = self.pages, self.play, self.uploads, self.documents
        await asyncio.gather(*(threads.close() for threads in pools))

    def _threads_for(self, environ: dict[str, Any]) -> Threads:
        has_body = environ["CONTENT_LENGTH"] != "0"
        if has_body and environ.get("CONTENT_TYPE", "").startswith("multipart/"):
            return self.uploads
        if environ["REQUEST_METHOD"] == "POST" and environ["PATH_INFO"].startswith("/play/"):
            return self.play
        return self.documents if environ["PATH_INFO"].endswith(".pdf") else self.pages

    def _door_for(self, path: str) -> AbstractAsyncContextManager[None]:
        """Let a room's newcomers in one at a time.

        Joining waits for the teacher's turn, which a restore holds for seconds, and a few phones
        would take every thread from the other rooms. On SQLite, all writers wait anyway.
        """
        if connection.vendor == "sqlite" or not path.endswith("/join/"):
            return nullcontext()
        return self._doors.setdefault(path, asyncio.Lock())

    async def _receive(self, scope: Scope, receive: Receive, body: IO[bytes]) -> bool:
        """Spool the body, and say whether all of it came."""
        declared = int(header_of(scope, b"content-length") or 0)
        is_teacher = False
        while True:
            size = max(declared, body.tell())
            # Asking who is sending costs a query, so only a large body asks, and only once.
            if size > VISITORS_UPLOAD and not is_teacher:
                is_teacher = await self._is_teacher(scope)
            limit = TEACHERS_UPLOAD if is_teacher else VISITORS_UPLOAD
            if size > limit:
                raise Refusal(
                    "That is too large to send. The limit is %(megabytes)s MB.",
                    code="too-large",
                    megabytes=limit // MEGABYTE,
                )
            try:
                async with asyncio.timeout(STALLED_SECONDS):
                    message = await receive()
            except TimeoutError:
                raise Refusal(
                    "The connection stalled, so this was not saved. Try again.", code="stalled"
                ) from None
            if message["type"] == "http.disconnect":
                return False
            body.write(message.get("body", b""))
            if not message.get("more_body"):
                return True

    async def _is_teacher(self, scope: Scope) -> bool:
        sign_in = parse_cookie(header_of(scope, b"cookie")).get(settings.SESSION_COOKIE_NAME)
        return bool(sign_in) and bool((await self.pages.query(signed_in_by, sign_in)).teacher)

    async def _send(
        self, answer: "_Answer", threads: Threads, receive: Receive, send: Send
    ) -> None:
        async with self._door_for(answer.environ["PATH_INFO"]):
            piece = await threads.run(answer.begin)
        await send(answer.start)
        if not answer.finished:
            reader_gone = asyncio.ensure_future(_until_gone(receive))
            try:
                while not answer.finished:
                    await send({"type": "http.response.body", "body": piece, "more_body": True})
                    if reader_gone.done():
                        return
                    piece = await threads.run(answer.read)
            finally:
                reader_gone.cancel()
                if not answer.finished:
                    await threads.run(answer.close)
        await send({"type": "http.response.body", "body": piece})


class _Answer:
    """An answer reads Django's response a piece at a time. Call its methods on a thread."""

    start: Message
    response: HttpResponseBase
    chunks: Iterator[bytes]

    def __init__(self, django: WSGIHandler, environ: dict[str, Any]) -> None:
        self.django, self.environ = django, environ
        self.finished = False

    def begin(self) -> bytes:
        self.response = self.django(self.environ, cast(Any, self._start))
        self.chunks = iter(self.response)
        return self.read()

    def read(self) -> bytes:
        piece = bytearray()
        for chunk in self.chunks:
            piece += chunk
            if len(piece) >= IN_MEMORY:
                break
        else:
            self.close()
        return bytes(piece)

    def close(self) -> None:
        self.finished = True
        self.response.close()

    def _start(self, status: str, headers: list[tuple[str, str]]) -> None:
        encoded = [(name.encode(), value.strip().encode("latin-1")) for name, value in headers]
        self.start = {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}


async def _until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _discard(body: IO[bytes]) -> None:
    with suppress(OSError):  # on a full disk, closing tries the failed write again
        body.close()
