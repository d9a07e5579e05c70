"""The sheets that are cut up: place numbers, voting cards, owner tokens and decks."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _
from PIL import Image

from games.dixit.kit import OwnerToken, PlaceNumber, VotingCard
from workshop.core.typeset import typeset
from workshop.decks.faces import Face, faces_of
from workshop.models import Deck


class Voter(NamedTuple):
    pawn: int
    name: str = ""


def place_numbers(places: int) -> bytes:
    markers = [PlaceNumber(number).marker for number in range(1, places + 1)]
    data = {"title": _("Place numbers"), "markers": markers}
    return typeset("places.typ", data, _markers(markers))


def voting_cards(voters: Sequence[Voter], places: int, *, backs: bool = False) -> bytes:
    cards = [
        {**voter._asdict(), "number": number, "marker": VotingCard(voter.pawn, number).marker}
        for voter in voters
        for number in range(1, places + 1)
    ]
    data = {"title": _("Voting cards"), "cards": cards, "backs": backs}
    return typeset("votes.typ", data, _pictures_on(cards))


def owner_tokens(voters: Sequence[Voter]) -> bytes:
    """Typeset two tokens for each voter, since with three seats a player lays two cards."""
    tokens = [{**voter._asdict(), "marker": OwnerToken(voter.pawn).marker} for voter in voters]
    data = {"title": _("Owner tokens"), "tokens": tokens, "copies": 2}
    return typeset("tokens.typ", data, _pictures_on(tokens))


def deck_sheets(deck: Deck) -> bytes:
    shown = [card.picture for card in deck.kept_cards]
    faces = faces_of(deck.owner_id, shown, "large")
    cards = [{"file": picture, "shape": _shape_of(faces[picture])} for picture in shown]
    return typeset("deck.typ", {"title": deck.name, "cards": cards}, faces)


def _shape_of(face: Face) -> float:
    if isinstance(face, bytes):
        return 2 / 3
    with Image.open(face) as image:
        return image.width / image.height


def _pictures_on(pieces: Sequence[Mapping[str, Any]]) -> dict[str, bytes]:
    pawns = {f"pawn-{pawn}.svg": _pawn(pawn) for pawn in {piece["pawn"] for piece in pieces}}
    return pawns | _markers(piece["marker"] for piece in pieces)


def _markers(markers: Iterable[int | None]) -> dict[str, bytes]:
    # OpenCV is imported on first use.
    from workshop.decks.photos.markers import svg_of

    return {f"marker-{marker}.svg": svg_of(marker) for marker in markers if marker is not None}


def _pawn(number: int) -> bytes:
    """Return one of the board's pawns, as a picture of its own."""
    sprite = (settings.ASSETS_DIR / "static" / "core" / "pawns.svg").read_text(encoding="utf-8")
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">'
        f'<defs>{sprite}</defs><use href="#pawn-{number}"/></svg>'
    ).encode()
