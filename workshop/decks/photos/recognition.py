"""Finding known cards in a photo.

Matching spots, or an outline, only suggest where a card may lie. It is named when its whole
picture, laid over that place, agrees with the photo.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

import cv2
import numpy as np
from PIL import Image

from workshop.decks.photos import geometry
from workshop.decks.photos.features import PHOTO_SIDE, Features, resized, spots_in_photo
from workshop.decks.photos.geometry import Array, Quad, frame_of
from workshop.decks.photos.gists import gist_of, glances
from workshop.decks.photos.likeness import Likeness, compare
from workshop.decks.photos.placing import MIN_MATCHES, Scene, Suggestion, align, place, suggest
from workshop.decks.photos.slants import View

NEIGHBOURS = 4
MOST_SPOTS = 220_000  # all those of 300 cards. Each takes over a kilobyte in the trees.
MAX_TRIES = 90
TRIES_AN_OUTLINE = 3
# Shares of a card's detail that the photo repeats.
EXACT, RESEMBLANCE = 0.9, 0.3


@dataclass(frozen=True)
class Sighting:
    card: int  # its position in the index
    quad: Quad
    likeness: Likeness
    weight: float  # of the matches that suggested it


class Index:
    def __init__(self, cards: Iterable[Features], size: int = 1) -> None:
        """Index the cards. The larger the `size`, the fewer spots of each card are kept."""
        self.miniatures: list[Array] = []
        poses, descriptors = [], []
        for card in cards:
            self.miniatures.append(card.miniature)
            spots = card.spots.largest(MOST_SPOTS // max(1, size))
            poses.append(spots.poses)
            descriptors.append(spots.descriptors)
        self.gists = np.array([gist_of(_portrait(miniature)) for miniature in self.miniatures])
        counts = list(map(len, poses))
        self._card_of = np.repeat(np.arange(len(counts)), counts)
        self._tree = None
        if sum(counts) > NEIGHBOURS:
            self._poses = np.concatenate(poses)
            joined = np.concatenate(descriptors, dtype=np.float32)
            del descriptors  # the peak of memory comes next, since the trees copy what they get
            # The trees are random, and the same photo should always get the same answer.
            cv2.setRNGSeed(0)
            self._tree = cv2.flann.Index(joined, {"algorithm": 1, "trees": 4})

    def find(self, photo: Image.Image) -> list[Sighting]:
        """Find cards by their spots alone, in any order. One that lies twice is found twice."""
        search = Search(self, photo)
        search.look()
        return search.named

    def suggest(self, pixels: Array) -> Iterator[Suggestion]:
        if self._tree is None or not len((spots := spots_in_photo(pixels)).poses):
            return
        nearest, squares = self._tree.knnSearch(
            spots.descriptors.astype(np.float32), NEIGHBOURS + 1, params={"checks": 48}
        )
        # Against a farther neighbour, not the second: cards may share a frame or a motif.
        leads = 1 - np.sqrt(squares[:, :-1] / np.maximum(squares[:, -1:], 1))
        asked, rank = np.nonzero(leads > 0.1)
        known, leads = nearest[asked, rank].astype(np.intp), leads[asked, rank]
        for card in np.flatnonzero(np.bincount(self._card_of[known]) >= MIN_MATCHES).tolist():
            own = self._card_of[known] == card
            yield from suggest(card, self._poses[known[own]], spots.poses[asked[own]], leads[own])


class Search:
    """A search holds what has been seen in one photo so far."""

    def __init__(self, index: Index, photo: Image.Image, covered: Sequence[Quad] = ()) -> None:
        """`covered` is where something is known to lie on top of the cards."""
        self.index = index
        pixels = resized(photo, PHOTO_SIDE)
        self._scale = np.divide(photo.size, pixels.shape[1::-1]).astype(np.float32)
        self._scene = Scene(pixels, [quad / self._scale for quad in covered], self._scale[0])
        self._sightings: list[Sighting] = []
        self._named: list[Sighting] | None = None

    @property
    def named(self) -> list[Sighting]:
        if self._named is None:
            named = _of_one_size(self._beyond_doubt())
            self._named = [replace(one, quad=one.quad * self._scale) for one in named]
        return self._named

    def resembles_a_card(self, outline: Quad) -> bool:
        """Say whether one of the deck's cards may lie in the outline, spoilt by glare or blur."""
        return any(
            sighting.likeness.detail > RESEMBLANCE
            and geometry.overlap(sighting.quad * self._scale, outline) > 0.7
            for sighting in self._sightings
        )

    def look(self, view: View | None = None, tries: int = MAX_TRIES) -> None:
        """Try what the spots suggest, in the photo or in another view of it."""
        pixels, to_scene = self._scene.levels[0], np.eye(3)
        if view is not None:
            pixels, to_scene = view.pixels, np.diag([*1 / self._scale, 1]) @ view.to_photo
        suggestions = sorted(self.index.suggest(pixels), key=lambda s: -s.weight)
        worth_trying = (s for s in suggestions if not self._explained(s, to_scene))
        for one in islice(worth_trying, tries):
            miniature = self.index.miniatures[one.card]
            self._note(one.card, place(self._scene, miniature, one, to_scene), one.weight)

    def try_outlines(self, outlines: Iterable[Quad], slack: int = 0) -> None:
        """Try the cards that look most like each outline at a glance, which needs no spots.

        An outline stands on a short side, and may be off by `slack` sixteenths of that.
        """
        for outline in outlines if self.index.miniatures else ():
            quads, gists = glances(self._scene, outline / self._scale, slack)
            likeness = self.index.gists @ gists.T
            for card in np.argsort(-likeness.max(axis=1))[:TRIES_AN_OUTLINE].tolist():
                if likeness[card].max() < 0.7 * likeness.max():
                    break
                miniature = self.index.miniatures[card]
                corners = upright(frame_of(miniature), miniature)
                rough = cv2.getPerspectiveTransform(corners, quads[likeness[card].argmax()])
                self._note(card, align(self._scene, miniature, rough), weight=0)

    def _note(self, card: int, homography: Array | None, weight: float) -> None:
        if homography is not None:
            miniature = self.index.miniatures[card]
            likeness = compare(self._scene, miniature, homography)
            quad = geometry.project(frame_of(miniature), homography)
            self._sightings.append(Sighting(card, quad, likeness, weight))
            self._named = None

    def _explained(self, suggestion: Suggestion, to_scene: Array) -> bool:
        """Say whether a suggestion points where a card has been found beyond doubt."""
        [middle] = geometry.project(np.median(suggestion.in_photo, axis=0), to_scene)
        return any(
            sighting.likeness.detail > 0.85
            and (sighting.card == suggestion.card or sighting.weight > 3 * suggestion.weight)
            and geometry.holds(sighting.quad, middle)
            for sighting in self._sightings
        )

    def _beyond_doubt(self) -> list[Sighting]:
        """Pick the closest card at each place, if it is close enough and has no near rival."""
        ranked = sorted(self._sightings, key=lambda sighting: -sighting.likeness.closeness)
        named: list[Sighting] = []
        for one in filter(_convincing, ranked):
            if any(geometry.overlap(one.quad, other.quad) > 0.5 for other in named):
                continue
            rivals = (other for other in ranked if self._rivals(one, other))
            if all(1 - one.likeness.detail <= (1 - r.likeness.detail) / 3 for r in rivals):
                named.append(one)
        return named

    def _rivals(self, one: Sighting, other: Sighting) -> bool:
        """Say whether two different cards both fit one place. Copies are no rivals.

        Cards that share a frame both half fit an unknown third.
        """
        if one.card == other.card or geometry.overlap(one.quad, other.quad) < 0.7:
            return False
        if other.likeness.detail < RESEMBLANCE and not other.weight:
            return False  # it was tried only for want of a better card
        ours, theirs = self.index.miniatures[one.card], self.index.miniatures[other.card]
        to_photo, to_other = (
            cv2.getPerspectiveTransform(frame_of(ours), one.quad),
            cv2.getPerspectiveTransform(other.quad, frame_of(theirs)),
        )
        return compare(Scene(theirs), ours, to_other @ to_photo).detail < 0.9


