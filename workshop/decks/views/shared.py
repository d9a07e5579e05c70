"""What the deck pages share. Decks and cards are found only through their owner."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import FileResponse, Http404, HttpRequest
from django.shortcuts import get_object_or_404

from workshop.core.alphabet import by_name
from workshop.core.views import teacher
from workshop.decks.inbox import Upload
from workshop.decks.pictures import url_of
from workshop.models import Card, Deck


@dataclass(frozen=True)
class Thumb:
    pk: int
    name: str
    url: str


def own_decks(request: HttpRequest) -> QuerySet[Deck]:
    return Deck.objects.filter(owner=teacher(request), removed=False)


def own_deck(request: HttpRequest, pk: int) -> Deck:
    return get_object_or_404(own_decks(request), pk=pk)


def own_card(request: HttpRequest, pk: int) -> Card:
    cards = Card.objects.filter(deck__in=own_decks(request)).select_related("deck")
    return get_object_or_404(cards, pk=pk)


def thumbs(cards: Iterable[Card], code: str = "") -> list[Thumb]:
    """List the cards' thumbnails in order of name, for their owner or for a session's code."""
    return [Thumb(c.pk, c.name, url_of(c.picture, "thumb", code)) for c in by_name(cards)]


def send_preview(upload: Upload | None) -> FileResponse:
    if upload is None or not upload.marked:
        raise Http404
    return FileResponse(upload.preview.open("rb"))
