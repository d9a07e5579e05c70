"""The `astrodixit` command."""

import os
import sys
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class


def main() -> None:
    # Not setdefault: another Django project's setting, left in the shell, must not apply here.
    os.environ["DJANGO_SETTINGS_MODULE"] = "workshop.settings"
    arguments = sys.argv[1:]
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    match arguments:
        case ["--version"]:
            print(version("astrodixit"))
        case ["help" | "--help" | "-h"]:
            print(_overview())
        case [command, *_] if not command.startswith("-"):
            execute_from_command_line(["astrodixit", *arguments])
        case _:
            execute_from_command_line(["astrodixit", "serve", *arguments])


def _overview() -> str:
    """Our own commands, without the thirty that Django adds for developers."""
    from workshop.management.base import PlainCommand

    names = sorted(name for name, app in get_commands().items() if app == "workshop")
    commands = {name: load_command_class("workshop", name) for name in names}
    lines = [
        f"  {name:<9}{command.help}"
        for name, command in commands.items()
        if isinstance(command, PlainCommand)
    ]
    return "\n".join(
        [
            "usage: astrodixit [COMMAND] [OPTIONS]\n",
            "With no command, runs the app and opens it in the browser.\n",
            *lines,
            "\nFor a command's options: astrodixit COMMAND --help",
        ]
    )
