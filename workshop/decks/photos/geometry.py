"""Cards as four corners in a photo: clockwise, from the card's top left."""

import math
import os
from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]
Quad = Array

# One core is always left for the votes. Every module that uses OpenCV imports this one.
cv2.setNumThreads(max(1, min(4, (os.cpu_count() or 1) - 1)))

# A phone's main camera, as a share of the photo's longer side.
FOCAL_LENGTH = 0.8


def frame(width: float, height: float) -> Quad:
    return np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)


def frame_of(pixels: Array) -> Quad:
    return frame(pixels.shape[1], pixels.shape[0])


def project(points: Array, homography: Array) -> Array:
    flat = np.asarray(points, np.float32).reshape(-1, 1, 2)
    return cv2.perspectiveTransform(flat, homography).reshape(-1, 2)


def area(quad: Quad) -> float:
    return float(cv2.contourArea(quad))


def sides(quad: Quad) -> Array:
    """Return the top, right, bottom and left sides, as vectors."""
    return np.asarray(quad[[1, 2, 3, 0]] - quad)


def lengths(quad: Quad) -> Array:
    return np.asarray(np.hypot(*sides(quad).T))


def corner_sines(quad: Quad) -> Array:
    """Return the corners' sines: 1 for a rectangle, and positive if convex and clockwise."""
    x, y = (sides(quad) / np.maximum(lengths(quad), 1e-6)[:, None]).T
    return np.asarray(x * y[[1, 2, 3, 0]] - y * x[[1, 2, 3, 0]])


def clockwise(quad: Quad) -> Quad:
    return quad if cv2.contourArea(quad, oriented=True) > 0 else quad[[0, 3, 2, 1]]


def holds(quad: Quad, point: Array) -> bool:
    return bool(cv2.pointPolygonTest(quad, point.tolist(), False) > 0)


def shared_area(first: Quad, second: Quad) -> float:
    return max(0.0, float(cv2.intersectConvexConvex(first, second)[0]))


def overlap(first: Quad, second: Quad) -> float:
    """Return the share of the smaller quad that lies inside the other."""
    shared = shared_area(first, second)
    return shared and shared / max(1e-6, min(area(first), area(second)))


def standing(quad: Quad) -> Quad:
    """Reorder the corners so that the card stands on a short side, top away from us."""
    top, right, bottom, left = lengths(quad)
    starts = (0, 2) if top + bottom <= left + right else (1, 3)
    # The small bias turns all cards that lie on their side the same way.
    start = max(starts, key=lambda side: float(sides(quad)[side] @ (1, 0.6)))
    return np.roll(quad, -start, axis=0)


def true_shape(quad: Quad, size: tuple[int, int]) -> tuple[float, float]:
    """Return width over height, and a corner's cosine, with the camera's tilt undone."""
    centred = (quad - np.array(size) / 2) / (FOCAL_LENGTH * max(size))
    across, down, _ = cv2.getPerspectiveTransform(frame(1, 1), centred.astype(np.float32)).T
    width, height = math.hypot(*across), math.hypot(*down)
    return width / height, abs(float(across @ down)) / (width * height)


def straighten(photo: Image.Image, quad: Quad) -> Image.Image:
    """Cut the card out, as if seen from straight above."""
    top, right, bottom, left = lengths(quad)
    aspect = min(4.0, max(0.25, true_shape(quad, photo.size)[0]))
    height = min(max(left, right, top / aspect, bottom / aspect), max(photo.size))
    size = (max(1, round(height * aspect)), max(1, round(height)))
    view = cv2.getPerspectiveTransform(frame(*size), quad)
    return photo.transform(
        size, Image.Transform.PERSPECTIVE, view.ravel()[:8].tolist(), Image.Resampling.BICUBIC
    )


def reading_order(quads: Sequence[Quad]) -> list[int]:
    """List the quads' indexes row by row from the top, and each row from the left."""
    if not quads:
        return []
    level = _levelling(quads)
    levelled = [quad @ level for quad in quads]
    centres = np.array([quad.mean(axis=0) for quad in levelled])
    heights = [area(quad) / np.ptp(quad[:, 0]) for quad in levelled]
    # Each card continues the row whose last card is most nearly level with it, so that a row
    # may sag or climb.
    rows: list[list[int]] = []
    for card in np.argsort(centres[:, 0]).tolist():
        steps = [
            abs(centres[card, 1] - centres[row[-1], 1]) / (heights[card] + heights[row[-1]]) * 2
            for row in rows
        ]
        if steps and min(steps) < 0.55:
            rows[steps.index(min(steps))].append(card)
        else:
            rows.append([card])
    rows.sort(key=lambda row: centres[row, 1].mean())
    return [card for row in rows for card in row]


def _levelling(quads: Sequence[Quad]) -> Array:
    """Find the turn that undoes a crooked camera, judged by the cards' more level edges."""
    edges = np.concatenate([sides(quad) for quad in quads])
    slopes = (np.arctan2(edges[:, 1], edges[:, 0]) + np.pi / 2) % np.pi - np.pi / 2
    angle = float(np.median(sorted(slopes, key=abs)[: len(slopes) // 2]))
    cos, sin = np.cos(angle), np.sin(angle)
    return np.array([[cos, -sin], [sin, cos]], np.float32)
