import sys
from getpass import getpass
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser

from games.refusal import Refusal
from workshop.access.actions import sign_out
from workshop.core.alphabet import alphabetical
from workshop.management.base import DataCommand
from workshop.models.access import Device
from workshop.serving.teachers import find_teacher


class Command(DataCommand):
    help = "On a school's server: add a teacher, or set their password. With no name, list them."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME", nargs="?")
        parser.add_argument("--disable", action="store_true", help="lock out, but keep their data")

    def handle(self, *args: Any, name: str | None, disable: bool, **options: Any) -> None:
        if not settings.HOSTED:
            raise Refusal("A laptop needs no accounts. For a school's server, set ASTRODIXIT_URL.")
        if name is None:
            for teacher in sorted(User.objects.all(), key=lambda each: alphabetical(each.username)):
                self.stdout.write(teacher.username + ("" if teacher.is_active else " (disabled)"))
            return
        name = User.normalize_username(name)
        if disable:
            teacher = find_teacher(name)
        else:
            teacher = User.objects.filter(username=name).first() or User(username=name)
            _set_password(teacher)
        teacher.is_active = not disable
        teacher.save()
        sign_out(teacher, Device.objects.all())
        self.stdout.write(f"{name} can {'no longer' if disable else 'now'} sign in.")


def _set_password(teacher: User) -> None:
    try:
        teacher.clean_fields(exclude=["password"])
        if not sys.stdin.isatty():
            password = sys.stdin.readline().rstrip("\r\n")
        elif (password := getpass()) != getpass("Again: "):
            raise Refusal("The two passwords differ.")
        validate_password(password, teacher)
    except ValidationError as error:
        raise CommandError(" ".join(error.messages)) from error
    teacher.set_password(password)
