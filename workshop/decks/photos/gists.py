"""A standing card's broad shapes, for comparing one place in a photo with a whole deck at once."""

from itertools import product

import cv2
import numpy as np

from workshop.decks.photos import geometry
from workshop.decks.photos.geometry import Array, Quad
from workshop.decks.photos.placing import Scene

WIDTH, HEIGHT = 16, 24
FINER = 4  # pixels to each cell of a gist, while the photo is sampled


def gist_of(picture: Array) -> Array:
    """Return a picture's gist, a unit vector. Two gists of one picture point the same way."""
    return _gist(_small(picture, (WIDTH, HEIGHT)), np.ones((HEIGHT, WIDTH)))


def glances(scene: Scene, outline: Quad, slack: int) -> tuple[list[Quad], Array]:
    """Shift the outline by up to `slack` cells, both ways up, and return each with its gist."""
    card, size = geometry.frame(WIDTH, HEIGHT), (WIDTH + 2 * slack, HEIGHT + 2 * slack)
    to_scene = cv2.getPerspectiveTransform(card + slack, outline)
    blank = np.empty((size[1] * FINER, size[0] * FINER))
    seen, inside = scene.view(to_scene @ np.diag([1 / FINER, 1 / FINER, 1]), blank)
    small, inside = _small(seen, size), cv2.erode(cv2.resize(inside, size), np.ones((3, 3)))
    quads, gists = [], []
    for x, y in product(range(2 * slack + 1), repeat=2):
        window = np.s_[y : y + HEIGHT, x : x + WIDTH]
        quad = geometry.project(np.add(card, (x, y)), to_scene)
        gist = _gist(small[window], inside[window])
        quads += [quad, np.roll(quad, 2, axis=0)]
        gists += [gist, gist.reshape(-1, 3)[::-1].ravel()]
    return quads, np.array(gists)


def _small(picture: Array, size: tuple[int, int]) -> Array:
    lab = cv2.cvtColor(picture, cv2.COLOR_RGB2LAB).astype(np.float32)
    return cv2.resize(lab, size, interpolation=cv2.INTER_AREA)


def _gist(small: Array, visible: Array) -> Array:
    weight = visible[..., None].astype(np.float32)
    around = cv2.blur(small * weight, (7, 7)) / (cv2.blur(weight, (7, 7))[..., None] + 1e-3)
    shapes = ((small - around) * weight)[1:-1, 1:-1].ravel()
    # Square roots keep one bold shape from outvoting the rest.
    shapes = np.sign(shapes) * np.sqrt(np.abs(shapes))
    return np.asarray(shapes / (np.linalg.norm(shapes) + 1e-6))
