"""Whether a picture is one that a deck already has: rescaled, turned, or photographed again.

This is stricter than recognition. A card wrongly called a duplicate would be lost, and two cards
may differ only in a colour or a number.
"""

from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from statistics import median
from typing import TypeVar

import cv2
import numpy as np

from workshop.decks.photos.features import LENGTH, Features
from workshop.decks.photos.geometry import Array, area, frame_of, project
from workshop.decks.photos.likeness import compare
from workshop.decks.photos.placing import MIN_MATCHES, Scene, Suggestion, place, suggest

Key = TypeVar("Key")

BOLDEST = 150  # spots of each card that the shortlist compares
# The very boldest may all lie on a frame, so a glance also takes some from further down.
GLANCED = np.r_[:16, 16:BOLDEST:17]
BATCH = 40  # cards
RELATED = BOLDEST // 10  # matches, which unrelated cards seldom reach
SHORTLIST = 6
LEAD = 0.25  # how much nearer a match must be than its rivals


def find_twin(new: Features, deck: Sequence[Features]) -> int | None:
    """Return the position in the deck of the same picture, if it is there."""
    scene = Scene(new.miniature)
    for card in shortlist(new, dict(enumerate(map(boldest, deck)))):
        for suggestion in _suggestions(card, deck[card], new):
            homography = place(scene, deck[card].miniature, suggestion)
            if homography is not None and _same(deck[card].miniature, new.miniature, homography):
                return card
    return None


def boldest(card: Features) -> Array:
    """Return a card's boldest spots, which are all that the shortlist needs."""
    return card.spots.descriptors[:BOLDEST].copy()


def shortlist(new: Features, deck: Mapping[Key, Array]) -> list[Key]:
    """List the cards with the most matches among their boldest spots, best first."""
    theirs = boldest(new).astype(np.float32)
    if not deck or not len(theirs):
        return []
    cards = list(deck)
    ranked = [cards[position] for position in np.argsort(_at_a_glance(theirs, list(deck.values())))]
    matches: dict[Key, int] = {}
    for start in range(0, len(ranked), BATCH):
        batch = ranked[start : start + BATCH]
        counts = [int((_nearest(deck[card], theirs)[1] > LEAD).sum()) for card in batch]
        matches.update(zip(batch, counts, strict=True))
        # A glance cannot tell apart cards that share a frame, so go on until past all those.
        if median(counts) < RELATED:
            break
    return nlargest(SHORTLIST, matches, matches.__getitem__)


def _at_a_glance(theirs: Array, deck: Sequence[Array]) -> Array:
    """Rate each card's distance from the new spots, by the nearest quarter of a few of its own."""
    ours = np.zeros((len(deck), len(GLANCED), theirs.shape[1]), np.uint8)
    for row, card in zip(ours, deck, strict=True):
        spots = card[GLANCED[len(card) > GLANCED]]
        row[: len(spots)] = spots
    # Descriptors are of one length, so their products give their distances.
    columns = (theirs / LENGTH**2).T.copy()
    # Eight spots at a time: for more, BLAS starts threads that cost four times the work itself.
    blocks = np.array_split(ours.reshape(len(deck), -1, 8, len(columns)), len(deck) // 40 + 1)
    cosines = np.concatenate([(b.astype(np.float32) @ columns).max(axis=3) for b in blocks])
    distances = np.sqrt(np.maximum(1 - cosines.reshape(len(deck), -1), 0))
    return np.asarray(np.sort(distances)[:, : len(GLANCED) // 4].sum(axis=1))


def _suggestions(number: int, card: Features, new: Features) -> Iterator[Suggestion]:
    on_card, on_new, leads = _matches(card, new)
    if len(leads) >= MIN_MATCHES:
        yield from suggest(number, on_card, on_new, leads)


def _matches(card: Features, new: Features) -> tuple[Array, Array, Array]:
    nearest, leads = _nearest(card.spots.descriptors, new.spots.descriptors)
    good = np.flatnonzero(leads > LEAD)
    return card.spots.poses[good], new.spots.poses[nearest[good]], leads[good]


def _nearest(ours: Array, theirs: Array) -> tuple[Array, Array]:
    """Find, for each of our spots, the nearest of theirs and its lead over the rivals."""
    if len(ours) < 3 or len(theirs) < 3:
        return np.empty(0, np.intp), np.empty(0)
    ours, theirs = np.asarray(ours, np.float32), np.asarray(theirs, np.float32)
    distances, nearest = cv2.batchDistance(ours, theirs, cv2.CV_32F, K=3)
    # Against the third, since the second is often the same spot in the slanted view.
    return nearest[:, 0], 1 - distances[:, 0] / np.maximum(distances[:, 2], 1)


def _same(first: Array, second: Array, homography: Array) -> bool:
    share = area(project(frame_of(first), homography)) / area(frame_of(second))
    if share > 1:
        # Judge by the tighter crop; the other may also show some table.
        first, second, homography, share = second, first, np.linalg.inv(homography), 1 / share
    scene = Scene(second)
    likeness = compare(scene, first, homography)
    if share < 0.25 or likeness.visible < 0.8 or likeness.detail < 0.88 or likeness.hue < 0.8:
        return False
    return _shapes_agree(first, *scene.view(homography, first))


def _shapes_agree(first: Array, second: Array, inside: Array) -> bool:
    rim = round(0.07 * max(inside.shape))
    inside = cv2.erode(inside, np.ones((2 * rim, 2 * rim), np.uint8), borderValue=[0]) > 0
    if not inside.any():
        return False
    ours, theirs = _shapes(first), _shapes(second)
    our_power, their_power, shared = (
        cv2.blur((a * b).sum(axis=2), (7, 7))[inside]
        for a, b in ((ours, ours), (theirs, theirs), (ours, theirs))
    )
    # Glare and shade may change the contrast in places, but only so far.
    gain = np.clip(np.sqrt((our_power + 1) / (their_power + 1)), 0.4, 2.5)
    power = our_power / gain + their_power * gain
    difference = np.maximum(power - 2 * shared, 0)
    if np.percentile(difference / (power + 0.15 * power.mean() + 30), 75) > 0.2:
        return False
    # Two photos of a card differ a little all over. Two files that are exactly alike but for
    # one mark are two cards.
    usual, most = np.sqrt(np.percentile(difference, (80, 100)))
    return not (usual < 1.5 and most > 10 * usual + 3)


def _shapes(image: Array) -> Array:
    lab = cv2.cvtColor(image, cv2.COLOR_RGB2LAB) * np.array([1, 2, 2], np.float32)
    return np.asarray(cv2.GaussianBlur(lab, (0, 0), 1.0) - cv2.blur(lab, (25, 25)))
