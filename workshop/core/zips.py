"""Reading a zip that anybody may have made."""

import os
import re
import sys
import zipfile
import zlib
from typing import IO

from workshop.core.misplaced import Kind, Misplaced
from workshop.core.text import encoding_of

# zipfile cannot cap what the other methods unpack in one step.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
UTF8_NAME, ENCRYPTED = 0x800, 0x1
# All that opening or reading a damaged zip can raise, the two errors below included.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)
# The member by which each of the app's own zips is known.
MARKERS = {Kind.BACKUP: "backup.json", Kind.SESSION: "record.json", Kind.DECK: "deck.json"}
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
        self._zip = zipfile.ZipFile(capped := _CappedReads(file, listing))
        capped.cap = sys.maxsize  # members are read within limits of their own
        self.members = _by_name(self._zip.infolist())
        self.unpacked_size = sum(member.file_size for member in self._zip.infolist())

    def folders_with(self, name: str) -> list[str]:
        """Safari unpacks a download, and zipping that again puts everything in a folder."""
        return [path.removesuffix(name) for path in self.members if path.split("/")[-1] == name]

    def expect(self, kind: Kind) -> None:
        """Raise `Misplaced` if it is plainly of another kind."""
        found = kind if self.folders_with(MARKERS[kind]) else self._kind()
        if found and found != kind:
            raise Misplaced(found)

    def _kind(self) -> Kind | None:
        """Any zip that is mostly of somebody's own pictures counts as a deck."""
        files = [name for name in self.members if not re.search(r"/$|(^|/)\.", name)]
        own = [name for name in files if PICTURE.search(name) and not STORED_PICTURE.search(name)]
        if own and 2 * len(own) >= len(files):
            return Kind.DECK
        return next((kind for kind, name in MARKERS.items() if self.folders_with(name)), None)

    def open(self, name: str) -> IO[bytes]:
        member = self.members[name]
        if member.flag_bits & ENCRYPTED or member.compress_type not in METHODS:
            raise Unsupported(name)
        return self._zip.open(member)

    def read(self, name: str, limit: int) -> bytes:
        """At most one byte past the limit, whatever size the zip claims."""
        with self.open(name) as content:
            return content.read(limit + 1)


class _CappedReads:
    """zipfile reads the list of members in one piece, and would build millions from a gigabyte."""

    def __init__(self, file: IO[bytes], cap: int) -> None:
        self.file, self.cap = file, cap
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1) -> bytes:
        if size > self.cap:
            raise TooLarge
        return self.file.read(size)


def _by_name(members: list[zipfile.ZipInfo]) -> dict[str, zipfile.ZipInfo]:
    """macOS writes names in UTF-8 without saying so; Polish Windows, in its DOS code page."""
    raw = {
        member: member.filename.encode("cp437")  # undoes zipfile's reading
        for member in members
        if not member.flag_bits & UTF8_NAME
        # Python 3.12 may have found the right name in an extra field.
        and member.filename == member.orig_filename.replace(os.sep, "/")
    }
    # The leading slash keeps a name such as "BMW" from looking like a binary file's signature.
    encoding = encoding_of(b"/" + b"/".join(raw.values()), ["cp852"])
    names = {member: name.decode(encoding, "replace") for member, name in raw.items()}
    return {names.get(member, member.filename).replace("\\", "/"): member for member in members}
