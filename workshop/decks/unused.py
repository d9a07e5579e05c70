"""Deleted cards' pictures, which stay while an automatic copy of the database may need them."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from django.conf import settings

from workshop.decks import pictures
from workshop.models import Card


def mark(loose: Iterable[str]) -> None:
    _folder().mkdir(parents=True, exist_ok=True)
    for picture in filter(pictures.is_hash, loose):
        (_folder() / picture).touch()


def delete_but(needed: Callable[[], Collection[str]] = set) -> None:
    """Delete the marked pictures that no card shows, except those that `needed` returns."""
    if not (marked := set(filter(pictures.is_hash, (file.name for file in _folder().glob("*"))))):
        return
    for picture in marked.difference(needed()):
        if not Card.objects.filter(picture=picture).exists():
            pictures.forget(picture)
        (_folder() / picture).unlink(missing_ok=True)


def _folder() -> Path:
    return Path(settings.MEDIA_ROOT).with_name("unused")
