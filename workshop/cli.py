"""The `astrodixit` command."""

import os
import sys
import traceback
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class
from django.utils import translation

from workshop.serving import desktop


def main() -> None:
    if sys.stderr is None:  # started by pythonw, as the Windows icon starts it
        _run_without_terminal()
    else:
        _run()


def _run_without_terminal() -> None:
    """Run the command, and show any failure in a message box, since there is no terminal."""
    sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    try:
        _run(desktop.language)
    except SystemExit as stop:
        if stop.code:
            # A command exits while it handles the error that it has just printed.
            desktop.show_message(str(stop.__context__ or stop.code))
        raise
    except Exception:
        desktop.show_message(traceback.format_exc(limit=-3))
        raise


def _run(language: Callable[[], str] | None = None) -> None:
    # Not setdefault: another Django project's setting, left in the shell, must not apply here.
    os.environ["DJANGO_SETTINGS_MODULE"] = "workshop.settings"
    arguments = sys.argv[1:]
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    if language:
        translation.activate(language())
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
    """List our own commands, without the thirty that Django adds for developers."""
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
