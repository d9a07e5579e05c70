import shutil
from argparse import BooleanOptionalAction
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from games.refusal import Refusal
from workshop.management.base import TeacherCommand
from workshop.records.archive import export_warning
from workshop.records.csv_file import SEPARATORS
from workshop.records.writing import FORMATS, export, find_sessions


class Command(TeacherCommand):
    help = "Write a session out, or several into one CSV, XLSX or PDF."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("codes", nargs="+", metavar="CODE")
        parser.add_argument("--format", choices=FORMATS, help="by default, the file's extension")
        parser.add_argument("--output", type=Path, required=True, metavar="FILE")
        parser.add_argument(
            "--separator", choices=SEPARATORS, help="of a CSV; by default, semicolon for Polish"
        )
        parser.add_argument(
            "--pseudonyms",
            action="store_true",
            help="replace the players' names, and leave out the group's name and unshown lines",
        )
        parser.add_argument(
            "--scores", action=BooleanOptionalAction, default=True, help="a PDF's appendix"
        )
        parser.add_argument(
            "--all-lines",
            action="store_true",
            help="in a PDF or with --pseudonyms, also the lines that were not shown",
        )

    def handle(self, *args: Any, codes: list[str], output: Path, **options: Any) -> None:
        format_ = options["format"] or output.suffix.lower().removeprefix(".")
        if format_ not in FORMATS:
            raise Refusal(
                "Say which format with --format: %(formats)s.", formats=", ".join(FORMATS)
            )
        sessions = find_sessions(self.teacher, codes)
        content = export(
            sessions,
            format_,
            separator=options["separator"],
            pseudonyms=options["pseudonyms"],
            scores=options["scores"],
            all_lines=options["all_lines"],
        )
        # Opened only now, so that a refusal leaves an earlier file whole.
        with content, output.open("wb") as file:
            shutil.copyfileobj(content, file)
        if format_ == "zip" and (warning := export_warning(sessions[0])):
            self.stderr.write(warning)
