"""Where the kit's pieces lie in a photo: which card has which number, and which token is on it.

It needs OpenCV, so it is imported on first use.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import IO, NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageOps

from games.dixit.kit import OwnerToken, Piece, PlaceNumber, VotingCard, piece_with
from games.dixit.photo import LaidToken
from workshop.decks import indexing
from workshop.decks.photos import geometry, plane
from workshop.decks.photos.geometry import Array, Quad
from workshop.decks.photos.markers import find_markers
from workshop.decks.photos.marks import Mark, Marker
from workshop.decks.photos.reading import one_at_a_time, read_image
from workshop.decks.photos.survey import Clutter
from workshop.models import Card


def _box(left: float, top: float, right: float, bottom: float) -> Quad:
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)


# Measured from the middle of a piece's marker, in that marker's widths.
MARKER = _box(-0.5, -0.5, 0.5, 0.5)
BODIES = {OwnerToken: _box(-0.7, -1.45, 0.7, 0.7), VotingCard: _box(-1.25, -2.1, 0.7, 0.7)}
CARD_BELOW = _box(-1.6, 0.9, 1.6, 5.7)

SURELY_IN_USE = 6  # so many place numbers in view have not just been left lying about
FULL_SIDE = 4100  # a phone's photo is then decoded, and not resized
PREVIEW_SIDE = 1600


class Found(NamedTuple):
    piece: Piece
    quad: Quad  # of its marker
    middle: Array

    def around(self, shape: Quad) -> Quad:
        top, right, bottom, left = geometry.sides(self.quad)
        axes = np.array([top - bottom, right - left]) / 2
        return np.asarray(self.middle + shape @ axes, np.float32)


class Survey(NamedTuple):
    photo: Image.Image
    markers: list[Marker]
    marks: list[Mark]
    numbered: bool  # by the place numbers, and otherwise in reading order
    mirrored: bool  # the file is, and `photo` has been put right


def survey(cards: Iterable[Card], file: Path | IO[bytes], name: str, expected: int = 0) -> Survey:
    """Find all that one photo shows. `expected` is how many cards should lie there, if known."""
    with one_at_a_time:
        whole = read_image(file, name, FULL_SIDE)
        markers, photo = _pieces_on(whole), _preview(whole)
        in_mirror = [] if markers else _pieces_on(ImageOps.mirror(whole))
        del whole
    if mirrored := bool(in_mirror):
        markers, photo = in_mirror, ImageOps.mirror(photo)
    layout = Layout(markers, photo.size)
    marks = indexing.recognise(cards, photo, layout)
    if not markers and (turned := indexing.recognise_in_mirror(cards, photo, marks)):
        mirrored, marks, photo = True, turned, ImageOps.mirror(photo)
    by_place = layout.by_place(marks, expected)
    return Survey(photo, markers, by_place or marks, bool(by_place), mirrored)


def _pieces_on(photo: Image.Image) -> list[Marker]:
    return [marker for marker in find_markers(photo) if piece_with(marker.id)]


def _preview(whole: Image.Image) -> Image.Image:
    scale = PREVIEW_SIDE / max(whole.size)
    if scale >= 1:
        return whole
    width, height = (max(1, round(side * scale)) for side in whole.size)
    return whole.resize((width, height), Image.Resampling.BICUBIC, reducing_gap=1)


class Layout(Clutter):
    def __init__(self, markers: Iterable[Marker], size: tuple[int, int] = (1000, 1000)) -> None:
        """Lay out the markers. Only the search for cards needs the photo's true `size`."""
        self._size = np.array(size, np.float32)
        self._found = [
            Found(piece, self._pixels(marker), self._pixels(marker).mean(axis=0))
            for marker in markers
            if (piece := piece_with(marker.id))
        ]
        self._numbers = [f for f in self._found if isinstance(f.piece, PlaceNumber)]
        self._tokens = [f for f in self._found if isinstance(f.piece, OwnerToken)]
        self.voting_cards = [f.piece for f in self._found if isinstance(f.piece, VotingCard)]
        self.covered = [
            found.around(BODIES[type(found.piece)])
            for found in self._found
            if not isinstance(found.piece, PlaceNumber)
        ]

    def tokens_on(self, marks: Sequence[Mark]) -> list[LaidToken]:
        """List the tokens that touch a card, and so are in play. `marks` is in place order."""
        cards = {place: self._pixels(mark) for place, mark in enumerate(marks, 1) if mark.corners}
        tokens = []
        for token in self._tokens:
            assert isinstance(token.piece, OwnerToken)
            touched = [
                place
                for place, card in cards.items()
                if _share_on(token.around(MARKER * _leeway(marks[place - 1])), card) > 0.05
            ]
            if touched:
                clearly = len(touched) == 1 and _share_on(token.quad, cards[touched[0]]) > 0.6
                tokens.append(LaidToken(token.piece.pawn, tuple(touched), clearly))
        return tokens

    def by_place(self, marks: Sequence[Mark], expected: int) -> list[Mark]:
        """Order the marks by their place numbers, or return none if no number is of use.

        There is a gap wherever a number or its card was not found.
        """
        quads = [self._pixels(mark) for mark in marks]
        if not self._numbers or self._laid_wrongly(quads):
            return []
        pairs = self._pairs(quads)
        at: dict[int, Mark] = {}
        for number in {self._number(position) for position in pairs}:
            beside = [marks[card] for n, card in pairs.items() if self._number(n) == number]
            real = [mark for mark in beside if mark.flaw != "rough"]
            spare = not real and 0 < expected < number
            if len(real or beside) == 1 and not spare:
                [at[number]] = real or beside

        # A hand may hide one number. Then the one card that is left over can have no other.
        missing = [place for place in range(1, expected + 1) if place not in at]
        left = [mark for n, mark in enumerate(marks) if n not in pairs.values()]
        if len(missing) == len(left) == 1 and self.tokens_on(left):
            at[missing[0]] = left[0]
        return [at.get(place, Mark()) for place in range(1, max([expected, *at]) + 1)]

    def could_be_card(self, outline: Quad) -> bool:
        """Rule out outlines that are a piece of the kit, or the table between four pieces."""
        size = geometry.area(outline)
        held = [found for found in self._found if geometry.holds(outline, found.middle)]
        if any(isinstance(f.piece, PlaceNumber) or size < 8 * geometry.area(f.quad) for f in held):
            return False
        if held or len(self._numbers) < SURELY_IN_USE:
            return True
        return any(np.isfinite(self._distances(outline, side)).any() for side in (1, -1))

    def accounts_for_all(self, cards: Sequence[Quad]) -> bool:
        """Say whether enough cards are outlined.

        A card with a token on it cannot join a deck, so its exact edges do not matter.
        """
        if not self._pairs(cards):
            return False
        taken = [
            rough
            for rough in self.where_else(cards)
            if any(_share_on(token.around(MARKER * 2), rough) > 0.8 for token in self._tokens)
        ]
        numbers = {self._number(position) for position in self._pairs([*cards, *taken])}
        hidden = max(numbers) - len(numbers)
        # A card with no number is of use only if it is the one left over.
        others_matter = hidden == 1 or (hidden > 1 and len(numbers) < SURELY_IN_USE)
        return len(self._numbers) == len(numbers) and not others_matter

    def where_else(self, cards: Sequence[Quad]) -> list[Quad]:
        """Guess at a card below each number that has none, as the others lie below theirs."""
        if not self._numbers or self._laid_wrongly(cards):
            return []
        pairs = self._pairs(cards)
        below = CARD_BELOW
        if pairs:
            seen = np.array([geometry.project(cards[c], self._frames[n]) for n, c in pairs.items()])
            below = _box(*np.median(seen.min(axis=1), axis=0), *np.median(seen.max(axis=1), axis=0))
        rough = (
            geometry.project(below, np.linalg.inv(frame))
            for position, frame in enumerate(self._frames)
            if position not in pairs
        )
        return [
            quad
            for quad in rough
            if geometry.corner_sines(quad).min() > 0.3
            and all(geometry.overlap(quad, card) < 0.3 for card in cards)
        ]

    def _pairs(self, cards: Sequence[Quad], side: int = 1) -> dict[int, int]:
        """Pair each number with the card just below it, or above with `side` -1, by index."""
        near = [
            (distance, position, card)
            for card, quad in enumerate(cards if self._numbers else ())
            for position, distance in enumerate(self._distances(quad, side).tolist())
            if distance < np.inf
        ]
        pairs: dict[int, int] = {}
        for _, position, card in sorted(near):
            if position not in pairs and card not in pairs.values():
                pairs[position] = card
        return pairs

    def _distances(self, card: Quad, side: int) -> Array:
        """Measure a card's distance from each number: infinite if it cannot be that one's."""
        x, y, depth = np.moveaxis(self._frames @ np.vstack([card.T, np.ones(4)]), 1, 0)
        x, y = x / depth, y / depth
        size = np.sqrt(np.ptp(x, axis=1) * np.ptp(y, axis=1))
        aside, gap = np.abs(x.mean(axis=1)), (side * y).min(axis=1)
        beside = (aside < 0.36 * size) & (gap > -0.2 * size) & (gap < 0.85 * size)
        return np.where(beside, 2 * aside + gap, np.inf)

    def _laid_wrongly(self, cards: Sequence[Quad]) -> bool:
        """Say whether the numbers were put aside, or laid under their cards and not above."""
        above, below = (len(self._pairs(cards, side)) for side in (-1, 1))
        aside = len(cards) > max(2, 3 * below)
        return aside or above > max(below + 1, len(self._numbers) / 2)

    @cached_property
    def _frames(self) -> Array:
        """For each number, the homography from the photo to the measures of its marker."""
        # Voting cards are left out: they may be held in a hand.
        kinds = [[found.quad for found in kind] for kind in (self._numbers, self._tokens)]
        above = plane.from_above(kinds)
        fits = (
            cv2.estimateAffinePartial2D(geometry.project(quad, above), MARKER)[0]
            for quad in kinds[0]
        )
        return np.array([np.vstack([fit, (0, 0, 1)]) @ above for fit in fits])

    def _number(self, position: int) -> int:
        piece = self._numbers[position].piece
        assert isinstance(piece, PlaceNumber)
        return piece.number

    def _pixels(self, shape: Mark | Marker) -> Quad:
        return np.array(shape.corners, np.float32) * self._size


def _share_on(piece: Quad, card: Quad) -> float:
    return geometry.shared_area(piece, card) / geometry.area(piece)


def _leeway(mark: Mark) -> float:
    """Return how many markers wide a token is taken to be, beside that card."""
    return 2 if mark.flaw == "rough" else 1.3
