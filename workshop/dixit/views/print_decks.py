"""Printing a deck, and adding the starter deck so that it can be printed."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from workshop.core.alphabet import by_name
from workshop.core.download import download
from workshop.core.views import teacher
from workshop.decks import pictures, starter_deck
from workshop.dixit.printing.cards import deck_sheets
from workshop.models import Deck

CARDS_IN_THE_PREVIEW = 6


def printable_decks(request: HttpRequest) -> dict[str, object]:
    owner = teacher(request)
    decks = Deck.objects.filter(owner=owner, removed=False, starter=False)
    counted = decks.annotate(size=Count("cards", filter=Q(cards__removed=False)))
    context: dict[str, object] = {"decks": by_name(counted.filter(size__gt=0))}
    if starter := starter_deck.find(owner):
        shown = starter.kept_cards[:CARDS_IN_THE_PREVIEW]
        preview = [pictures.url_of(card.picture, "thumb") for card in shown]
        context |= {"starter": starter, "preview": preview}
    return context


@login_required
@require_POST
def add_starter(request: HttpRequest) -> HttpResponse:
    starter_deck.ensure(teacher(request))
    return redirect(reverse("printing") + "#starter")


@login_required
@require_safe
def sheets(request: HttpRequest, pk: int) -> HttpResponseBase:
    deck = get_object_or_404(Deck, owner=teacher(request), removed=False, pk=pk)
    if deck.kept_cards.exists():
        return download(deck_sheets(deck), deck.name, "pdf")
    messages.error(request, _("That deck has no cards to print. Add some first."))
    return redirect("printing")
