"""What recognition needs to know of the decks, worked out once and kept.

OpenCV is imported on first use, here and in the other jobs: most workshops never need it.
"""

import ctypes
import logging
import sys
import threading
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING

from PIL import Image, ImageOps

from workshop.core.files import write_whole
from workshop.decks import pictures
from workshop.decks.photos.marks import Mark
from workshop.decks.photos.reading import one_at_a_time
from workshop.models import Card

if TYPE_CHECKING:
    from workshop.decks.photos.features import Features
    from workshop.decks.photos.geometry import Array
    from workshop.decks.photos.recognition import Index
    from workshop.decks.photos.survey import Clutter

logger = logging.getLogger(__name__)
IDLE_SECONDS = 30 * 60  # longer than a round with its discussion
MOST_INDEXED = 600  # cards, in the indexes kept at once; a single one may be larger

_warming = threading.Lock()
_idle: threading.Timer | None = None
_indexes: dict[tuple[str, ...], "Index"] = {}  # the latest used comes last


def recognise(
    cards: Iterable[Card], photo: Image.Image, clutter: "Clutter | None" = None
) -> list[Mark]:
    from workshop.decks.photos.survey import mark_table

    ids = {card.picture: card.pk for card in with_pictures(cards)}
    index = _prepare(tuple(ids))
    with one_at_a_time:
        return mark_table(photo, index, list(ids.values()), clutter)


def recognise_in_mirror(
    cards: Iterable[Card], photo: Image.Image, marks: Sequence[Mark]
) -> list[Mark] | None:
    """Mark the photo's mirror image, if that shows far more known cards than `marks` has.

    A laptop's or a selfie camera mirrors its photos. A symmetrical card is known either way.
    """
    if 2 * _named(marks) > len(marks) or not (cards := with_pictures(cards)):
        return None
    mirrored = recognise(cards, ImageOps.mirror(photo))
    return mirrored if _named(mirrored) > 1.5 * _named(marks) else None


def _named(marks: Sequence[Mark]) -> int:
    return sum(mark.card is not None for mark in marks)


def warm(cards: Sequence[Card]) -> None:
    """Build the index in the background, while the facilitator is still aiming the camera."""
    if cards and _warming.acquire(blocking=False):
        # No daemon, for OpenCV aborts the process if it is ended in the middle of a call.
        threading.Thread(target=_warm, args=(cards,), name="indexing").start()


def with_pictures(cards: Iterable[Card]) -> list[Card]:
    """Keep the cards whose files are usable: an import may lack them, or one may be damaged."""
    return [card for card in cards if _usable(card.picture)]


def _usable(picture: str) -> bool:
    return pictures.exists(picture) and (
        pictures.features_path(picture).exists() or pictures.is_sound(picture)
    )


def features_of(picture: str) -> "Features":
    from workshop.decks.photos.features import Features

    try:
        return Features.load(pictures.features_path(picture))
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        with one_at_a_time:
            features = Features.of(pictures.load(picture))
        keep_features(picture, features)
        return features


def boldest_spots(cards: Iterable[Card]) -> dict[Card, "Array"]:
    """Return the boldest spots of each card with a picture. Only new ones are read from disk."""
    found = {}
    for card in cards:
        with suppress(FileNotFoundError):
            found[card] = _boldest_of(card.picture)
    return found


@lru_cache(maxsize=2000)  # 40 MB, where whole features would take ten times that
def _boldest_of(picture: str) -> "Array":
    from workshop.decks.photos.duplicates import boldest

    if not _usable(picture):
        raise FileNotFoundError(picture)  # not cached, since the picture may yet be mended
    return boldest(features_of(picture))


def keep_features(picture: str, features: "Features") -> None:
    write_whole(pictures.features_path(picture), features.to_bytes())


def _prepare(wanted: tuple[str, ...]) -> "Index":
    # Card by card first, so that other image work gets its turn in between.
    for picture in wanted:
        if not pictures.features_path(picture).exists():
            features_of(picture)
    with one_at_a_time:
        _forget_when_idle()
        return _index(wanted)


def _forget_when_idle() -> None:
    """Drop the indexes after an idle spell, since a large one takes hundreds of megabytes."""
    global _idle
    if _idle:
        _idle.cancel()
    _idle = threading.Timer(IDLE_SECONDS, forget)
    _idle.daemon = True
    _idle.start()


def forget() -> None:
    with one_at_a_time:
        _indexes.clear()
        _boldest_of.cache_clear()
        if sys.platform == "linux":
            # glibc would keep about 190 MB of a large index that has been freed.
            ctypes.CDLL(None).malloc_trim(0)


def _index(wanted: tuple[str, ...]) -> "Index":
    from workshop.decks.photos.recognition import Index

    index = _indexes.pop(wanted, None)
    if index is None:
        # Room is made first, since the peak comes while an index is built.
        while len(_indexes) > 1 or (_indexes and sum(map(len, [wanted, *_indexes])) > MOST_INDEXED):
            del _indexes[next(iter(_indexes))]
        index = Index(map(features_of, wanted), len(wanted))
    _indexes[wanted] = index
    return index


def _warm(cards: Sequence[Card]) -> None:
    try:
        wanted = tuple(dict.fromkeys(card.picture for card in with_pictures(cards)))
        for picture in wanted:
            if not threading.main_thread().is_alive():
                return
            if not pictures.features_path(picture).exists():
                features_of(picture)
        if wanted:
            _prepare(wanted)
    except Exception:
        logger.exception("The index was not built. The next photo builds it.")
    finally:
        _warming.release()
