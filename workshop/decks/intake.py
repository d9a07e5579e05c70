"""From pictures to the cards of a deck. The image work happens outside any transaction."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO, TYPE_CHECKING

from PIL import Image, ImageOps

from games.refusal import Refusal
from workshop.decks import actions as decks
from workshop.decks import pictures
from workshop.decks.bundles import BundledFile
from workshop.decks.inbox import SHEET_SIDE, Upload
from workshop.decks.indexing import (
    boldest_spots,
    features_of,
    keep_features,
    recognise,
    recognise_in_mirror,
    with_pictures,
)
from workshop.decks.photos.marks import Mark
from workshop.decks.photos.reading import one_at_a_time, read_image, shrink
from workshop.models import Card, Deck

if TYPE_CHECKING:
    from workshop.decks.photos.features import Features

CARD_SIDE = pictures.SIZES["large"]

Cutting = tuple[str, Image.Image]  # a card's name and its picture


@dataclass(frozen=True)
class AddedCard:
    name: str  # the name that the picture came under
    card: Card  # the new one, or the one that it duplicates
    duplicate: bool


def add_picture(
    deck: Deck,
    name: str,
    image: Image.Image,
    *,
    keep_twins: bool = False,
    known_as: Sequence[str] = (),
) -> AddedCard:
    """Add a card unless the deck has it. `known_as` holds its hashes in an exported deck."""
    # The lock also keeps two uploads of one card from both finding that it is new.
    with one_at_a_time:
        cards = with_pictures(deck.kept_cards) if keep_twins else boldest_spots(deck.kept_cards)
        features = _features(image)
        same = next((card for card in cards if card.hashes.intersection(known_as)), None)
        if not keep_twins and (twin := same or _twin_among(cards, features)):
            decks.learn_hashes(twin, known_as)
            if not pictures.is_sound(twin.picture):
                decks.retouch_card(twin, twin.picture, _store(image, features))
            return AddedCard(name, twin, duplicate=True)
        card = decks.add_card(deck, name, _store(image, features))
        decks.learn_hashes(card, known_as)
        return AddedCard(name, card, duplicate=card in cards)


def twin_or_picture(cards: Iterable[Card], image: Image.Image) -> Card | str:
    """Return the card that the image duplicates, or else store it and return its hash."""
    with one_at_a_time:
        features = _features(image)
        return _twin_among(cards, features) or _store(image, features)


def twin_of(picture: str, cards: Iterable[Card]) -> Card | None:
    """Find the card among these that a stored picture duplicates."""
    cards = list(cards)
    same = next((card for card in cards if card.picture == picture), None)
    if same or not cards or not pictures.is_sound(picture):
        return same
    with one_at_a_time:
        return _twin_among(cards, features_of(picture))


def replace_picture(card: Card, image: Image.Image) -> Card:
    """Replace a card's picture: in past rounds too, if it is a better photo of the same card."""
    with one_at_a_time:
        features = _features(image)
        comparable = with_pictures([card])
        if _twin_among(comparable, features):
            decks.retouch_card(card, card.picture, _store(image, features))
            return card
        if twin := _twin_among(card.deck.kept_cards, features):
            raise Refusal("This deck already has that picture, as %(name)s.", name=twin.name)
        if comparable:
            return decks.replace_card(card, _store(image, features))
        # Its own picture is lost or damaged, so past rounds can only gain by this one.
        decks.retouch_card(card, card.picture, _store(image, features))
        return card


def rotate(card: Card, was: str, quarters: int) -> None:
    """Turn a card clockwise. `was` names the picture meant, so a repeated request turns it once."""
    if card.picture == was and pictures.is_sound(was):
        with one_at_a_time:
            turned = pictures.store(pictures.load(was).rotate(-90 * (quarters % 4), expand=True))
        decks.retouch_card(card, was, turned)


def split(entry: BundledFile) -> list[Cutting]:
    """Cut out every card found on a sheet, with no review."""
    from workshop.decks.photos.survey import mark_sheet

    photo = entry.read(SHEET_SIDE)
    with one_at_a_time:
        marks = mark_sheet(photo)
    if not marks:
        raise _no_cards_in(entry.card_name)
    return list(_cut(photo, entry.card_name, marks).values())


def cards_in_photo(cards: Sequence[Card], file: IO[bytes], name: str) -> list[Card | str]:
    """List the cards on a photo, with no review: each as one of these, or as a stored picture."""
    whole = read_image(file, name, SHEET_SIDE)
    marks = recognise(cards, photo := shrink(whole, CARD_SIDE))
    if mirrored := recognise_in_mirror(cards, photo, marks):
        whole, marks = ImageOps.mirror(whole), mirrored
    if not marks:
        raise _no_cards_in(name)
    known, cuttings = {card.pk: card for card in cards}, _cut(whole, name, marks)
    return [
        known[mark.card] if mark.card else twin_or_picture(cards, cuttings[number][1])
        for number, mark in enumerate(marks, 1)
    ]


def _no_cards_in(name: str) -> Refusal:
    return Refusal(
        "No cards were found in %(name)s. Lay them apart on a plain table, and photograph "
        "them from above.",
        name=name,
    )


def receive_sheet(deck: Deck, file: IO[bytes], name: str) -> Upload:
    from workshop.decks.photos.survey import mark_sheet

    photo = read_image(file, name)
    with one_at_a_time:
        marks = mark_sheet(photo)
    upload = Upload.keep_photo(deck, file, name)
    upload.mark(photo, marks)
    return upload


def cut_reviewed(upload: Upload, marks: Sequence[Mark]) -> dict[int, Cutting]:
    """Cut out the unknown cards, keyed by their numbers among the marks."""
    photo = read_image(upload.original, upload.name, SHEET_SIDE)
    return _cut(photo, PurePosixPath(upload.name).stem, marks)


def _cut(photo: Image.Image, name: str, marks: Sequence[Mark]) -> dict[int, Cutting]:
    from workshop.decks.photos.survey import cut_out

    with one_at_a_time:
        return {
            number: (f"{name}-{number}", cut_out(photo, mark.corners, number))
            for number, mark in enumerate(marks, 1)
            if mark.corners and mark.card is None
        }


def _features(image: Image.Image) -> "Features":
    from workshop.decks.photos.features import Features

    return Features.of(image)


def _twin_among(cards: Iterable[Card], features: "Features") -> Card | None:
    from workshop.decks.photos.duplicates import find_twin, shortlist

    known = boldest_spots(cards)
    likely = with_pictures(shortlist(features, known))
    position = find_twin(features, [features_of(card.picture) for card in likely])
    return None if position is None else likely[position]


def _store(image: Image.Image, features: "Features") -> str:
    picture = pictures.store(image)
    keep_features(picture, features)
    return picture
