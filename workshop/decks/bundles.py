"""The pictures in a folder or a zip, and a deck written as a zip."""

import io
import json
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from PIL import Image
from pydantic import BaseModel, ValidationError

from games.refusal import Refusal
from workshop.core import zips
from workshop.core.alphabet import alphabetical
from workshop.core.misplaced import ZipKind
from workshop.decks.photos.reading import check_length, read_image, unopenable
from workshop.decks.pictures import Hash, path_of
from workshop.models import Card

MAX_PACKED = 2**30
MAX_UNPACKED = 2 * 2**30
MAX_FILES = 2000
GLIMPSE = 100  # pixels
MANIFEST = zips.MARKERS[ZipKind.DECK]
LITTER = {"__macosx", "thumbs.db", "desktop.ini", MANIFEST}


class DeckManifest(BaseModel):
    format: int
    name: str
    cards: dict[str, str]  # each file's card name, which may hold what no file name can
    # Each file's card's hashes. Reading a picture encodes it anew, and so gives it another.
    known_as: dict[str, list[Hash]] = {}


@dataclass(frozen=True)
class BundledFile:
    """A bundled file is one that should be a picture."""

    card_name: str
    read: Callable[[int], Image.Image]  # given the longest side wanted
    known_as: Sequence[str] = ()


def file_entry(source: Path | IO[bytes], name: str) -> BundledFile:
    return BundledFile(PurePosixPath(name).stem, partial(read_image, source, name))


def is_litter(name: str) -> bool:
    """Say whether a file is an operating system's litter, which is skipped silently."""
    parts = PurePosixPath(name).parts
    return any(part.lower() in LITTER or (part.startswith(".") and part != "..") for part in parts)


def is_zip(file: IO[bytes]) -> bool:
    start = file.read(2)
    file.seek(0)
    return start == b"PK"


def files_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    files = [
        file
        for file in path.rglob("*")
        if file.is_file() and not is_litter(file.relative_to(path).as_posix())
    ]
    if not files:
        raise Refusal("%(name)s holds no pictures.", name=str(path))
    return sorted(files, key=lambda file: alphabetical(str(file)))


@contextmanager
def entries_in(path: Path) -> Iterator[list[BundledFile]]:
    """Yield the files in a zip, or the one file if the path is a single picture."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise unopenable(str(path), error) from error
    with file:
        yield Bundle(file, path.name).entries if is_zip(file) else [file_entry(file, path.name)]


class Bundle:
    """A bundle is a zip of pictures. Nothing is ever unpacked to the disk."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        try:
            self._zip = zips.Zip(file, MAX_PACKED)
        except zips.TooLarge as error:
            raise _too_large(name) from error
        except zips.DAMAGE as error:
            raise _damaged(name) from error
        self._zip.expect(ZipKind.DECK)
        members = self._zip.members
        names = [name for name in members if not name.endswith("/") and not is_litter(name)]
        if len(names) > MAX_FILES or self._zip.unpacked_size > MAX_UNPACKED:
            raise _too_large(name)
        if not names:
            raise Refusal("%(name)s holds no pictures.", name=name)
        self.manifest = None
        if MANIFEST in members:
            # Some other program's deck.json only means that the files' own names are used.
            with suppress(ValidationError):
                self.manifest = DeckManifest.model_validate_json(self._unpack(MANIFEST))
        card_names = self.manifest.cards if self.manifest else {}
        known_as = self.manifest.known_as if self.manifest else {}
        self.deck_name = self.manifest.name if self.manifest else PurePosixPath(name).stem
        self.entries = [
            BundledFile(
                card_names.get(name, PurePosixPath(name).stem),
                partial(self._read, name),
                known_as.get(name, ()),
            )
            for name in sorted(names, key=alphabetical)
        ]

    def check_readable(self) -> None:
        """Refuse the zip, for its first file's reason, unless some file is a picture."""
        refusals = []
        for entry in self.entries:
            try:
                entry.read(GLIMPSE)
                return
            except Refusal as refusal:
                refusals.append(refusal)
        raise refusals[0]

    def _read(self, name: str, longest: int) -> Image.Image:
        return read_image(io.BytesIO(self._unpack(name)), name, longest)

    def _unpack(self, name: str) -> bytes:
        size = self._zip.members[name].file_size
        check_length(size, name)
        try:
            return self._zip.read(name, size)
        except zips.Unsupported as error:
            raise Refusal(
                "%(name)s has a password or an unusual compression. Unpack the zip first.",
                name=name,
            ) from error
        except zips.DAMAGE as error:
            raise _damaged(name) from error


def write_deck(file: IO[bytes], name: str, cards: Iterable[Card]) -> None:
    names, known_as = {}, {}
    with zipfile.ZipFile(file, "w", strict_timestamps=False) as bundle:
        for number, card in enumerate(cards, 1):
            portable = re.sub(r"[^\w -]", "_", card.name)[:60]
            file_name = f"{number:03} {portable}.jpg"
            bundle.write(path_of(card.picture, "large"), file_name)
            names[file_name], known_as[file_name] = card.name, sorted(card.hashes)
        manifest = DeckManifest(format=1, name=name, cards=names, known_as=known_as).model_dump()
        bundle.writestr(MANIFEST, json.dumps(manifest, ensure_ascii=False, indent=1))


def _damaged(name: str) -> Refusal:
    return Refusal("%(name)s is cut short or damaged. Make the zip again.", name=name)


def _too_large(name: str) -> Refusal:
    return Refusal(
        "%(name)s is too large. A zip may be %(packed)s GB, and hold %(files)s files "
        "of %(unpacked)s GB in all.",
        code="too-large",
        name=name,
        packed=MAX_PACKED // 2**30,
        files=MAX_FILES,
        unpacked=MAX_UNPACKED // 2**30,
    )
