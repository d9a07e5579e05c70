"""The sample game in fixtures/, which is played with some of the starter deck's cards."""

import json

from django.conf import settings

from workshop.decks import starter
from workshop.records.reading import read_record
from workshop.records.record import Record


def read_sample(language: str) -> Record:
    """Store the sample's pictures, and return its record."""
    sample_cards(language)
    return read_record(_content(language))


def sample_cards(language: str) -> list[tuple[str, str]]:
    """Store the sample's pictures, and return each card's name and picture."""
    names = [card["name"] for card in json.loads(_content(language))["decks"][0]["cards"]]
    return [(name, starter.store(starter.names(language).index(name))) for name in names]


def _content(language: str) -> bytes:
    return (settings.ASSETS_DIR / "fixtures" / f"sample-{language}.json").read_bytes()
