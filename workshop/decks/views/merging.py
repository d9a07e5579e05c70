"""Merging a card into another: choose the other, compare the two, and confirm."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from workshop.core.alphabet import by_name
from workshop.core.views import as_number, form_page, posted_number, telling_refusal
from workshop.decks.merging import merge_cards
from workshop.decks.pictures import url_of
from workshop.decks.views.shared import own_card, own_decks, thumbs
from workshop.models import Card


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def merge(request: HttpRequest, pk: int) -> HttpResponse:
    """Merge a card into the one that `into` names. Without it, offer the cards of `deck`."""
    card = own_card(request, pk)
    with telling_refusal(request):
        if request.method == "POST":
            kept = own_card(request, posted_number(request, "into"))
            merge_cards(card, kept)
            text = _("%(copy)s is merged into %(kept)s, with its history.")
            messages.success(request, text % {"copy": card.name, "kept": kept.name})
            return redirect("deck", card.deck_id)
        if into := request.GET.get("into"):
            return _comparison(request, card, own_card(request, as_number(into)))
    return _choice(request, card)


def _choice(request: HttpRequest, card: Card) -> HttpResponse:
    listed = {str(deck.pk): deck for deck in by_name(own_decks(request))}
    deck = listed.get(request.GET.get("deck", ""), card.deck)
    context = {
        "card": card,
        "picture": url_of(card.picture, "thumb"),
        "shown": deck,
        "decks": listed.values(),
        "cards": thumbs(deck.kept_cards.exclude(pk=card.pk)),
    }
    return form_page(request, "decks/merge_choice.html", context)


def _comparison(request: HttpRequest, card: Card, kept: Card) -> HttpResponse:
    pair = [(one, url_of(one.picture, "phone")) for one in (card, kept)]
    return form_page(request, "decks/merge.html", {"card": card, "kept": kept, "pair": pair})
