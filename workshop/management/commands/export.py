import shutil
from argparse import BooleanOptionalAction
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from games.refusal import Refusal
from workshop import limits
from workshop.core.names import likeness
from workshop.core.roll import group_named
from workshop.courses.sending import group_file, plan_file
from workshop.groups.course import Course
from workshop.groups.state import title_of
from workshop.management.base import TeacherCommand
from workshop.models.courses import Group, Workshop
from workshop.records.archive import export_warning
from workshop.records.csv_file import SEPARATORS
from workshop.records.writing import FORMATS, export, find_sessions


class Command(TeacherCommand):
    help = "Write a session out, or several into one CSV, XLSX or PDF, or a group or a plan."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("codes", nargs="*", metavar="CODE")
        parser.add_argument("--group", metavar="NAME", help="write this whole group, as a zip")
        parser.add_argument(
            "--plan", metavar="DAY", help="with --group, only the plan of that day or title"
        )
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
        if options["group"] is not None or options["plan"] is not None:
            if codes or format_ != "zip" or options["pseudonyms"] or not options["group"]:
                raise Refusal(
                    "A group or a plan needs --group and a zip, and takes no code or --pseudonyms."
                )
            self._hand_on(options["group"], options["plan"], output)
            return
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

    def _hand_on(self, name: str, plan: str | None, output: Path) -> None:
        if (group := group_named(self.teacher.pk, name.strip())) is None:
            raise Refusal("There is no group “%(name)s”.", name=name[: limits.GROUP])
        written = group_file(group) if plan is None else plan_file(_workshop_of(group, plan))
        with written.file, output.open("wb") as file:
            shutil.copyfileobj(written.file, file)
        if written.warning:
            self.stderr.write(written.warning)


def _workshop_of(group: Group, wanted: str) -> Workshop:
    names = {each: (str(each.day), title_of(each)) for each in Course(group).workshops}
    found = [each for each in names if likeness(wanted.strip()) in map(likeness, names[each])]
    if len(found) != 1:
        raise Refusal(
            "Give --plan the day or the title of one of these workshops: %(workshops)s",
            workshops="; ".join(" ".join(names[each]) for each in found or names) or "–",
        )
    return found[0]