def upright(quad: Quad, miniature: Array) -> Quad:
    """Reorder the corners of a card with that picture, so that it stands on a short side."""
    return quad if miniature.shape[0] >= miniature.shape[1] else np.roll(quad, -1, axis=0)


def _portrait(miniature: Array) -> Array:
    return miniature if miniature.shape[0] >= miniature.shape[1] else np.rot90(miniature).copy()


def _convincing(sighting: Sighting) -> bool:
    """Judge a sighting: a whole card may be under glare or a token, but a corner must be exact."""
    likeness = sighting.likeness
    if likeness.detail < EXACT and likeness.reach < 0.5:
        return False
    needed = np.interp(likeness.visible, (0.12, 0.9), (0.97, 0.7))
    return bool(likeness.visible >= 0.12 and likeness.detail >= needed and likeness.hue > 0.3)


def _of_one_size(named: list[Sighting]) -> list[Sighting]:
    """Drop odd sizes: a box and its parts repeat the cards' art, resized and never whole."""
    whole = [s.quad for s in named if min(s.likeness.detail, s.likeness.reach) >= EXACT]
    return [s for s in named if not whole or _as_large(s.quad, whole)]


def _as_large(quad: Quad, others: list[Quad]) -> bool:
    """Say whether a quad is as large as the nearest other, with more leeway the farther that is."""
    distances = np.hypot(*(np.mean(others, axis=1) - quad.mean(axis=0)).T)
    size = geometry.area(others[np.argmin(distances)]) ** 0.5
    allowed = 0.18 + 0.08 * min(distances) / size
    return bool(abs(np.log(geometry.area(quad) ** 0.5 / size)) < allowed)
