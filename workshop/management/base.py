"""What all of astrodixit's commands share."""

import io
import json
import os
import sqlite3
import sys
from argparse import SUPPRESS
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any, TypeVar

from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import Error as DatabaseError
from django.db import connection

from games.refusal import Refusal
from workshop.core.faults import as_refusal
from workshop.core.refusals import explain
from workshop.serving import copies, data
from workshop.serving.teachers import find_teacher

Input = TypeVar("Input")
Answer = TypeVar("Answer", bound=Mapping[str, Any])

DJANGOS_OPTIONS = {"--version", "--verbosity", "--settings", "--pythonpath", "--no-color"}


class PlainCommand(BaseCommand):
    """A plain command fails with one message and no traceback, and touches no data folder."""

    requires_system_checks = []
    suppressed_base_arguments = {*DJANGOS_OPTIONS, "--force-color", "--traceback"}

    def run_from_argv(self, argv: list[str]) -> None:
        # Windows would otherwise write to a pipe in a code page that has no Persian.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        self._from_shell = True
        try:
            super().run_from_argv(argv)
        except KeyboardInterrupt:
            sys.exit(130)
        except BrokenPipeError:
            # The reader, such as `head`, has had enough. Python would complain again on exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(1)

    def execute(self, *args: Any, **options: Any) -> str | None:
        self.options = options
        try:
            try:
                self.prepare()
                return super().execute(*args, **options)
            except BrokenPipeError:
                raise
            except (Refusal, OSError, DatabaseError, sqlite3.Error) as error:
                raise CommandError(explain(as_refusal(error))) from error
        except CommandError as error:
            if not getattr(self, "_from_shell", False) or options.get("traceback"):
                raise
            # Django would put "CommandError:" before it.
            self.stderr.write(str(error))
            sys.exit(error.returncode)

    def prepare(self) -> None:
        """Get ready for `handle`, which runs next."""

    def copy_database(self) -> None:
        """Make an automatic copy. The command's own work is done, so a failure only warns."""
        try:
            copies.make()
        except (Refusal, OSError, DatabaseError, sqlite3.Error) as error:
            self.stderr.write(explain(as_refusal(error)))

    def add_json_argument(self, parser: CommandParser) -> None:
        parser.add_argument("--json", action="store_true", help="print one JSON object a line")

    def answer_each(
        self,
        inputs: Iterable[Input],
        answer: Callable[[Input], Answer],
        in_words: Callable[[Input, Answer], str],
    ) -> None:
        """Print an answer for each input, in order. A refused one fails the command at the end."""
        failures = []
        for given in inputs:
            try:
                answered = answer(given)
            except (Refusal, OSError) as error:
                refusal = as_refusal(error)
                reason = explain(refusal)
                failures.append(reason if str(given) in reason else f"{given}: {reason}")
                if self.options.get("json"):
                    self.write_json(self.error_line(refusal))
            else:
                if self.options.get("json"):
                    self.write_json(answered)
                else:
                    self.stdout.write(in_words(given, answered))
        if failures:
            raise CommandError("\n".join(failures))

    def error_line(self, refusal: Refusal) -> Mapping[str, Any]:
        return {"error": explain(refusal)}

    def write_json(self, line: Mapping[str, Any]) -> None:
        self.stdout.write(json.dumps(line, ensure_ascii=False))


class DataCommand(PlainCommand):
    """Creates the data folder and the database, brings them up to date, and copies changes."""

    def prepare(self) -> None:
        data.prepare()

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        finally:
            opened = connection.vendor == "sqlite" and connection.connection
            if getattr(self, "_from_shell", False) and opened and opened.total_changes:
                self.copy_database()


class TeacherCommand(DataCommand):
    """Works on one teacher's data: `self.teacher`."""

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        parser = super().create_parser(prog_name, subcommand, **kwargs)
        self.add_teacher_argument(parser, default=None)
        return parser

    def add_teacher_argument(self, parser: CommandParser, default: str | None = SUPPRESS) -> None:
        """Call this for each subparser, so that the option may also follow the subcommand."""
        parser.add_argument(
            "--teacher", metavar="NAME", default=default, help="whose data, if there are several"
        )

    @cached_property
    def teacher(self) -> User:
        return find_teacher(self.options.get("teacher"))
