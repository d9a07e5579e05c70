from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser
from django.db import connection

from games.refusal import Refusal
from workshop.backups import damage
from workshop.backups.reading import checked
from workshop.backups.restoring import restore
from workshop.core.faults import DAMAGED
from workshop.management.base import TeacherCommand
from workshop.serving import data, recovery


class Command(TeacherCommand):
    help = "Bring back a backup. What it replaces is kept."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def prepare(self) -> None:
        """Prepare no data yet: the backup is checked first, and the database may be broken."""

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        with file.open("rb") as content, checked(content) as backup:
            if not _opens():
                self.stdout.write(f"The database could not be used. It is kept in {_set_aside()}")
                data.prepare()
            restored = restore(backup, self.teacher)
        self.stdout.write(f"Sessions restored: {restored.sessions}")
        if warning := damage.not_restored(self.teacher.pk, backup.lacking):
            self.stderr.write(warning)
        if restored.replaced:
            self.stdout.write(f"What was there before is kept in {restored.replaced}")


def _opens() -> bool:
    try:
        data.prepare(check=True)
    except Refusal as refusal:
        # A backup holds one teacher's data, and a school's database holds everyone's.
        if settings.HOSTED and refusal.code == DAMAGED:
            raise Refusal("The database is damaged. First run: astrodixit recover") from None
        is_own = connection.vendor == "sqlite" and not settings.HOSTED
        if is_own and refusal.code in (data.NEWER, DAMAGED):
            return False
        raise
    return True


def _set_aside() -> Path:
    connection.close()
    with data.while_stopped():
        return recovery.go_back_to(None)
