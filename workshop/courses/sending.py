"""Writing a group or a plan as a file, to hand on to a colleague."""

from dataclasses import dataclass
from typing import IO

from workshop.backups import damage, marks, parts
from workshop.backups.tables import Rows
from workshop.backups.writing import write_rows
from workshop.core.files import file_to_send
from workshop.core.misplaced import ZipKind
from workshop.core.snapshot import snapshot
from workshop.courses.actions.groups import changing_groups
from workshop.models.courses import Group, Workshop


@dataclass(frozen=True)
class WrittenFile:
    file: IO[bytes]  # to read and close
    warning: str


def group_file(group: Group) -> WrittenFile:
    with snapshot():
        rows = parts.rows_of_group(group)
    with changing_groups(group):
        marks.remember(group, marks.Marks(rows))
    return _written(group.owner_id, rows, ZipKind.GROUP)


def plan_file(workshop: Workshop) -> WrittenFile:
    with snapshot():
        rows = parts.rows_of_plan(Workshop.objects.get(pk=workshop.pk))
    return _written(workshop.group.owner_id, rows, ZipKind.PLAN)


def _written(owner_id: int, rows: Rows, kind: ZipKind) -> WrittenFile:
    with file_to_send() as file:
        lacking = write_rows(rows, file, kind)
    return WrittenFile(file, damage.not_sent(owner_id, lacking))
