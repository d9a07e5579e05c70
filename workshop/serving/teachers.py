"""Finds the teacher whose data a command, or the laptop's sign-in link, is for."""

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User

from games.refusal import Refusal

LAPTOP_OWNER = "facilitator"


def find_teacher(name: str | None = None) -> User:
    """Return the named teacher, or else the only one. A laptop's teacher is made at first use."""
    teachers = User.objects.filter(is_active=True)
    if name is not None:
        if teacher := teachers.filter(username=name).first():
            return teacher
        raise Refusal("There is no teacher called %(name)s.", name=name)
    match list(teachers[:2]):
        case [teacher]:
            return teacher
        case [] if settings.HOSTED:
            raise Refusal("There is no teacher yet. Add one with: astrodixit teacher NAME")
        case []:
            defaults = {"password": make_password(None)}
            return User.objects.get_or_create(username=LAPTOP_OWNER, defaults=defaults)[0]
    if not settings.HOSTED and (teacher := teachers.filter(username=LAPTOP_OWNER).first()):
        return teacher
    raise Refusal("There are several teachers. Say which one with --teacher NAME.")
