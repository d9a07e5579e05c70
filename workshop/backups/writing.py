"""Writing a backup. It reads one moment of the database, so a game may go on meanwhile."""

import io
import json
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from workshop.backups.tables import (
    APP,
    ModelClass,
    Rows,
    columns_of,
    owned_by,
    state_after,
    tables_in,
)
from workshop.core import zips
from workshop.core.files import place_to_keep, remove_leftovers, written_whole
from workshop.core.misplaced import ZipKind
from workshop.core.snapshot import snapshot
from workshop.decks import pictures
from workshop.records.archive import name_of_picture

FORMAT = 1


def name_of_table(table: ModelClass) -> str:
    return f"database/{table._meta.model_name}.jsonl"


def write_backup(teacher_id: int, file: IO[bytes]) -> list[str]:
    """Write a teacher's backup, and return the pictures that were left out as lost or damaged."""
    migrations = _migrations()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        with snapshot():
            then = tables_in(state_after(migrations).apps)
            rows = ((each, owned_by(teacher_id, each).values(*columns_of(each))) for each in then)
            shown = _add_tables(archive, rows)
        return _finish(archive, ZipKind.BACKUP, migrations, shown)


def write_rows(rows: Rows, file: IO[bytes], kind: ZipKind) -> list[str]:
    """Write some rows as a backup is written, and return the pictures that were left out."""
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        return _finish(archive, kind, _migrations(), _add_tables(archive, rows.items()))


def _migrations() -> list[str]:
    applied = MigrationRecorder(connection).applied_migrations()
    return sorted(name for app, name in applied if app == APP)


def _add_tables(
    archive: zipfile.ZipFile, tables: Iterable[tuple[ModelClass, Iterable[dict[str, Any]]]]
) -> set[str]:
    """Add each table's rows, and return the pictures that they show."""
    shown: set[str] = set()
    encode = json.JSONEncoder(default=str).encode
    for table, rows in tables:
        member = archive.open(name_of_table(table), "w", force_zip64=True)
        with io.TextIOWrapper(member, "ascii", newline="") as lines:
            for row in rows:
                lines.write(encode(row) + "\n")
                shown.add(row.get("picture", ""))
    return shown


def _finish(
    archive: zipfile.ZipFile, kind: ZipKind, migrations: list[str], shown: set[str]
) -> list[str]:
    """Add the sound pictures and the manifest, and return the other pictures."""
    kept = [picture for picture in sorted(shown) if _add_picture(archive, picture)]
    damaged = sorted(shown - {"", *kept})
    manifest = {
        "format": FORMAT,
        "made_at": timezone.now().isoformat(),
        "migrations": migrations,
        "pictures": kept,
        "damaged": damaged,
    }
    archive.writestr(zips.MARKERS[kind], json.dumps(manifest, indent=1))
    return damaged


def save_backup(teacher_id: int, path: Path) -> list[str]:
    remove_leftovers(path.parent.glob("astrodixit-*.part"))
    with written_whole(path) as file:
        return write_backup(teacher_id, file)


def keep_backup(teacher_id: int, label: str) -> Path:
    """Save one of the backups that the app makes by itself, and return its path."""
    path = place_to_keep(label, ".zip")
    save_backup(teacher_id, path)
    return path


def _add_picture(archive: zipfile.ZipFile, picture: str) -> bool:
    """Add a picture if it is sound."""
    if not pictures.is_sound(picture):
        return False
    for size in pictures.SIZES:
        content = pictures.path_of(picture, size).read_bytes()
        archive.writestr(name_of_picture(picture, size), content, zipfile.ZIP_STORED)
    return True
