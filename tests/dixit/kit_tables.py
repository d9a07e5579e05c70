"""Made-up photos of a round, with pieces cut from the kit's own PDFs. Lengths are millimetres."""

import io
import math
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
import pypdfium2
from PIL import Image

from games.dixit.kit import OwnerToken, PlaceNumber, VotingCard
from tests.decks.photos import scenes
from workshop.dixit.printing import cards as printing

DOTS = 5  # a millimetre
PAPER, INK = 235, 28
CARD = (80, 120)
PITCH = (96, 234)  # of the places in rows


class Kit:
    """Printed for so many pawns and places, and cut up."""

    def __init__(self, pawns, places):
        voters = [printing.Voter(pawn) for pawn in range(pawns)]
        self.places = places
        self.sheets = {
            PlaceNumber: (printing.place_numbers(places), (2, 3), (80, 80)),
            VotingCard: (printing.voting_cards(voters, places), (4, 4), (45, 65)),
            OwnerToken: (printing.owner_tokens(voters), (6, 5), (32, 50)),
        }

    def cut(self, piece):
        """Its picture, and its size."""
        pdf, (columns, rows), size = self.sheets[type(piece)]
        match piece:
            case PlaceNumber(number):
                position = number - 1
            case VotingCard(pawn, number):
                position = pawn * self.places + number - 1
            case OwnerToken(pawn):
                position = 2 * pawn
        page, on_page = divmod(position, columns * rows)
        margin = (np.array([210, 297]) - np.multiply(size, (columns, rows))) / 2
        corner = margin + np.multiply(divmod(on_page, columns)[::-1], size)
        box = np.concatenate([corner, corner + size]) * DOTS
        return _page(pdf, page).crop(tuple(box.round())), size


@cache
def _page(pdf, number):
    page = pypdfium2.PdfDocument(pdf)[number].render(scale=DOTS * 25.4 / 72).to_pil()
    return page.convert("RGB").point(lambda value: INK + value * (PAPER - INK) // 255)


@dataclass
class Thing:
    what: object  # a piece, or a card's place
    picture: Image.Image
    corners: np.ndarray
    hidden: bool = False  # in part


class Table:
    def __init__(self, kit, cards, *, ring=False, numbers=True, seed=0):
        self.kit, self.ring, self.chance = kit, ring, np.random.default_rng(seed)
        self.things, self.poses, self.fingers = [], {}, []
        for place, (centre, heading) in enumerate(self._places(len(cards)), 1):
            if numbers:
                above = centre - 1j * self.chance.uniform(104, 118) * heading
                self.put(PlaceNumber(place), above, heading, untidy=3)
            self.poses[place] = self._lay(place, cards[place - 1], CARD, centre, heading, untidy=4)
        self.extent = np.abs([thing.corners for thing in self.things]).max(axis=(0, 1))

    def put(self, piece, centre, heading=1, untidy=0):
        """Points and headings are complex numbers."""
        self._lay(piece, *self.kit.cut(piece), centre, heading, untidy)

    def own(self, owners):
        for pawn, place in owners.items():
            centre, heading = self.poses[place]
            off = complex(self.chance.uniform(-14, 14), self.chance.uniform(-30, 30))
            self.put(OwnerToken(pawn), centre + off * heading, self._any_heading())

    def vote(self, votes):
        """Pairs of a pawn and a number, laid down to the left and right of the cards."""
        rows = max(1, int(2 * self.extent[1] // 82))
        for position, (pawn, number) in enumerate(votes):
            column, row = divmod(position // 2, rows)
            x = (self.extent[0] + 50 + 82 * column) * (-1) ** position
            centre = complex(x, (row + 0.5) * 82 - self.extent[1])
            self.put(VotingCard(pawn, number), centre, self._any_heading())

    def hide(self, thing):
        """A finger lies across it."""
        thing.hidden = True
        share = self.chance.uniform(0.2, 0.8)
        spot = thing.corners[:2].mean(axis=0) * share + thing.corners[2:].mean(axis=0) * (1 - share)
        across = thing.corners[1] - thing.corners[0]
        heading = complex(*across) / np.hypot(*across)
        self.fingers.append(_corners((np.hypot(*across), 17), complex(*spot), heading))

    def photograph(self, cloth="wood", *, width=4000, tilt=0, roll=0, blur=1.0, glare=0):
        """A JPEG file. `blur` is in pixels, and `glare` is how much of a spot is washed out."""
        size = (width, width * 3 // 4)
        quads = scenes.seen(
            np.array([thing.corners for thing in self.things] + self.fingers), size, tilt, roll
        )
        scene = scenes.bare_table(cloth, size, self.chance)
        finger = Image.new("RGB", (8, 8), (214, 160, 135))
        pictures = [thing.picture for thing in self.things] + [finger] * len(self.fingers)
        for picture, quad in zip(pictures, quads, strict=True):
            scenes.lay(scene, picture, quad)
        light = cv2.resize(self.chance.uniform(0.5, 1.05, (3, 3)).astype(np.float32), size)
        scene *= light[..., None]
        if glare:
            spot = np.zeros((75, 100), np.float32)
            x, y = quads[self.chance.integers(len(quads))].mean(axis=0) * 100 / width
            cv2.circle(spot, (int(x), int(y)), 7, glare, -1)
            scene += cv2.resize(cv2.blur(spot, (9, 9)), size)[..., None] * (255 - scene)
        scene = cv2.GaussianBlur(scene, (0, 0), blur)
        scene += self.chance.standard_normal(scene.shape[:2], np.float32)[..., None] * 4
        photo = Image.fromarray(scene.clip(0, 255).astype(np.uint8))
        return io.BytesIO(scenes.encoded(photo, quality=90))

    def _places(self, count):
        if self.ring:
            # The numbers lie inside, and the cards point outwards.
            radius = 66 + 44 / math.tan(math.pi / count) + 98
            outwards = np.exp(2j * np.pi * np.arange(count) / count)
            return zip(radius * outwards, outwards / 1j, strict=True)
        columns = math.ceil(count / math.ceil(count / 7))
        rows, across = divmod(np.arange(count), columns)
        centres = (across - across.max() / 2) * PITCH[0] + 1j * (rows - rows.max() / 2) * PITCH[1]
        return ((centre + 43j, 1) for centre in centres)

    def _lay(self, what, picture, size, centre, heading, untidy):
        centre += complex(*self.chance.uniform(-untidy, untidy, 2))
        heading *= np.exp(1j * math.radians(self.chance.uniform(-untidy, untidy)))
        self.things.append(Thing(what, picture, _corners(size, centre, heading)))
        return centre, heading

    def _any_heading(self):
        return np.exp(2j * np.pi * self.chance.random())


def _corners(size, centre, heading):
    half = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * size / 2
    points = centre + half @ (1, 1j) * heading
    return np.stack([points.real, points.imag], axis=1)
