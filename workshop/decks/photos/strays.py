"""Telling an unknown card of the round from a draw pile or a hand, which are shaped like one."""

from collections.abc import Sequence

import numpy as np

from workshop.decks.photos import geometry
from workshop.decks.photos.geometry import Array, Quad

# An unknown card may be this much more out of line than the known cards are.
MORE_TURN = np.radians(20)
MORE_DISTANCE = 1.6


def in_line(unknown: Sequence[Quad], known: Sequence[Quad], from_above: Array) -> list[Quad]:
    """Keep the unknown cards that lie as near and as square to a neighbour as known ones do.

    The measure is the table's own, so it suits rows, a ring and an untidy heap alike.
    """
    flat = np.array([geometry.project(quad, from_above) for quad in [*known, *unknown]]) @ (1, 1j)
    centres = flat.mean(axis=1)
    headings = flat[:, 2] + flat[:, 3] - flat[:, 0] - flat[:, 1]
    distances = np.abs(centres[:, None] - centres) + np.diag(np.full(len(flat), np.inf))
    # Up to a quarter turn, since cards lie along all four sides of a board.
    turns = np.abs(np.angle((headings[:, None] / headings) ** 4)) / 4

    ours = np.arange(len(known))
    nearest = distances[ours].argmin(axis=1)
    nearest_known = distances[np.ix_(ours, ours)].argmin(axis=1)
    fitting = (distances < MORE_DISTANCE * distances[ours, nearest].max()) & (
        turns < turns[ours, nearest_known].max() + MORE_TURN
    )
    joined = np.arange(len(flat)) < len(known)
    for _ in unknown:
        joined |= fitting[joined].any(axis=0)
    return [quad for quad, kept in zip(unknown, joined[len(known) :], strict=True) if kept]
