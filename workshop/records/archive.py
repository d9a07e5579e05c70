"""A record and its pictures in one zip."""

import zipfile
from collections.abc import Iterable
from contextlib import suppress
from itertools import filterfalse
from typing import IO

from django.utils.translation import gettext as _

from games.refusal import Refusal
from workshop.core import zips
from workshop.core.catalogue import game_named
from workshop.core.files import file_to_send
from workshop.core.misplaced import ZipKind
from workshop.core.snapshot import reading
from workshop.decks import pictures
from workshop.models import Card, Session
from workshop.records.reading import LARGEST_RECORD, read_record
from workshop.records.record import Record

RECORD_NAME = zips.MARKERS[ZipKind.SESSION]
LARGEST_ARCHIVE = 2**30
MOST_MEMBERS = 20_000
MOST_NAMED = 10


def as_archive(record: Record) -> IO[bytes]:
    """Write the zip to a temporary file, since a few decks are too much to hold in memory."""
    with file_to_send() as file:
        write_archive(record, file)
    return file


def write_archive(record: Record, file: IO[bytes]) -> None:
    with zipfile.ZipFile(file, "w", strict_timestamps=False) as archive:
        archive.writestr(RECORD_NAME, record.as_json(), zipfile.ZIP_DEFLATED)
        for picture in filter(pictures.is_sound, record.pictures):
            for size in pictures.SIZES:
                archive.write(pictures.path_of(picture, size), name_of_picture(picture, size))


def export_warning(session: Session) -> str:
    """Name the cards whose pictures the session's archive leaves out, or return blank."""
    with reading(session):
        record = game_named(session.game).record.of_session(session)
    if not (names := _card_names(session, filterfalse(pictures.is_sound, record.pictures))):
        return ""
    return _(
        "These cards' pictures are lost or damaged, so the zip leaves them out: %(names)s. "
        "Replace them in the deck, or import an earlier zip that has them."
    ) % {"names": names}


def import_warning(session: Session, record: Record) -> str:
    """Name the cards that have no sound picture after an import, or return blank."""
    lacking = [picture for picture in record.pictures if not pictures.is_sound(picture)]
    if not lacking:
        return ""
    if len(lacking) == len(record.pictures):
        return _("This file does not hold the cards' pictures. The zip export does.")
    text = _("These cards came without their pictures, which are missing or damaged: %(names)s.")
    return text % {"names": _card_names(session, lacking)}


def _card_names(session: Session, wanted: Iterable[str]) -> str:
    cards = Card.objects.filter(deck__owner=session.owner_id, picture__in=list(wanted))
    names = list(dict.fromkeys(cards.values_list("name", flat=True)))
    return ", ".join(names[:MOST_NAMED]) + ("…" if len(names) > MOST_NAMED else "")


def peek(file: IO[bytes]) -> Record:
    """Read the record in a JSON file or an archive, and keep nothing."""
    return _open(file)[0]


def read_file(file: IO[bytes]) -> Record:
    """Read a record, and keep an archive's sound pictures, which replace any damaged here."""
    record, archive = _open(file)
    for picture in record.pictures:
        if archive and not pictures.is_sound(picture):
            with suppress(Refusal):  # `import_warning` tells of it
                pictures.store_encoded(picture, archive.files_of(picture))
    return record


def _open(file: IO[bytes]) -> "tuple[Record, _Archive | None]":
    start = file.read(2)
    if start != b"PK":
        return read_record(start + file.read(LARGEST_RECORD)), None
    archive = _Archive(file)
    return read_record(archive.read(RECORD_NAME, LARGEST_RECORD)), archive


def name_of_picture(picture: str, size: str) -> str:
    return f"pictures/{picture}-{size}.jpg"


def _too_large() -> Refusal:
    return Refusal("This zip file is too large for one session. The limit is 1 GB.")


def _damaged() -> Refusal:
    return Refusal("This zip file is damaged, or has a password. Export or copy it again.")


class _Archive:
    def __init__(self, file: IO[bytes]) -> None:
        try:
            self.zip = zips.Zip(file, LARGEST_ARCHIVE, listing=LARGEST_RECORD)
        except zips.TooLarge:
            raise _too_large() from None
        except zips.DAMAGE:
            raise _damaged() from None
        self.zip.expect(ZipKind.SESSION)
        self.members = self.zip.members
        if len(self.members) > MOST_MEMBERS or self.zip.unpacked_size > LARGEST_ARCHIVE:
            raise _too_large()
        folders = self.zip.folders_with(RECORD_NAME)
        if len(folders) != 1:
            raise Refusal(
                "This zip file should hold one %(name)s, but it holds %(count)s.",
                name=RECORD_NAME,
                count=len(folders),
            )
        self.folder = folders[0]

    def files_of(self, picture: str) -> dict[str, bytes]:
        names = {size: name_of_picture(picture, size) for size in pictures.SIZES}
        return {
            size: self.read(name, pictures.MAX_FILE_BYTES)
            for size, name in names.items()
            if self.folder + name in self.members
        }

    def read(self, name: str, limit: int) -> bytes:
        try:
            return self.zip.read(self.folder + name, limit)
        except zips.DAMAGE:
            raise _damaged() from None
