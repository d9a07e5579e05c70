"""Redrawing a photo that was taken from across the table, as if from above.

Spots and corners change too much at a steep slant.
"""

from collections.abc import Sequence
from itertools import product
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np

from workshop.decks.photos import geometry, plane
from workshop.decks.photos.geometry import Array, Quad

STEEP = 0.7  # the foreshortening at 45 degrees
CARD_SIZE = 210  # the square root of a redrawn card's area, in pixels
MOST_PIXELS = 1_500_000
REACH = 6  # how many cards' sizes round the known ones are redrawn
PITCH = 1.1  # from one card of a row to the next, in widths


class View(NamedTuple):
    pixels: Array
    to_photo: Array  # a homography


def close_up(photo: Array, outline: Quad) -> View:
    """Redraw the place where one card should stand, with a third of its width all round."""
    card = geometry.frame(180, 270) + 60
    return _redrawn(photo, cv2.getPerspectiveTransform(outline, card), np.array([300, 390]))


def places_beside(cards: Sequence[Quad]) -> list[Quad]:
    """List the free places next to these upright cards, where their rows would go on."""
    unit = geometry.frame(1, 1)
    places: list[Quad] = []
    for card, step in product(cards, (-PITCH, PITCH)):
        to_photo = cv2.getPerspectiveTransform(unit, card)
        place = geometry.project(unit + np.array([step, 0]), to_photo)
        if geometry.corner_sines(place).min() < 0.4:
            continue  # too near the horizon
        if all(geometry.overlap(place, taken) < 0.5 for taken in (*cards, *places)):
            places.append(place)
    return places


def is_steep(cards: Sequence[Quad], aspect: float) -> bool:
    return median(plane.foreshortening(card, aspect) for card in cards) < STEEP


def stretched(photo: Array) -> View:
    """Stretch a photo of unknown slant, assuming only that the camera was held level."""
    size = np.array(photo.shape[1::-1])
    zoom = np.array([0.7, 1.4]) * 1400 / size.max()
    return _redrawn(photo, np.diag([*zoom, 1]), size * zoom)


def levelled(photo: Array, cards: Sequence[Quad], from_above: Array) -> View:
    """Redraw the table round these cards as if seen from above."""
    flat = [geometry.project(card, from_above) for card in cards]
    size = median(map(geometry.area, flat)) ** 0.5
    corners = np.concatenate(flat)

    # Towards the horizon the photo has too few pixels to be worth redrawing.
    height, width, _ = photo.shape
    grid = np.mgrid[0:width:30j, 0:height:30j].reshape(2, -1).T
    horizon = from_above[2]
    nearness = (grid @ horizon[:2] + horizon[2]) / (horizon @ (*cards[0][0], 1))
    shown = np.concatenate([geometry.project(grid, from_above)[nearness > 0.55], corners])
    start = np.maximum(shown.min(axis=0), corners.min(axis=0) - REACH * size)
    extent = np.minimum(shown.max(axis=0), corners.max(axis=0) + REACH * size) - start
    zoom = min(CARD_SIZE / size, (MOST_PIXELS / extent.prod()) ** 0.5)
    framing = np.array([[1, 0, -start[0]], [0, 1, -start[1]], [0, 0, 1 / zoom]])
    return _redrawn(photo, framing @ from_above, extent * zoom)


def _redrawn(photo: Array, homography: Array, size: Array) -> View:
    width, height = (max(16, round(side)) for side in size)
    pixels = cv2.warpPerspective(
        photo, homography, (width, height), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    return View(pixels, np.linalg.inv(homography))
