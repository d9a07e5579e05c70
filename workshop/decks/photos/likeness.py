"""Whether a card's miniature and the part of a photo under it show the same picture."""

from dataclasses import dataclass

import cv2
import numpy as np

from workshop.decks.photos.geometry import Array, frame_of, lengths, project
from workshop.decks.photos.placing import Scene, detail_of

CELLS = 8  # each way
# The outer cells count for little: that is where cards of one deck share a frame.
PLACE_WEIGHTS = np.pad(np.ones((CELLS - 2, CELLS - 2)), 1, constant_values=0.2).ravel()
GREY = 6  # pictures with less variance of hue than this count as alike in hue
OTHER_COLOUR = 40  # in Lab, once the change of light is allowed for
RIM = 0.06  # left out: it may be border, sleeve or table


@dataclass(frozen=True)
class Likeness:
    visible: float  # the share of the card that is inside the photo
    detail: float  # the share of its visible detail that the photo repeats
    closeness: float  # the mean correlation of that detail, which tells near twins apart
    hue: float  # the correlation of their broad hues
    reach: float  # the share of its outer cells whose colour the photo repeats


def compare(scene: Scene, miniature: Array, homography: Array) -> Likeness:
    seen, inside = scene.view(homography, miniature)
    visible = _cells(inside.astype(np.float32)).ravel() > 0.9
    if visible.sum() < 4:
        return Likeness(0, 0, 0, 0, 0)
    card, photo = _lab(_as_coarse(miniature, scene, homography)), _lab(seen)

    ours, theirs = detail_of(card), detail_of(photo)
    our_power, their_power, shared = (
        _cells((first * second).sum(axis=2)).ravel()[visible]
        for first, second in ((ours, ours), (theirs, theirs), (ours, theirs))
    )
    correlation = shared / np.sqrt(our_power * their_power + 1e-3)
    # Bare sky says nothing either way, and one bold edge must not outvote the rest.
    weight = np.clip(np.sqrt(our_power) - 0.7, 0.01, 3) * PLACE_WEIGHTS[visible]
    agreement = np.clip((correlation - 0.35) / 0.35, 0, 1)

    # Lightness is left out here, because glare changes it far more than it does the hues.
    colours = [_cells(image).reshape(-1, 3)[visible] for image in (card, photo)]
    ours, theirs = (cells[:, 1:] - cells[:, 1:].mean(axis=0) for cells in colours)
    our_power, their_power, shared = (
        (first * second).mean() + GREY
        for first, second in ((ours, ours), (theirs, theirs), (ours, theirs))
    )
    return Likeness(
        visible=float(visible.mean()),
        detail=float(np.average(agreement, weights=weight)),
        closeness=float(np.average(correlation, weights=weight)),
        hue=float(shared / np.sqrt(our_power * their_power)),
        reach=_reach(colours[0], colours[1], outer=PLACE_WEIGHTS[visible] < 1),
    )


def _as_coarse(miniature: Array, scene: Scene, homography: Array) -> Array:
    """Blur the miniature, dropping the detail for which the photo has too few pixels."""
    top, right, bottom, left = lengths(project(frame_of(miniature), homography)) * scene.density
    size = miniature.shape[1::-1]
    coarse = np.clip([(top + bottom) / 2, (left + right) / 2], np.divide(size, 4), size)
    small = cv2.resize(miniature, coarse.round().astype(int), interpolation=cv2.INTER_AREA)
    return cv2.resize(small, size)


def _reach(ours: Array, theirs: Array, outer: Array) -> float:
    """Return the share of outer cells whose colour the photo repeats.

    A part of the picture, printed on something smaller, has bare table round it.
    """
    if outer.all() or not outer.any():
        return 1
    contrast = (theirs[~outer].std(axis=0) + 3) / (ours[~outer].std(axis=0) + 3)
    change = theirs - ours * contrast.clip(0.4, 1.5)
    off = np.linalg.norm(change[outer] - np.median(change[~outer], axis=0), axis=1)
    return float((off < OTHER_COLOUR).mean())


def _lab(image: Array) -> Array:
    return cv2.cvtColor(image, cv2.COLOR_RGB2LAB).astype(np.float32)


def _cells(image: Array) -> Array:
    down, across = (round(side * RIM) for side in image.shape[:2])
    inner = image[down:-down, across:-across]
    return cv2.resize(inner, (CELLS, CELLS), interpolation=cv2.INTER_AREA)
