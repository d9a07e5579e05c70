"""The finished pictures in fixtures/starter/, which the sample and the practice share too."""

import json
from functools import cache
from pathlib import Path

from django.conf import settings

from workshop.decks import pictures

COUNT = 120
FOLDER = settings.ASSETS_DIR / "fixtures" / "starter"


@cache
def names(language: str) -> tuple[str, ...]:
    """Return the cards' names, in the order of their numbers."""
    return tuple(card[language] for card in json.loads((FOLDER / "names.json").read_bytes()))


def path_of(number: int, size: str) -> Path:
    return FOLDER / f"{number:03}-{size}.jpg"


def store(number: int) -> str:
    """Copy a card's files into the store of pictures, and return their hash."""
    files = {size: path_of(number, size).read_bytes() for size in pictures.SIZES}
    return pictures.store_files(files)
