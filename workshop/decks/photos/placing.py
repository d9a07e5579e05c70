"""From a few matching spots to the exact place of a card's miniature in a photo."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from workshop.decks.photos.geometry import Array, Quad, area, corner_sines, frame_of, project

MIN_MATCHES = 3
MAX_MATCHES = 400


@dataclass(frozen=True)
class Suggestion:
    card: int
    on_card: Array
    in_photo: Array
    weight: float


class Scene:
    """A scene is a photo at several sizes, so any part can be seen small without aliasing."""

    def __init__(self, photo: Array, covered: Sequence[Quad] = (), density: float = 1) -> None:
        """Treat `covered` as outside the photo. An enlarged photo has a `density` under 1."""
        self.density = density
        self.levels = [photo]
        while min(self.levels[-1].shape[:2]) > 160:
            self.levels.append(cv2.pyrDown(self.levels[-1]))
        self.masks = [np.ones(level.shape[:2], np.uint8) for level in self.levels]
        for (level, mask), quad in product(enumerate(self.masks), covered):
            cv2.fillConvexPoly(mask, np.rint(quad * 0.5**level).astype(np.int32), [0])

    def view(self, homography: Array, miniature: Array) -> tuple[Array, Array]:
        """Return what lies under the miniature, and a mask of where there is any photo."""
        size = miniature.shape[1::-1]
        scale = np.sqrt(area(project(frame_of(miniature), homography)) / np.prod(size))
        level = int(np.clip(np.log2(max(scale, 1)) + 0.2, 0, len(self.levels) - 1))
        photo = self.levels[level]
        homography = np.diag([0.5**level, 0.5**level, 1]) @ homography
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        seen = cv2.warpPerspective(
            photo, homography, size, flags=flags, borderMode=cv2.BORDER_REPLICATE
        )
        return seen, cv2.warpPerspective(self.masks[level], homography, size, flags=flags)


def suggest(card: int, on_card: Array, in_photo: Array, leads: Array) -> Iterator[Suggestion]:
    """Suggest places for a card, from matched spots' poses and each match's lead."""
    best = np.argsort(-leads)[:MAX_MATCHES]
    on_card, in_photo, leads = on_card[best], in_photo[best], leads[best]
    for group in _consistent_groups(on_card, in_photo):
        yield Suggestion(card, on_card[group, :2], in_photo[group, :2], float(leads[group].sum()))


def place(
    scene: Scene, miniature: Array, suggestion: Suggestion, to_scene: Array | None = None
) -> Array | None:
    """Find the homography that lays the miniature exactly where the suggestion points.

    `to_scene` is for a suggestion that was found in another view of the scene.
    """
    rough = _rough_placing(suggestion)
    if rough is None:
        return None
    return align(scene, miniature, rough if to_scene is None else to_scene @ rough)


def _could_be_a_card(homography: Array, miniature: Array) -> bool:
    quad = project(frame_of(miniature), homography)
    return bool(corner_sines(quad).min() > 0.4 and 30**2 < area(quad) < 4000**2)


def align(scene: Scene, miniature: Array, homography: Array) -> Array | None:
    """Improve a rough placing by optical flow. None if the two pictures do not move as one."""
    if not _could_be_a_card(homography, miniature):
        return None
    relief = _relief(miniature)
    points = cv2.goodFeaturesToTrack(relief, 90, 0.02, 10)
    if points is None or len(points) < 8:
        return homography
    for depth in (2, 1):
        seen, inside = scene.view(homography, miniature)
        x, y = points.reshape(-1, 2).astype(int).T
        starts = points[inside[y, x] > 0]
        if len(starts) < 8:
            return None
        ends, _, _ = cv2.calcOpticalFlowPyrLK(
            relief, _relief(seen), starts, starts.copy(), winSize=(15, 15), maxLevel=depth
        )
        step, agree = cv2.findHomography(starts, ends, cv2.USAC_FAST, 1.5, maxIters=200)
        if step is None or agree.mean() < 0.2:
            return None
        homography = homography @ step
        if not _could_be_a_card(homography, miniature):
            return None
    return homography


def _consistent_groups(on_card: Array, in_photo: Array) -> Iterator[Array]:
    """Yield groups of matches that agree on where the card lies, how large, and which way up."""
    card, photo = on_card[:, 0] + 1j * on_card[:, 1], in_photo[:, 0] + 1j * in_photo[:, 1]
    # Each match's own scaling and turn is held as a complex number.
    change = in_photo[:, 2] / on_card[:, 2] * np.exp(1j * (in_photo[:, 3] - on_card[:, 3]))
    expected = (card[None] - card[:, None]) * change[:, None]
    miss = np.abs(photo[None] - photo[:, None] - expected)
    alike = np.abs(change[None] / change[:, None] - 1) < 0.6
    agree = alike & (miss < 0.45 * np.abs(expected) + 3)
    left = np.ones(len(card), bool)
    for _ in range(4):
        group = agree[np.argmax((agree & left).sum(axis=1) * left)] & left
        if len(np.unique(np.round(card[group] / 4))) < MIN_MATCHES:
            return
        yield group
        left &= ~group


def _rough_placing(suggestion: Suggestion) -> Array | None:
    """Estimate a placing, with as free a transform as the matches can bear."""
    points = suggestion.on_card, suggestion.in_photo
    slack = max(3.0, 0.03 * float(np.ptp(suggestion.in_photo, axis=0).max()))
    estimate = cv2.estimateAffine2D if len(points[0]) >= 6 else cv2.estimateAffinePartial2D
    affine, _ = estimate(*points, ransacReprojThreshold=slack, maxIters=200)
    return None if affine is None else np.vstack([affine, [0, 0, 1]])


def detail_of(image: Array) -> Array:
    return np.asarray(cv2.GaussianBlur(image, (0, 0), 1.2) - cv2.blur(image, (13, 13)))


def _relief(image: Array) -> Array:
    """Make the image grey and even in contrast, since optical flow expects equal lighting."""
    detail = detail_of(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY).astype(np.float32))
    contrast = cv2.blur(np.abs(detail), (21, 21)) + 1.5
    return np.asarray(np.clip(128 + 50 * detail / contrast, 0, 255), np.uint8)
