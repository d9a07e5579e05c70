"""A second process on the test's database, as a command or a school's other server is."""

from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from importlib import import_module
from multiprocessing import get_context

import django
from django.conf import settings
from django.db import connection

from games.refusal import Refusal


def second_process():
    arguments = (connection.settings_dict["NAME"],)
    return ProcessPoolExecutor(1, get_context("spawn"), _start, arguments)


def _start(database):
    settings.DATABASES["default"]["NAME"] = database
    django.setup()


def act(code, action, *arguments):
    action(import_module("workshop.models").Session.objects.get(code=code), *arguments)


def act_quietly(*move):
    with suppress(Refusal):
        act(*move)
