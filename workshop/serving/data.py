"""Prepares the data folder and the database. Several processes may do so at once."""

import json
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import call_command
from django.db import Error as DatabaseError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import ReadWriteLock, Timeout

from games.refusal import Refusal
from workshop.backups.kept import update_label
from workshop.core.faults import database_damaged, is_disk_full
from workshop.core.files import write_whole
from workshop.serving import recovery, space

NEWER = "newer"


def prepare(*, check: bool = False) -> None:
    """Create and migrate the data. With `check`, refuse a damaged database before any write."""
    _make_folder()
    try:
        with lock("start.lock", wait_seconds=600):
            _keep_secret_key(settings.SECRET_KEY_FILE)
            if recovery.is_needed() if check else recovery.has_vanished():
                raise database_damaged()
            _migrate()
    except Timeout:
        raise Refusal("Another astrodixit is still preparing the data. Try again later.") from None
    except (OSError, DatabaseError, sqlite3.Error) as error:
        # Where SQLite cannot create a file, it does not say why.
        if is_disk_full(error) or (connection.vendor == "sqlite" and space.is_short()):
            raise space.too_little() from error
        raise


def _make_folder() -> None:
    folder = Path(settings.DATA_DIR)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        space.use_reserve_if_short()
        # Only a write shows for certain, on every system, that the folder can be written.
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        if is_disk_full(error):
            raise space.too_little() from error
        raise Refusal(
            "Cannot write to the data folder %(folder)s (%(cause)s). "
            "Set ASTRODIXIT_DATA to a folder that you can write to.",
            folder=folder,
            cause=error.strerror,
        ) from error


def lock(name: str, wait_seconds: float = 0) -> AbstractContextManager[None]:
    """Lock a file in the data folder, or raise Timeout if another process holds it."""
    # Not FileLock, which would not see an earlier release that is still running on this data.
    return ReadWriteLock(settings.DATA_DIR / name, wait_seconds, is_singleton=False).write_lock()


@contextmanager
def while_stopped() -> Iterator[None]:
    """Keep the server from starting, and refuse if it is running."""
    try:
        with lock("serve.lock"):
            yield
    except Timeout:
        raise Refusal("Stop the app first, and then try again: astrodixit quit") from None


def _keep_secret_key(file: Path) -> None:
    """Store the key that the settings made up, unless another process was first."""
    if file.exists() and (stored := file.read_text(encoding="ascii", errors="ignore").strip()):
        settings.SECRET_KEY = stored
        return
    file.touch(mode=0o600)
    with file.open("w", encoding="ascii") as output:
        output.write(settings.SECRET_KEY)
        output.flush()
        os.fsync(output.fileno())


def _migrate() -> None:
    executor = MigrationExecutor(connection)
    applied = set(executor.loader.applied_migrations)
    if applied - set(executor.loader.disk_migrations):
        raise Refusal(
            "Your data was written by a newer version of astrodixit. "
            "Update astrodixit to open it. Nothing has been changed.",
            code=NEWER,
        )
    begun_at, kept = json.loads(_note().read_bytes()) if _note().exists() else (len(applied), {})
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        # No release opens a half-migrated database, so the first try's backups still hold it all.
        if len(applied) <= begun_at and any(app == "workshop" for app, _ in applied):
            _back_up(len(applied), kept)
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        _note().unlink(missing_ok=True)
    elif len(applied) > begun_at:  # it was killed just as it finished
        _note().unlink()


def _note() -> Path:
    """Return the file that tells an unfinished update's first step, and its teachers' backups."""
    return Path(settings.DATA_DIR) / "updating"


def _back_up(applied: int, kept: dict[str, str]) -> None:
    """Keep one backup a teacher from before the update, however often that is interrupted."""
    from workshop.backups.writing import keep_backup  # slow to import, and seldom needed

    if space.free() < (needed := _size_of_data()):
        raise space.too_little(needed)
    for teacher_id, name in User.objects.values_list("pk", "username"):
        # The earlier release may have been used since the last try, so its backup is replaced.
        backup, earlier = keep_backup(teacher_id, update_label(name)), kept.get(name)
        kept[name] = backup.name
        write_whole(_note(), json.dumps([applied, kept]).encode())
        if earlier:
            backup.with_name(earlier).unlink(missing_ok=True)


def _size_of_data() -> int:
    """Estimate the free space, in bytes, that a backup and a migration need."""
    files = [*Path(settings.MEDIA_ROOT).glob("*/*.jpg"), *settings.DATA_DIR.glob("*.sqlite3")]
    return sum(file.stat().st_size for file in files)
