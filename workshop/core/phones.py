"""A phone is known by a cookie. Only its hash is stored, so a copy of the data seats nobody."""

import hashlib
import secrets
from collections.abc import Mapping

from django.conf import settings
from django.http import HttpResponse

COOKIE = "phone"
A_YEAR = 365 * 24 * 3600


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def phone_of(cookies: Mapping[str, str]) -> str:
    token = cookies.get(COOKIE)
    return hashed(token) if token else ""


def remember_phone(cookies: Mapping[str, str], response: HttpResponse) -> None:
    if not cookies.get(COOKIE):
        response.set_cookie(
            COOKIE,
            secrets.token_urlsafe(),
            max_age=A_YEAR,
            httponly=True,
            samesite="Lax",
            secure=settings.SESSION_COOKIE_SECURE,
        )
