"""The WebSocket app. It only sends; and it bypasses Django, so it checks access itself."""

import asyncio
import re
from contextlib import suppress
from urllib.parse import parse_qsl

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host

from workshop.access import throttle
from workshop.access.sign_ins import signed_in_by
from workshop.live.asgi import SEND_NOW, Receive, Scope, Send, address_of, header_of
from workshop.live.frames import AUDIENCES, Viewer
from workshop.live.hub import Hub, Watcher
from workshop.models import Session

PATH = re.compile(rf"/live/(?P<code>[A-Za-z0-9]{{1,16}})/(?P<audience>{'|'.join(AUDIENCES)})/")


async def serve(hub: Hub, scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    admitted = None
    with suppress(DatabaseError):
        admitted = await _admit(hub, scope)
    if admitted is None:
        await send({"type": "websocket.close"})
        return
    code, viewer, revision = admitted
    await send({"type": "websocket.accept"})

    watcher = Watcher(viewer, scope[SEND_NOW])
    hub.join(code, watcher, revision)
    writer = asyncio.create_task(_write(watcher, send))
    try:
        # Pages have nothing to say, so whatever comes is the end.
        await receive()
    finally:
        writer.cancel()
        hub.leave(code, watcher)


async def _write(watcher: Watcher, send: Send) -> None:
    with suppress(OSError):  # how ASGI reports a reader that has gone
        while True:
            await watcher.woken.wait()
            watcher.woken.clear()
            if screen := watcher.due:
                await send({"type": "websocket.send", "text": screen.frame_after(watcher.sent)})
                watcher.sent = screen
                if watcher.due is screen:
                    watcher.due = None
            if watcher.dismissed and watcher.due is None:
                await send({"type": "websocket.close"})
                return


async def _admit(hub: Hub, scope: Scope) -> tuple[str, Viewer, int] | None:
    path = PATH.fullmatch(scope["path"])
    if path is None or not _from_our_own_page(scope):
        return None
    code, address = path["code"].upper(), address_of(scope)
    if not throttle.may_try_code(address, code):
        return None
    sent = dict(parse_qsl(scope["query_string"].decode("latin-1")))
    viewer = Viewer.of(path["audience"], sent, parse_cookie(header_of(scope, b"cookie")))
    # Asked even while others watch, since another process may have removed the session.
    found = await hub.threads.query(_session_for, viewer, code)
    throttle.note_code(address, code, right=found is not None)
    return (code, viewer, found.revision) if found else None


def _session_for(viewer: Viewer, code: str) -> Session | None:
    if (session := Session.objects.filter(code=code).first()) is None:
        return None
    who = viewer.acting_as(session, signed_in_by(viewer.sign_in))
    return session if viewer.is_admitted(session, who) else None


def _from_our_own_page(scope: Scope) -> bool:
    """Browsers send cookies with a socket that any other site opens, but they name that site."""
    host, origin = header_of(scope, b"host").lower(), header_of(scope, b"origin").lower()
    domain, _ = split_domain_port(host)
    if not (domain and validate_host(domain, settings.ALLOWED_HOSTS)):
        return False
    ours = settings.PUBLIC_ORIGINS or (f"http://{host}", f"https://{host}")
    return origin in ours
