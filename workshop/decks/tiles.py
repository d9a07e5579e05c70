"""Small copies of stored pictures, for a phone's grid of cards on weak Wi-Fi."""

import io
import threading
from functools import lru_cache

from workshop.decks import pictures
from workshop.decks.photos.reading import shrink

LONGEST = 480  # pixels: two to each of a phone's, where the cards lie two abreast
QUALITY = 55
REMEMBERED = 1000  # about 15 MB

_making = threading.Lock()


def tile_of(picture: str) -> bytes:
    """Return a picture's small copy as WebP, which takes half the bytes of a JPEG."""
    with _making:  # a room's phones all ask at the same moment
        return _tile_of(picture)


def tile_address(address: str) -> str:
    """Turn the address of a session's picture, in any size, into that of its tile."""
    return f"{address.rpartition('-')[0]}-tile.webp"


@lru_cache(maxsize=REMEMBERED)
def _tile_of(picture: str) -> bytes:
    if not pictures.is_sound(picture):
        raise FileNotFoundError(picture)  # not cached, since the picture may yet be mended
    encoded = io.BytesIO()
    shrink(pictures.load(picture, "phone"), LONGEST).save(encoded, "WEBP", quality=QUALITY)
    return encoded.getvalue()
