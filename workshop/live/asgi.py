"""The little of ASGI that the sockets and the gateway share."""

from collections.abc import Awaitable, Callable
from typing import Any

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

# In a socket's scope: a function that sends a text if the socket is clear, and says if it did.
SEND_NOW = "astrodixit.send_now"


def header_of(scope: Scope, name: bytes) -> str:
    values = (value for key, value in scope["headers"] if key.lower() == name)
    return b"; ".join(values).decode("latin-1")


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""
