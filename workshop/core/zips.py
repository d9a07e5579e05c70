"""Reading a zip that anybody may have made."""

import os
import re
import sys
import zipfile
import zlib
from typing import IO

import chardet

from workshop.core.misplaced import Misplaced, ZipKind

# zipfile cannot cap what the other methods unpack in one step.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
UTF8_NAME, ENCRYPTED = 0x800, 0x1
# All that opening or reading a damaged zip can raise, the two errors below included.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
# The member by which each of the app's own zips is known.
MARKERS = {
    ZipKind.BACKUP: "backup.json",
    ZipKind.SESSION: "record.json",
    ZipKind.DECK: "deck.json",
    ZipKind.GROUP: "group.json",
    ZipKind.PLAN: "plan.json",
}
PICTURE = re.compile(r"\.(jpe?g|png|webp|hei[cf]|avif|gif|bmp|tiff?|mpo)$", re.I)
STORED_PICTURE = re.compile(r"(^|/)pictures/[0-9a-f]{64}-\w+\.jpg$")


class TooLarge(ValueError):
    """The zip, or its list of members, is too large to read."""


class Unsupported(ValueError):
    """A member has a password, or an unusual compression."""


class Zip:
    """Members are asked for by name and never extracted, so no path in the zip is followed."""

    def __init__(self, file: IO[bytes], largest: int = sys.maxsize, listing: int = 2**26) -> None:
        """The limits are in bytes: for the whole file, and for its list of members."""
        if file.seek(0, os.SEEK_END) > largest:
            raise TooLarge
        capped = _CappedReads(file, listing)
        self._zip = zipfile.ZipFile(capped, metadata_encoding=_encoding_of_names(capped))
        capped.cap = sys.maxsize  # members are read within limits of their own
        self.members = {each.filename.replace("\\", "/"): each for each in self._zip.infolist()}
        self.unpacked_size = sum(member.file_size for member in self._zip.infolist())

    def folders_with(self, name: str) -> list[str]:
        """List the folders that hold a file of this name.

        Safari unpacks a download, and zipping that again puts everything in a folder.
        """
        return [path.removesuffix(name) for path in self.members if path.split("/")[-1] == name]

    def expect(self, kind: ZipKind) -> None:
        """Raise `Misplaced` if the zip is plainly of another kind."""
        found = kind if self.folders_with(MARKERS[kind]) else self._kind()
        if found and found != kind:
            raise Misplaced(found)

    def _kind(self) -> ZipKind | None:
        """Guess the zip's kind. One that is mostly somebody's own pictures counts as a deck."""
        files = [name for name in self.members if not re.search(r"/$|(^|/)\.", name)]
        own = [name for name in files if PICTURE.search(name) and not STORED_PICTURE.search(name)]
        if own and 2 * len(own) >= len(files):
            return ZipKind.DECK
        return next((kind for kind, name in MARKERS.items() if self.folders_with(name)), None)

    def open(self, name: str) -> IO[bytes]:
        member = self.members[name]
        if member.flag_bits & ENCRYPTED or member.compress_type not in METHODS:
            raise Unsupported(name)
        return self._zip.open(member)

    def read(self, name: str, limit: int) -> bytes:
        """Read a member up to one byte past the limit, whatever size the zip claims."""
        with self.open(name) as content:
            return content.read(limit + 1)


class _CappedReads:
    """Caps each read, since zipfile would build millions of members from a gigabyte's list."""

    def __init__(self, file: IO[bytes], cap: int) -> None:
        self.file, self.cap = file, cap
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1) -> bytes:
        if size > self.cap:
            raise TooLarge
        return self.file.read(size)


def _encoding_of_names(file: _CappedReads) -> str | None:
    """Guess the names' encoding: undeclared UTF-8 from macOS, or Polish Windows' DOS page."""
    members = zipfile.ZipFile(file).infolist()
    names = "\n".join(each.orig_filename for each in members if not each.flag_bits & UTF8_NAME)
    raw = names.encode("cp437")  # undoes zipfile's reading
    found = chardet.detect(
        raw, include_encodings=["utf-8", "cp852"], no_match_encoding="cp852", max_bytes=len(raw) + 1
    )
    return found["encoding"]
