from io import BufferedReader
from pathlib import Path
from typing import IO, Any

from django.core.management.base import CommandParser
from django.utils.translation import gettext as _

from games.refusal import Refusal
from workshop.core.misplaced import Misplaced, ZipKind
from workshop.core.write_lock import teachers_turn
from workshop.courses.receiving import import_group, import_plan
from workshop.management.base import TeacherCommand
from workshop.records.archive import import_warning, read_file
from workshop.records.importing import import_record
from workshop.records.repeats import find_repeat


class Command(TeacherCommand):
    help = "Store a record or an archive as a session and print its code, or add a group or a plan."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            type=Path,
            metavar="FILE",
            help="a record, or a session's, group's or plan's zip",
        )
        parser.add_argument(
            "--again", action="store_true", help="store a session's zip even if its game is here"
        )
        parser.add_argument("--group", metavar="NAME", default="", help="the group for a plan")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with file.open("rb") as content:
            try:
                self._add_session(content)
            except Misplaced as other:
                if other.kind not in (ZipKind.GROUP, ZipKind.PLAN):
                    raise
                self._add_course(content, other.kind)

    def _add_session(self, content: BufferedReader) -> None:
        owner, is_archive = self.teacher, content.peek(2).startswith(b"PK")  # it may be a pipe
        record = read_file(content)
        self._refuse_group()
        with teachers_turn(owner.pk):
            repeat = (
                find_repeat(owner, record) if is_archive and not self.options["again"] else None
            )
            if repeat and repeat.differs:
                raise Refusal(
                    "This game is here already as %(session)s, but one of the two has changed "
                    "since. To have both, add --again.",
                    session=repeat.session.code,
                )
            session = repeat.session if repeat else import_record(owner, record)
        self.stdout.write(session.code)
        if repeat:
            self.stderr.write(_("This game is here already. To have it twice, add --again."))
        if warning := import_warning(session, record):
            self.stderr.write(warning)

    def _add_course(self, content: IO[bytes], kind: ZipKind) -> None:
        if kind is ZipKind.PLAN:
            arrived = import_plan(self.teacher, content, self.options["group"])
        else:
            self._refuse_group()
            arrived = import_group(self.teacher, content)
        self.stdout.write(arrived.summary)
        for warning in arrived.warnings:
            self.stderr.write(warning)

    def _refuse_group(self) -> None:
        if self.options["group"]:
            raise Refusal("--group is only for a plan's file.")
