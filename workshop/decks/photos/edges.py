"""Fitting four corners to the straight edges of a photo, and judging the fit."""

from dataclasses import dataclass

import cv2
import numpy as np

from workshop.decks.photos import geometry
from workshop.decks.photos.geometry import Array, Quad

# Where each side is sampled. Its ends are left out, because corners are rounded.
ALONG = np.linspace(0.07, 0.93, 28, dtype=np.float32)


@dataclass(frozen=True)
class Fit:
    quad: Quad
    support: Array  # for each side, the share of it that runs along an edge


class Edges:
    def __init__(self, lab: Array) -> None:
        dx, dy = (cv2.Scharr(lab, cv2.CV_32F, *order, scale=1 / 32) for order in ((1, 0), (0, 1)))
        # Lab's colour channels span far less than its lightness does.
        weights = np.array([[1, 3, 3]], np.float32)
        products = [cv2.transform(a * b, weights) for a, b in ((dx, dx), (dx, dy), (dy, dy))]
        self._tensor = cv2.merge(products)

    def snap(self, quad: Quad, reach: int) -> Fit | None:
        """Move each side by up to `reach` pixels at either end, onto the best straight edge."""
        shifts = np.arange(-reach, reach + 1)
        strength, is_edge = self._across(quad, shifts)
        starts, stops = (grid.ravel() for grid in np.meshgrid(shifts, shifts))
        paths = np.rint(np.outer(starts, 1 - ALONG) + np.outer(stops, ALONG)).astype(int) + reach
        samples = np.arange(len(ALONG))
        merit = is_edge * (1 + 0.25 * np.log1p(strength))
        best = merit[:, samples, paths].sum(axis=2).argmax(axis=1)
        support = is_edge[np.arange(4)[:, None], samples, paths[best]].mean(axis=1)

        outward = normals(quad)
        first = quad + outward * starts[best, None]
        run = quad[[1, 2, 3, 0]] + outward * stops[best, None] - first
        before, run_before = first[[3, 0, 1, 2]], run[[3, 0, 1, 2]]
        turn = _cross(run, run_before)
        if np.abs(turn).min() < 1:
            return None
        corners = first + run * (_cross(before - first, run_before) / turn)[:, None]
        return Fit(corners.astype(np.float32), support)

    def _across(self, quad: Quad, shifts: Array) -> tuple[Array, Array]:
        xx, xy, yy = np.moveaxis(beside(self._tensor, quad, shifts), 3, 0)
        x, y = normals(quad).T[:, :, None, None]
        across = np.maximum(xx * x * x + 2 * xy * x * y + yy * y * y, 0)
        # Where one edge stands beside another, only their crests count.
        padded = np.pad(across, ((0, 0), (0, 0), (1, 1)))
        crest = across >= 0.6 * np.maximum(padded[..., 2:], padded[..., :-2])
        return np.sqrt(across), (across > 1.2**2) & (across > 0.8 * (xx + yy)) & crest


def normals(quad: Quad) -> Array:
    """Return, for each side, a vector that points one pixel outwards."""
    x, y = (geometry.sides(quad) / geometry.lengths(quad)[:, None]).T
    return np.stack([y, -x], axis=1)


def beside(image: Array, quad: Quad, shifts: Array) -> Array:
    """Sample the pixels at these shifts outside each side: by side, place along it, and shift."""
    on_side = quad[:, None] + geometry.sides(quad)[:, None] * ALONG[:, None]
    points = on_side[:, :, None] + normals(quad)[:, None, None] * shifts[:, None]
    x, y = np.moveaxis(points.reshape(-1, len(shifts), 2).astype(np.float32), 2, 0)
    pixels = cv2.remap(image, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return pixels.reshape(*points.shape[:3], *image.shape[2:])


def _cross(first: Array, second: Array) -> Array:
    return np.asarray(first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0])
