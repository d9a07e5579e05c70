"""Rough guesses at where cards lie. Most are wrong; splitting weighs them."""

from collections.abc import Iterator

import cv2
import numpy as np

from workshop.decks.photos import geometry
from workshop.decks.photos.geometry import Array, Quad

SMALLEST = 0.002  # of the photo's area


def guesses(lab: Array, unlike_table: Array) -> Iterator[Quad]:
    """Guess outlines in several ways, since no one way tells card from table everywhere."""
    for mask in _masks(lab, unlike_table):
        yield from _blobs(mask)
    yield from _between_lines(lab)


def _masks(lab: Array, unlike_table: Array) -> Iterator[Array]:
    speck = np.ones((3, 3), np.uint8)
    for level in (5, 9, 15, 25, 40, 70):
        mask = (unlike_table > level).astype(np.uint8)
        yield cv2.morphologyEx(mask, cv2.MORPH_OPEN, speck)
    for level in range(40, 240, 32):
        lighter = (lab[..., 0] > level).astype(np.uint8)
        yield cv2.morphologyEx(lighter, cv2.MORPH_OPEN, speck)
        yield cv2.morphologyEx(1 - lighter, cv2.MORPH_OPEN, speck)
    for level in (12, 30, 70):
        yield cv2.dilate(cv2.Canny(lab, level, level * 2.5), speck)


def _blobs(mask: Array) -> Iterator[Quad]:
    contours, _ = cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    for contour in contours:
        if len(contour) < 4:
            continue
        hull = cv2.convexHull(contour)
        covered = cv2.contourArea(hull)
        if SMALLEST < covered / mask.size < 0.97 and len(hull) >= 4:
            quad = cv2.approxPolyN(hull.astype(np.float32), 4).reshape(-1, 2)
            if len(quad) == 4 and covered > 0.85 * geometry.area(quad):
                yield geometry.clockwise(quad)


def _between_lines(lab: Array) -> Iterator[Quad]:
    """Guess a card from two straight edges that meet, which works even where cards touch."""
    detector = cv2.createLineSegmentDetector(cv2.LSD_REFINE_NONE, scale=0.7, quant=1.0)
    found = detector.detect(np.ascontiguousarray(lab[..., 0]))[0]
    if found is None:
        return
    lines = found.reshape(-1, 2, 2)
    lengths = np.hypot(*(lines[:, 1] - lines[:, 0]).T)
    longest = np.argsort(-lengths)[: min(250, int((lengths > 0.03 * max(lab.shape)).sum()))]
    # As complex numbers, and each line both ways round.
    ends = lines[longest] @ (1, 1j)
    starts, stops = np.concatenate([ends, ends[:, ::-1]]).T
    runs = stops - starts
    turns = np.angle(runs[None] / runs[:, None])
    apart = np.abs(starts[None] - starts[:, None])
    near = apart < 0.25 * np.minimum(np.abs(runs[None]), np.abs(runs[:, None]))
    for one, other in np.argwhere(near & (np.abs(turns - np.pi / 2) < 0.5)):
        along = ((starts[other] - starts[one]) / runs[other]).imag / (runs[one] / runs[other]).imag
        corner = starts[one] + along * runs[one]
        # Rounded corners stop each line a little short.
        first, second = (stops[one] - corner) * 1.03, (stops[other] - corner) * 1.03
        points = corner + np.array([0, first, first + second, second])
        yield np.stack([points.real, points.imag], axis=1).astype(np.float32)
