"""Saving a teacher's letterhead."""

import base64
import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import IO

from PIL import Image

from games.refusal import Refusal
from workshop import limits
from workshop.core.saving import reconciled
from workshop.core.write_lock import teachers_turn
from workshop.decks.photos.reading import read_image, shrink
from workshop.models.letterhead import Letterhead

# Sharp at the size printed, and small enough for a backup's row even if it is all noise.
LOGO_SIDE = 500
PAPER = 245  # a lighter pixel is the logo's margin
CONTACT_LINES = 4


def letterhead_of(owner_id: int) -> Letterhead:
    return Letterhead.objects.filter(owner=owner_id).first() or Letterhead(owner_id=owner_id)


def set_name(owner_id: int, text: str, seen: Sequence[str] = ()) -> str:
    with _editing(owner_id) as letterhead:
        letterhead.name = reconciled(letterhead.name, text, seen, limits.TITLE, lines=False)
    return letterhead.name


def set_contact(owner_id: int, text: str, seen: Sequence[str] = ()) -> str:
    with _editing(owner_id) as letterhead:
        letterhead.contact = reconciled(letterhead.contact, text, seen, limits.CONTACT)
        if len(letterhead.contact.splitlines()) > CONTACT_LINES:
            raise Refusal("A letterhead has room for %(most)s lines.", most=CONTACT_LINES)
    return letterhead.contact


def set_logo(owner_id: int, file: IO[bytes], name: str) -> None:
    image = _without_margins(read_image(file, name), name)
    encoded = io.BytesIO()
    shrink(image, LOGO_SIDE).save(encoded, "JPEG", quality=90, subsampling=0)
    with _editing(owner_id) as letterhead:
        letterhead.logo = base64.b64encode(encoded.getvalue()).decode()


def remove_logo(owner_id: int) -> None:
    with _editing(owner_id) as letterhead:
        letterhead.logo = ""


def _without_margins(image: Image.Image, name: str) -> Image.Image:
    if box := image.point(lambda level: 255 * (level < PAPER)).getbbox():
        return image.crop(box)
    raise Refusal("%(name)s would not show on white paper. Choose a darker logo.", name=name)


@contextmanager
def _editing(owner_id: int) -> Iterator[Letterhead]:
    with teachers_turn(owner_id):
        yield (letterhead := letterhead_of(owner_id))
        letterhead.save()
        # An empty row would keep a backup's letterhead from being added.
        Letterhead.objects.filter(owner=owner_id, name="", contact="", logo="").delete()
