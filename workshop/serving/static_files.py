"""Collects the static files into the data folder, hashed and compressed, for WhiteNoise."""

import hashlib
import shutil
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command

from workshop.serving import data

# django-htmx brings other versions of htmx, and extensions, which no page loads.
UNUSED = ["htmax-*", "htmx-4*", "htmx-2.js", "hx-*"]


def collect() -> None:
    """Run collectstatic, unless no file has changed since it last ran."""
    note = Path(settings.DATA_DIR) / "static.sha256"
    with data.lock("start.lock", wait_seconds=600):
        if not note.exists() or note.read_bytes() != _fingerprint():
            # Not its own --clear, which comes after reading a manifest that may be damaged.
            shutil.rmtree(settings.STATIC_ROOT, ignore_errors=True)
            call_command("collectstatic", ignore_patterns=UNUSED, interactive=False, verbosity=0)
            note.write_bytes(_fingerprint())


def _fingerprint() -> bytes:
    """The collected files count as well as their sources, since a power cut may empty them."""
    root = Path(settings.STATIC_ROOT)
    sources = (
        (name, Path(storage.path(name)))
        for finder in finders.get_finders()
        for name, storage in finder.list(UNUSED)
    )
    collected = ((str(file.relative_to(root)), file) for file in root.rglob("*") if file.is_file())
    digest = hashlib.sha256()
    for name, file in sorted([*sources, *collected]):
        digest.update(name.encode() + file.read_bytes())
    return digest.hexdigest().encode()
