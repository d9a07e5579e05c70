"""Marking the cards on a photo, and cutting marked ones out."""

from collections.abc import Sequence
from statistics import median

import numpy as np
from PIL import Image

from games.refusal import Refusal
from workshop.decks.photos import geometry, plane, slants
from workshop.decks.photos.geometry import Array, Quad
from workshop.decks.photos.marks import Corners, Flaw, Mark
from workshop.decks.photos.recognition import Index, Search, upright
from workshop.decks.photos.slants import View
from workshop.decks.photos.splitting import find_cards
from workshop.decks.photos.strays import in_line

FEW = 8  # close-ups, which take about as long as one look at the whole photo


class Clutter:
    """Clutter is whatever else is known to lie on the table. By default there is none."""

    covered: Sequence[Quad] = ()

    def could_be_card(self, outline: Quad) -> bool:
        return True

    def accounts_for_all(self, cards: Sequence[Quad]) -> bool:
        """Say whether nothing is gained by outlining more cards than these."""
        return False

    def where_else(self, cards: Sequence[Quad]) -> list[Quad]:
        """Guess roughly where further cards should lie."""
        return []


def mark_sheet(photo: Image.Image) -> list[Mark]:
    return [_mark(photo, quad) for quad in find_cards(photo)]


def mark_table(
    photo: Image.Image, index: Index, ids: list[int], clutter: Clutter | None = None
) -> list[Mark]:
    """Mark known cards with their ids and unknown ones without, in reading order."""
    clutter = clutter or Clutter()
    search = Search(index, photo, clutter.covered)
    pixels = np.asarray(photo)
    view = _name_cards(pixels, search, clutter) if index.miniatures else None
    outlines = []
    if not clutter.accounts_for_all(_known(search)):
        outlines = _outline_the_rest(view or View(pixels, np.eye(3)), search, clutter)
        search.try_outlines(outlines)

    cards = [(s.quad, ids[s.card], None) for s in search.named]
    known = _known(search)
    unknown = [one for one in outlines if all(geometry.overlap(one, k) < 0.5 for k in known)]
    if len(known) >= 3:
        unknown = in_line(unknown, known, _from_above(search))
    others: list[tuple[Quad, None, Flaw | None]] = [
        *((quad, None, _flaw(quad, search, clutter)) for quad in unknown),
        *((quad, None, "rough") for quad in clutter.where_else(known + unknown)),
    ]
    found = [*cards, *others]
    order = geometry.reading_order([quad for quad, _, _ in found])
    return [_mark(photo, *found[position]) for position in order]


def cut_out(photo: Image.Image, corners: Corners, number: int) -> Image.Image:
    quad = geometry.clockwise((np.array(corners) * photo.size).astype(np.float32))
    if geometry.corner_sines(quad).min() < 0.1 or geometry.lengths(quad).min() < 12:
        raise Refusal(
            "The outline of card %(number)s is crossed or too small. Drag its corners apart.",
            number=number,
        )
    return geometry.straighten(photo, quad)


def _name_cards(pixels: Array, search: Search, clutter: Clutter) -> View | None:
    """Name the cards, by the quickest ways first. Return the view from above, if one was made."""
    search.try_outlines(clutter.where_else([]), slack=2)
    if search.named and len(missing := clutter.where_else(_known(search))) <= FEW:
        for outline in missing:
            search.look(slants.close_up(pixels, outline), tries=4)
        return None
    search.look()
    if not search.named and not clutter.where_else([]):
        search.look(slants.stretched(pixels))
    if not search.named or not slants.is_steep(_known(search), _aspect(search)):
        return None
    view = slants.levelled(pixels, _known(search), _from_above(search))
    search.look(view)
    # A slant leaves a plain card too few spots, but cards mostly lie in rows.
    search.try_outlines(slants.places_beside(_known(search)), slack=2)
    return view


def _outline_the_rest(view: View, search: Search, clutter: Clutter) -> list[Quad]:
    found = find_cards(
        Image.fromarray(view.pixels),
        [geometry.project(quad, np.linalg.inv(view.to_photo)) for quad in _known(search)],
        lambda quad: clutter.could_be_card(geometry.project(quad, view.to_photo)),
    )
    return [geometry.project(quad, view.to_photo) for quad in found]


def _known(search: Search) -> list[Quad]:
    return [upright(s.quad, search.index.miniatures[s.card]) for s in search.named]


def _aspect(search: Search) -> float:
    shapes = [search.index.miniatures[s.card].shape[:2] for s in search.named]
    return float(median(min(shape) / max(shape) for shape in shapes))


def _from_above(search: Search) -> Array:
    return plane.from_above([_known(search)], _aspect(search))


def _flaw(outline: Quad, search: Search, clutter: Clutter) -> Flaw | None:
    if any(geometry.overlap(outline, piece) > 0.2 for piece in clutter.covered):
        return "covered"
    return "familiar" if search.resembles_a_card(outline) else None


def _mark(
    photo: Image.Image, quad: Quad, card: int | None = None, flaw: Flaw | None = None
) -> Mark:
    return Mark(card=card, corners=(quad / photo.size).clip(-10, 10).round(4).tolist(), flaw=flaw)
