"""The backups that the app has made by itself, before an update or a restore."""

import shutil
from collections.abc import Collection
from pathlib import Path

from django.conf import settings
from django.contrib.auth.models import User
from django.utils.text import slugify

from workshop.core.files import KEPT_NAME


def update_label(username: str) -> str:
    return f"before-update-{slugify(username)}"


def kept_for(teacher: User) -> list[Path]:
    """List what backups/ holds of this teacher's, oldest first.

    Among several teachers, that is the zips whose label can mean nobody else.
    """
    files = sorted((Path(settings.DATA_DIR) / "backups").glob("*"))
    kept = {file: name["label"] for file in files if (name := KEPT_NAME.fullmatch(file.name))}
    others = User.objects.exclude(pk=teacher.pk).values_list("username", flat=True)
    if not others:
        return list(kept)
    own = {update_label(teacher.username)} - set(map(update_label, others))
    return [file for file, label in kept.items() if label in own]


def delete_kept(teacher: User, names: Collection[str]) -> None:
    for path in kept_for(teacher):
        if path.name in names and path.is_dir():  # a database that was set aside as damaged
            shutil.rmtree(path)
        elif path.name in names:
            path.unlink(missing_ok=True)
