"""Pieces of a screen that are rendered once and kept, since a tap changes few of them.

A piece is kept under the values that it was rendered from, so a kept piece is never stale.
"""

import io
import pickle
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, TypeVar

from django.db.models import Model
from django.utils.translation import get_language

from workshop.models import Person, Round, Seat, Session

MOST_KEPT = 20_000

Piece = TypeVar("Piece")


def fragment(name: Hashable, values: object, render: Callable[[], Piece]) -> Piece:
    """Return what `render` gave for this name and these values, in the active language."""
    if not (place := place_of(name, values)):
        place.append(render())
    piece: Piece = place[0]
    return piece


def place_of(name: Hashable, values: object) -> list[Any]:
    """Return the list that holds the piece, which is empty until the piece has been rendered."""
    # Pickled, because rows are equal whenever their ids are, and lists cannot be keys.
    pickler = pickle.Pickler(key := io.BytesIO())
    pickler.dispatch_table = ROWS
    pickler.dump(values)
    return _place(name, get_language(), key.getvalue())


@lru_cache(MOST_KEPT)
def _place(name: Hashable, language: str, key: bytes) -> list[Any]:
    return []


def _as_values(row: Model) -> tuple[Any, ...]:
    """Reduce a row to its columns and its related rows. No piece shows a session's revision."""
    columns = vars(row) | {"_state": row._state.fields_cache, "revision": 0, "updated_at": None}
    return tuple, (tuple(columns.values()),)


ROWS: dict[type, Any] = dict.fromkeys((Session, Seat, Person, Round), _as_values)
