"""Uploads that wait for the teacher's next step: photos to review, and zips to go through.

They are files rather than rows, since nothing refers to them and no backup should hold them.
Each is filed under its deck or round, so whoever may see that may see the upload.
"""

import io
import json
import secrets
import shutil
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Self

from django.conf import settings
from PIL import Image, ImageOps

from workshop.core.files import write_whole
from workshop.decks.photos.marks import Mark, read_marks
from workshop.decks.photos.reading import read_image
from workshop.models import Deck, Round

KEPT_SECONDS = 24 * 3600
# A dozen cards cut from a photo this large are still sharp on a projector.
SHEET_SIDE = 4100


@dataclass(frozen=True)
class Upload:
    folder: Path

    @classmethod
    def keep(cls, target: Deck | Round, file: IO[bytes], name: str) -> Self:
        upload = cls(_path_of(target) / f"{time.time_ns():x}{secrets.token_hex(4)}")
        upload.folder.mkdir(parents=True)
        (upload.folder / "name").write_text(json.dumps(name))
        file.seek(0)
        with upload.original.open("wb") as original:
            shutil.copyfileobj(file, original)
        return upload

    @classmethod
    def keep_photo(
        cls, target: Deck | Round, file: IO[bytes], name: str, mirrored: bool = False
    ) -> Self:
        """Keep only a photo's pixels, since its file may say where and when it was taken."""
        photo = read_image(file, name, SHEET_SIDE)
        photo = ImageOps.mirror(photo) if mirrored else photo
        photo.save(pixels := io.BytesIO(), "JPEG", quality=95)
        return cls.keep(target, pixels, name)

    @classmethod
    def find(cls, target: Deck | Round, token: str) -> Self | None:
        return next((cls(folder) for folder in _folders(target) if folder.name == token), None)

    @classmethod
    def to_review(cls, target: Deck | Round) -> list[Self]:
        """List the uploads whose photos have been marked, oldest first."""
        return [upload for upload in map(cls, _folders(target)) if upload.marked]

    @property
    def token(self) -> str:
        return self.folder.name

    @property
    def name(self) -> str:
        return str(json.loads((self.folder / "name").read_text()))

    @property
    def original(self) -> Path:
        """A zip as it came, or a photo at its full sharpness. It is never served."""
        return self.folder / "original"

    @property
    def preview(self) -> Path:
        return self.folder / "preview.jpg"

    @property
    def marked(self) -> bool:
        return (self.folder / "marks").exists()

    @property
    def marks(self) -> list[Mark]:
        return read_marks((self.folder / "marks").read_text())

    def mark(self, photo: Image.Image, marks: list[Mark]) -> None:
        photo.save(self.preview, quality=82)
        text = json.dumps([mark.model_dump() for mark in marks])
        write_whole(self.folder / "marks", text.encode())

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def _root() -> Path:
    return Path(settings.MEDIA_ROOT).with_name("photos")


def _path_of(target: Deck | Round) -> Path:
    """Return a target's folder. Files outlive a restore, which reuses ids, so an id won't do."""
    if isinstance(target, Deck):
        return _root() / f"deck-{target.key}"
    return _root() / f"round-{target.session.code}-{target.number}-{target.pk}"


def _folders(target: Deck | Round) -> list[Path]:
    return sorted(_path_of(target).glob("*"))


def sweep() -> None:
    """Delete the uploads that are a day old, and those whose deck or round has gone."""
    shelves = list(_root().glob("*"))
    wanted = {_path_of(target) for target in _targets_among(shelves)}
    for shelf in shelves:
        uploads = list(shelf.glob("*"))
        for folder in filter(_is_old, uploads or [shelf]) if shelf in wanted else [shelf]:
            shutil.rmtree(folder, ignore_errors=True)


def _targets_among(shelves: list[Path]) -> list[Deck | Round]:
    codes = [shelf.name.split("-")[1] for shelf in shelves if shelf.name.startswith("round-")]
    rounds = Round.objects.filter(session__code__in=codes).select_related("session")
    return [*rounds, *Deck.objects.filter(removed=False)] if shelves else []


def _is_old(folder: Path) -> bool:
    with suppress(FileNotFoundError):
        return folder.stat().st_mtime < time.time() - KEPT_SECONDS
    return True
