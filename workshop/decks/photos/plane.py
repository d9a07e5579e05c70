"""The table as seen from straight above, worked out from rectangles that lie on it."""

from collections.abc import Sequence

import cv2
import numpy as np

from workshop.decks.photos import geometry
from workshop.decks.photos.geometry import Array, Quad

STEPS = 8
# A lone small rectangle says little about perspective, so less of it is preferred.
CAUTION = 0.02


def from_above(kinds: Sequence[Sequence[Quad]], aspect: float = 1) -> Array:
    """Find the homography that gives the quads that aspect, and one size to each kind."""
    corners = np.concatenate([np.reshape(kind, (-1, 2)) for kind in kinds if len(kind)])
    (x, y), reach = corners.mean(axis=0), np.ptp(corners, axis=0).max()
    centring = np.array([[1, 0, -x], [0, 1, -y], [0, 0, reach]])
    shape = (geometry.frame(aspect, 1) - (aspect / 2, 0.5)) @ (1, 1j)

    def view(guess: Array) -> Array:
        stretch, shear, right, down = guess
        return np.array([[1 + stretch, shear, 0], [shear, 1 - stretch, 0], [right, down, 1]])

    def errors(guess: Array) -> Array:
        misfits = [_misfit(kind, view(guess) @ centring, shape) for kind in kinds if len(kind)]
        return np.concatenate([*misfits, CAUTION * guess[2:]])

    guess = np.zeros(4)
    for _ in range(STEPS):  # of Gauss-Newton
        now = errors(guess)
        slopes = np.stack([(errors(guess + nudge) - now) * 1e3 for nudge in np.eye(4) / 1e3], 1)
        guess -= np.linalg.lstsq(slopes, now)[0].clip(-0.3, 0.3)
    return np.asarray(view(guess) @ centring)


def _misfit(quads: Sequence[Quad], homography: Array, shape: Array) -> Array:
    """Measure how far each corner is from a true rectangle's. Points are complex numbers."""
    flat = cv2.perspectiveTransform(np.array(quads, np.float64), homography) @ (1, 1j)
    flat -= flat.mean(axis=1, keepdims=True)
    poses = flat @ shape.conj() / np.vdot(shape, shape)
    misfit = flat / np.abs(poses).mean() - np.outer(poses / np.abs(poses), shape)
    return np.concatenate([misfit.real.ravel(), misfit.imag.ravel()])


def foreshortening(quad: Quad, aspect: float) -> float:
    """Return 1 for a rectangle that is seen from straight above, and 0.5 at 60 degrees."""
    top, right, bottom, left = geometry.sides(quad)
    most, least = np.linalg.svd([(top - bottom) / aspect, right - left], compute_uv=False)
    return float(least / most)
