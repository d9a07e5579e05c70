"""The spots by which a picture is known again: RootSIFT keypoints."""

import io
from dataclasses import dataclass
from itertools import pairwise, product
from pathlib import Path
from typing import Self

import cv2
import numpy as np
from PIL import Image

from workshop.decks.photos.geometry import Array

CARD_SIDE = 400
MINIATURE_SIDE = 192
PHOTO_SIDE = 1400
# SIFT takes 230 bytes a pixel, so a photo goes through it in tiles. Each has its own quota,
# which also keeps a patterned cloth from using up all the spots.
TILE = 480
TILE_MARGIN = 32
SPOTS_A_TILE = 900
SPOTS_A_CARD = 500
SPOTS_A_SLANTED_CARD = 200
SLANT = 0.55
LENGTH = 512  # of every descriptor, but for rounding


@dataclass(frozen=True)
class Spots:
    poses: Array  # x, y, size, and angle in radians
    descriptors: Array  # 128 bytes each

    @classmethod
    def join(cls, parts: list[Self]) -> Self:
        return cls(
            np.concatenate([part.poses for part in parts]),
            np.concatenate([part.descriptors for part in parts]),
        )

    def largest(self, count: int) -> Self:
        """Keep the largest spots, which still show when a card is small in a photo."""
        kept = np.sort(np.argsort(-self.poses[:, 2])[:count])
        return type(self)(self.poses[kept], self.descriptors[kept])


@dataclass(frozen=True)
class Features:
    """Features are all that recognition keeps of a card. The spots lie on the miniature."""

    spots: Spots
    miniature: Array

    @classmethod
    def of(cls, card: Image.Image) -> Self:
        miniature = resized(card, MINIATURE_SIDE)
        grey = resized(card.convert("L"), CARD_SIDE)
        # A second view, foreshortened as from across the table.
        slanted = cv2.resize(grey, None, fx=1, fy=SLANT, interpolation=cv2.INTER_AREA)
        views = []
        for view, quota in ((grey, SPOTS_A_CARD), (slanted, SPOTS_A_SLANTED_CARD)):
            spots = _sift(view, quota)
            across, down = np.divide(miniature.shape[1::-1], view.shape[::-1])
            spots.poses[:, :3] *= (across, down, across)
            views.append(spots)
        return cls(Spots.join(views), miniature)

    @classmethod
    def load(cls, path: Path) -> Self:
        with path.open("rb") as file, np.load(file) as kept:
            return cls(Spots(kept["poses"], kept["descriptors"]), kept["miniature"])

    def to_bytes(self) -> bytes:
        file = io.BytesIO()
        np.savez(file, miniature=self.miniature, **vars(self.spots))
        return file.getvalue()


def resized(image: Image.Image, longest: int) -> Array:
    """Resize an image, up if need be, and never thinner than OpenCV's filters can take."""
    width, height = (max(16, round(side * longest / max(image.size))) for side in image.size)
    shrinking = longest < max(image.size)
    method = cv2.INTER_AREA if shrinking else cv2.INTER_CUBIC
    return cv2.resize(np.asarray(image), (width, height), interpolation=method)


def spots_in_photo(photo: Array) -> Spots:
    grey = cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY)
    rows, columns = (
        pairwise(np.linspace(0, side, -(-side // TILE) + 1, dtype=int)) for side in grey.shape
    )
    tiles = []
    for (top, bottom), (left, right) in product(rows, columns):
        y, x = max(0, top - TILE_MARGIN), max(0, left - TILE_MARGIN)
        spots = _sift(grey[y : bottom + TILE_MARGIN, x : right + TILE_MARGIN], SPOTS_A_TILE)
        points = spots.poses[:, :2]
        points += (x, y)
        own = ((points >= (left, top)) & (points < (right, bottom))).all(axis=1)
        tiles.append(Spots(spots.poses[own], spots.descriptors[own]))
    return Spots.join(tiles)


def _sift(grey: Array, quota: int) -> Spots:
    """Find an image's spots, the boldest first."""
    # A quarter of the usual contrast, because many cards are soft or dark paintings.
    sift = cv2.SIFT.create(nfeatures=quota, contrastThreshold=0.01)
    keypoints, descriptors = sift.detectAndCompute(grey, None)
    if not keypoints:
        return Spots(np.empty((0, 4), np.float32), np.empty((0, 128), np.uint8))
    poses = np.array([(*k.pt, k.size, k.angle) for k in keypoints], np.float32)
    poses[:, 3] = np.radians(poses[:, 3])
    roots = np.sqrt(descriptors / np.maximum(descriptors.sum(axis=1, keepdims=True), 1))
    boldest = np.argsort([-k.response * k.size for k in keypoints], kind="stable")[:quota]
    return Spots(poses[boldest], np.minimum(roots[boldest] * LENGTH, 255).astype(np.uint8))
