from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser
from django.db import connection
from django.utils import timezone

from games.refusal import Refusal
from workshop.management.base import DataCommand
from workshop.serving import copies, data, recovery


class Command(DataCommand):
    help = "Bring back an automatic copy in place of a damaged database, which is kept."

    def add_arguments(self, parser: CommandParser) -> None:
        choice = parser.add_mutually_exclusive_group()
        choice.add_argument(
            "--copy", metavar="FILE", type=Path, help="this copy, even if nothing is damaged"
        )
        choice.add_argument("--empty", action="store_true", help="start empty, with no copy")

    def prepare(self) -> None:
        """Prepare no data yet, since the database may be broken."""

    def handle(self, *args: Any, copy: Path | None, empty: bool, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise Refusal("Only SQLite has automatic copies. Restore PostgreSQL from its own dump.")
        if not (copy or recovery.is_needed()):
            raise Refusal("The database is not damaged. Nothing has been changed.")
        chosen = None if empty else _named(copy) if copy else _best()
        with data.while_stopped():
            kept = recovery.go_back_to(chosen)
            data.prepare()
            recovery.leave_lost_state()
        if chosen:
            made_at = timezone.localtime(chosen.made_at)
            self.stdout.write(f"The copy of {made_at:%Y-%m-%d %H:%M} is back. All are signed out.")
        else:
            self.stdout.write("The database is empty. Restore a backup: astrodixit restore FILE")
        self.stdout.write(f"What was there before is kept in {kept}")


def _named(file: Path) -> copies.Copy:
    if not ((copy := copies.copy_at(file)) and recovery.is_usable(copy)):
        raise Refusal("%(file)s is damaged, or is not an automatic copy.", file=file)
    return copy


def _best() -> copies.Copy:
    if not (copy := recovery.best_copy()):
        raise Refusal("There is no sound automatic copy. Start empty: astrodixit recover --empty")
    return copy
