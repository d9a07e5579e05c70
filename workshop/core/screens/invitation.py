"""How phones get to a session: a QR code, and an address for those who would rather type."""

from functools import lru_cache
from typing import NamedTuple

import segno
from django.utils.safestring import SafeString, mark_safe

from workshop.core import addresses
from workshop.models import Session


class Invitation(NamedTuple):
    host: str  # as short as a browser will accept it
    path: str
    qr: SafeString


def invitation(session: Session) -> Invitation | None:
    """Return the session's invitation, or None while no phone could reach the server."""
    origin = addresses.phone_origin()
    return _invitation(origin, f"/play/{session.code}/") if origin else None


@lru_cache(maxsize=256)
def _invitation(origin: str, path: str) -> Invitation:
    # A screen gets no smudges, so the least error correction buys the largest squares.
    code = segno.make_qr(origin + path, error="l")
    qr = code.svg_inline(border=3, light="#fff", omitsize=True, svgclass=None, lineclass=None)
    return Invitation(origin.partition("://")[2], path, mark_safe(qr))
