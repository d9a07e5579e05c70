"""Checking a backup, by loading it into a scratch database and bringing that up to date."""

import io
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO, Any

import pydantic
from django.core.exceptions import ValidationError
from django.db import IntegrityError, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import BooleanField, CharField, ForeignKey, IntegerField, TextField

from games.refusal import Refusal
from workshop.backups import rows, tables
from workshop.backups.scratch import SCRATCH, scratch_database
from workshop.backups.writing import FORMAT, name_of_table
from workshop.core import zips
from workshop.core.faults import is_disk_full
from workshop.core.misplaced import ZipKind
from workshop.decks import pictures
from workshop.decks.pictures import Hash
from workshop.records.archive import name_of_picture

DAMAGED, NEWER = "damaged-file", "newer-file"  # refusals' codes
LARGEST_DATABASE = 512 * 2**20
LARGEST_ROW = 2**20
LARGEST_MANIFEST = 16 * 2**20
# A value of its column's own type needs no converting, and most values are such.
PLAIN = {BooleanField: bool, IntegerField: int, ForeignKey: int, CharField: str, TextField: str}
# All that a damaged zip, or a row with a wrong key, type or depth, can raise.
DAMAGE = (*zips.DAMAGE, LookupError, TypeError, OverflowError, ValidationError, IntegrityError)


class BackupManifest(pydantic.BaseModel):
    format: int
    migrations: list[str] = pydantic.Field(min_length=1)
    pictures: list[Hash]
    damaged: list[Hash] = []  # left out when it was written


class Backup:
    """A group's file and a plan's are backups too, of fewer rows and under another manifest."""

    def __init__(self, file: IO[bytes], kind: ZipKind) -> None:
        self._zip = zips.Zip(file)
        self._zip.expect(kind)
        self.lacking: list[str] = []  # the pictures that `keep_pictures` could not bring back
        folders = self._zip.folders_with(zips.MARKERS[kind])
        if len(folders) != 1:
            raise Refusal("This zip file is not a backup of this app.", DAMAGED)
        self._folder = folders[0]
        content = json.loads(self._zip.read(self._folder + zips.MARKERS[kind], LARGEST_MANIFEST))
        if content["format"] > FORMAT or set(content["migrations"]) - tables.known_migrations():
            raise Refusal(
                "This backup is from a newer version. Update astrodixit to restore it.", NEWER
            )
        self.manifest = BackupManifest.model_validate(content)

    def keep_pictures(self) -> None:
        """Store the backup's sound pictures over damaged ones. Damage in it stops nothing."""
        for picture in dict.fromkeys(self.manifest.pictures):
            if pictures.is_sound(picture):
                continue
            try:
                files = self._files_of(picture)
                pictures.check_encoded(picture, files)
            except (Refusal, *DAMAGE):
                self.lacking.append(picture)
            else:
                pictures.store_encoded(picture, files)
        self.lacking += [each for each in self.manifest.damaged if not pictures.is_sound(each)]

    def load(self) -> None:
        """Fill the scratch database, whose constraints check the rows, and then migrate it."""
        executor = MigrationExecutor(connections[SCRATCH])
        state = tables.state_after(self.manifest.migrations)
        then = tables.tables_in(state.apps)
        size = sum(self._zip.members[self._path_of(table)].file_size for table in then)
        if size > LARGEST_DATABASE:
            raise Refusal(
                "This backup is too large. Its database may hold %(megabytes)s MB.",
                megabytes=LARGEST_DATABASE // 2**20,
            )
        with connections[SCRATCH].schema_editor() as editor:
            for model in state.apps.get_models():
                editor.create_model(model)
        owner = state.apps.get_model("auth", "User").objects.using(SCRATCH).create()
        with transaction.atomic(SCRATCH):
            for table in then:
                rows.insert(connections[SCRATCH], table, self._rows_of(table, owner.pk))
        for name in sorted(tables.known_migrations() - set(self.manifest.migrations)):
            migration = executor.loader.get_migration(tables.APP, name)
            state = executor.apply_migration(state, migration)

    def _rows_of(self, table: Any, owner_id: int) -> Iterator[rows.Row]:
        columns = [(f.attname, _plain_type(f), _converter(f)) for f in table._meta.fields]
        with io.BufferedReader(self._zip.open(self._path_of(table))) as lines:  # type: ignore[type-var]
            while line := lines.readline(LARGEST_ROW):
                row = json.loads(line)
                row["owner_id"] = owner_id
                yield [
                    value if type(value := row[name]) is plain else convert(value)
                    for name, plain, convert in columns
                ]

    def _files_of(self, picture: str) -> dict[str, bytes]:
        paths = {size: self._folder + name_of_picture(picture, size) for size in pictures.SIZES}
        return {size: self._zip.read(path, pictures.MAX_FILE_BYTES) for size, path in paths.items()}

    def _path_of(self, table: Any) -> str:
        return self._folder + name_of_table(table)


def _plain_type(field: Any) -> type | None:
    return next((plain for kind, plain in PLAIN.items() if isinstance(field, kind)), None)


def _converter(field: Any) -> Callable[[Any], Any]:
    scratch = connections[SCRATCH]
    return lambda value: field.get_db_prep_save(field.to_python(value), scratch)


def damaged() -> Refusal:
    return Refusal("This file is damaged, or is not a backup. Nothing has been changed.", DAMAGED)


@contextmanager
def checked(file: IO[bytes], kind: ZipKind = ZipKind.BACKUP) -> Iterator[Backup]:
    """Yield a sound backup, with its rows in the scratch database. Nothing else is touched."""
    with scratch_database():
        try:
            backup = Backup(file, kind)
            backup.load()
        except DAMAGE as error:
            if is_disk_full(error):
                raise
            raise damaged() from error
        yield backup
