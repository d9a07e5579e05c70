"""Finding the cards on a table without knowing their pictures.

A card is four straight edges with table outside and something else inside, and it is as large
as the cards around it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median

import cv2
import numpy as np
from PIL import Image

from workshop.decks.photos import geometry, outlines
from workshop.decks.photos.edges import Edges, Fit, beside
from workshop.decks.photos.features import resized
from workshop.decks.photos.geometry import Array, Quad

SIDE = 900
MIN_MERIT = 0.5
MAX_FOUNDERS = 60
RIM = np.array([-4, -3, 3, 5, 8])  # pixels outside an edge
COLOUR_WEIGHTS = np.array([0.6, 1.6, 1.6], np.float32)  # shadows change only the lightness


@dataclass(frozen=True)
class Candidate:
    quad: Quad
    merit: float  # up to 1
    size: float  # the square root of its area
    aspect: float  # short side over long


def find_cards(
    photo: Image.Image,
    known: Sequence[Quad] = (),
    allowed: Callable[[Quad], bool] = lambda outline: True,
) -> list[Quad]:
    """Find the cards that are not `known`, in reading order, each standing on a short side."""
    sheet = PhotographedSheet(photo)
    scale = np.divide(photo.size, sheet.size).astype(np.float32)
    placed = [sheet.candidate(quad / scale, merit=1) for quad in known]

    def free(guess: Quad) -> bool:
        return allowed(guess * scale) and all(
            geometry.overlap(guess, card.quad) < 0.3 for card in placed
        )

    candidates = _distinct(sheet.weigh(outlines.guesses(sheet.lab, sheet.unlike_table), free))
    if placed:
        # A deck's picture may have been cropped tighter than the card itself.
        cards = _family_of(placed, candidates, slack=0.1)[len(placed) :]
    else:
        families = (_family_of([founder], candidates) for founder in candidates[:MAX_FOUNDERS])
        cards = max(families, key=_edges_explained, default=[])
    quads = [geometry.standing((card.quad + 0.5) * scale) for card in cards]
    return [quads[index] for index in geometry.reading_order(quads)]


class PhotographedSheet:
    def __init__(self, photo: Image.Image) -> None:
        pixels = cv2.GaussianBlur(resized(photo, SIDE), (0, 0), 0.8)
        self.lab = cv2.cvtColor(pixels, cv2.COLOR_RGB2LAB)
        self.size = (pixels.shape[1], pixels.shape[0])
        self.edges = Edges(self.lab)
        self.unlike_table = _unlike_table(self.lab)

    def candidate(self, quad: Quad, merit: float) -> Candidate:
        aspect, _ = geometry.true_shape(quad, self.size)
        return Candidate(quad, merit, geometry.area(quad) ** 0.5, min(aspect, 1 / aspect))

    def weigh(
        self, guesses: Iterable[Quad], allowed: Callable[[Quad], bool]
    ) -> Iterator[Candidate]:
        tried = set()
        for guess in guesses:
            key = frozenset(map(tuple, (guess // 6).tolist()))
            if key in tried:
                continue
            tried.add(key)
            if not (self._card_shaped(guess, slack=0.12) and allowed(guess)):
                continue
            if (fit := self._fit(guess)) and (merit := self._merit(fit)) > MIN_MERIT:
                yield self.candidate(fit.quad, merit)

    def _fit(self, guess: Quad) -> Fit | None:
        reach = int(np.clip(0.05 * np.sqrt(geometry.area(guess)), 4, 10))
        fit = self.edges.snap(guess, reach)
        if fit is None or fit.support.mean() < 0.65 or not self._card_shaped(fit.quad, slack=0.05):
            return None
        fit = self.edges.snap(fit.quad, 2)
        return fit if fit and fit.support.min() >= 0.45 and self._card_shaped(fit.quad) else None

    def _merit(self, fit: Fit) -> float:
        view = cv2.getPerspectiveTransform(fit.quad, geometry.frame(28, 28) - 2)
        face = cv2.warpPerspective(self.lab, view, (24, 24)).reshape(-1, 3)
        unlike = cv2.warpPerspective(self.unlike_table, view, (24, 24))
        if np.percentile(unlike, 90) < 12 or face.std(axis=0).max() < 2.5:
            return 0  # bare table between cards, or a tile
        on_table = _contrast(beside(self.unlike_table, fit.quad, RIM))
        # The cards may lie on a mat, or on a table that does not reach the photo's margins.
        rim = beside(self.lab, fit.quad, RIM).astype(np.float32)
        mat = np.median(rim[:, :, RIM > 0].reshape(-1, 3), axis=0)
        on_mat = _contrast(np.linalg.norm((rim - mat) * COLOUR_WEIGHTS, axis=3))
        apart = max(on_table, 0.7 * on_mat**2)
        # A cropped photo skews even a true card, so skew only counts against it a little.
        _, skew = geometry.true_shape(fit.quad, self.size)
        return float(fit.support.mean() ** 2 * (0.4 + 0.6 * apart) * (1 - skew / 2))

    def _card_shaped(self, quad: Quad, slack: float = 0) -> bool:
        margin = 3 + 100 * slack
        if not (
            geometry.area(quad) > outlines.SMALLEST * self.unlike_table.size
            and (quad > -margin).all()
            and (quad < np.add(self.size, margin)).all()
            and geometry.corner_sines(quad).min() > 0.75 - slack
        ):
            return False
        aspect, skew = geometry.true_shape(quad, self.size)
        return min(aspect, 1 / aspect) > 0.45 - slack and skew < 0.4 + slack


def _contrast(unlike: Array) -> float:
    """Measure the share of a rim that is like the background outside, and unlike it inside."""
    inside, outside = unlike[..., RIM < 0].mean(axis=2), unlike[..., RIM > 0].min(axis=2)
    return float(np.clip((inside - outside) / (inside + outside + 4) * 2, 0, 1).mean())


def _unlike_table(lab: Array) -> Array:
    """Measure how far each pixel is from the table's colour, read off the photo's margins."""
    small = cv2.resize(lab, (60, 60), interpolation=cv2.INTER_AREA).reshape(-1, 3).astype(float)
    x, y = (grid.ravel() for grid in np.meshgrid(*[np.linspace(-1, 1, 60)] * 2))
    terms = np.stack([np.ones_like(x), x, y, x * y, x * x, y * y], axis=1)
    margin = np.maximum(abs(x), abs(y)) > 0.9
    table = np.median(small[margin], axis=0)
    # The light is uneven, so a smooth surface is fitted to whatever looks like table so far.
    for _ in range(5):
        distance = np.linalg.norm((small - table) * COLOUR_WEIGHTS, axis=1)
        alike = distance <= 2 * np.median(distance[margin]) + 1
        table = terms @ np.linalg.lstsq(terms[alike], small[alike])[0]
    table = cv2.resize(table.reshape(60, 60, 3).astype(np.float32), lab.shape[1::-1])
    return np.sqrt(cv2.transform((lab - table) ** 2, COLOUR_WEIGHTS[None] ** 2))


def _distinct(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Drop repeats and list the best first. A tie goes to the outer: a card, not its frame."""
    kept: list[Candidate] = []
    for one in sorted(candidates, key=lambda candidate: -candidate.merit * candidate.size**0.5):
        if all(
            geometry.shared_area(one.quad, other.quad) < 0.96 * max(one.size, other.size) ** 2
            for other in kept
        ):
            kept.append(one)
    return kept


def _edges_explained(family: list[Candidate]) -> float:
    return sum((card.merit - MIN_MERIT / 2) * card.size for card in family)


def _family_of(
    founders: list[Candidate], candidates: list[Candidate], slack: float = 0
) -> list[Candidate]:
    """List the founders, and the best candidates like them that lie apart."""
    family = list(founders)
    aspect = median(founder.aspect for founder in founders)
    left = [one for one in candidates if abs(one.aspect - aspect) < 0.12 + slack / 2]
    while True:
        left = [one for one in left if geometry.overlap(one.quad, family[-1].quad) < 0.12 + slack]
        joining = next((one for one in left if _as_large(one, family, slack)), None)
        if joining is None:
            return family
        family.append(joining)


def _as_large(candidate: Candidate, family: list[Candidate], slack: float) -> bool:
    """Say whether a candidate is as large as its nearest relative: far cards look smaller."""
    centres = np.array([member.quad for member in family]).mean(axis=1)
    distances = np.hypot(*(centres - candidate.quad.mean(axis=0)).T)
    nearest = family[distances.argmin()]
    allowed = min(0.3, 0.1 + 0.07 * distances.min() / nearest.size) + slack
    return bool(abs(np.log(candidate.size / nearest.size)) < allowed)
