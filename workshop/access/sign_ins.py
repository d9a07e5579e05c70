"""Finds whom a cookie signs in, for code outside Django's middleware."""

from django.contrib import auth
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.utils.crypto import constant_time_compare

from workshop.access.keys import working_key_of
from workshop.core.admission import SignedIn


def signed_in_by(sign_in: str) -> SignedIn:
    """Say what the cookie proves. Unlike `auth.get_user`, this never writes."""
    stored = SessionStore(sign_in or None)
    if auth.SESSION_KEY not in stored:
        key = working_key_of(sign_in)
        return SignedIn(key.owner_id, key.key_until) if key else SignedIn()
    teacher = User.objects.filter(pk=stored[auth.SESSION_KEY], is_active=True).first()
    proof = stored.get(auth.HASH_SESSION_KEY, "")
    if teacher is None or not constant_time_compare(proof, teacher.get_session_auth_hash()):
        return SignedIn()
    return SignedIn(teacher.pk)
