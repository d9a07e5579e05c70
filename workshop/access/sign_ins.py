"""Finds the teacher that a cookie signs in, for code outside Django's middleware."""

from django.contrib import auth
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.utils.crypto import constant_time_compare


def teacher_of(sign_in: str) -> int | None:
    """Return the signed-in teacher's id. Unlike `auth.get_user`, this never writes."""
    stored = SessionStore(sign_in)
    if auth.SESSION_KEY not in stored:
        return None
    teacher = User.objects.filter(pk=stored[auth.SESSION_KEY], is_active=True).first()
    proof = stored.get(auth.HASH_SESSION_KEY, "")
    if teacher is None or not constant_time_compare(proof, teacher.get_session_auth_hash()):
        return None
    return teacher.pk
