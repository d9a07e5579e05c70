"""The pages of the deck library: all decks, one deck, one card."""

from collections import defaultdict
from itertools import pairwise

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from workshop.core.alphabet import by_name
from workshop.core.files import file_to_send
from workshop.core.names import likeness
from workshop.core.views import (
    form_page,
    open_to_key,
    posted_flag,
    posted_number,
    teacher,
    telling_refusal,
    with_key,
)
from workshop.decks import actions as decks
from workshop.decks import intake, pictures
from workshop.decks.bundles import write_deck
from workshop.decks.inbox import Upload
from workshop.decks.photos.reading import read_image
from workshop.decks.views.shared import own_card, own_deck, own_decks, thumbs
from workshop.decks.views.sheets import tell_of_twins
from workshop.decks.views.uploads import Answer, posted_file, upload_view
from workshop.models import Card

COVER_CARDS = 5


@open_to_key
@login_required
def deck_list(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        with telling_refusal(request):
            deck = decks.find_or_create_deck(teacher(request), request.POST.get("name", ""))
            return redirect("deck", deck.pk)
    listed = by_name(own_decks(request))
    cards = defaultdict(list)
    for card in Card.objects.filter(deck__in=listed, removed=False):
        cards[card.deck_id].append(card)
    context = {
        "decks": [(d, len(cards[d.pk]), thumbs(cards[d.pk][:COVER_CARDS])) for d in listed],
        "has_starter": any(deck.starter for deck in listed),
    }
    return form_page(request, "decks/list.html", context)


@open_to_key
@login_required
def deck_page(request: HttpRequest, pk: int) -> HttpResponse:
    deck = own_deck(request, pk)
    if request.method == "POST":
        with telling_refusal(request):
            decks.rename_deck(deck, request.POST.get("name", ""))
            return redirect("deck", pk)
    tell_of_twins(request, deck)
    query = request.GET.get("q", "").strip()
    cards = list(deck.cards.all())
    kept = [card for card in cards if not card.removed]
    context = {
        "deck": deck,
        "count": len(kept),
        "query": query,
        "cards": thumbs(card for card in kept if likeness(query) in likeness(card.name)),
        "removed": thumbs(card for card in cards if card.removed),
        "sheets": Upload.to_review(deck),
    }
    return form_page(request, "decks/deck.html", context)


@login_required
@require_POST
def delete_deck(request: HttpRequest, pk: int) -> HttpResponse:
    deck = own_deck(request, pk)
    decks.delete_deck(deck)
    messages.success(request, _("The deck %(name)s has been deleted.") % {"name": deck.name})
    return redirect("decks")


@login_required
@require_safe
def export_deck(request: HttpRequest, pk: int) -> FileResponse:
    deck = own_deck(request, pk)
    cards = [card for card in deck.kept_cards if pictures.is_sound(card.picture)]
    if lacking := [card.name for card in deck.kept_cards if card not in cards]:
        text = _("The zip leaves out these cards, whose pictures are lost or damaged: %(names)s.")
        messages.warning(request, text % {"names": ", ".join(lacking)})
    with file_to_send() as file:
        write_deck(file, deck.name, cards)
    return FileResponse(file, as_attachment=True, filename=f"{deck.name}.zip")


@open_to_key
@login_required
def card_page(request: HttpRequest, pk: int) -> HttpResponse:
    card = own_card(request, pk)
    if request.method == "POST":
        with telling_refusal(request):
            decks.rename_card(card, request.POST.get("name", ""))
            return redirect("card", pk)
    following = dict(pairwise(thumb.pk for thumb in thumbs(card.deck.kept_cards)))
    context = {
        "card": card,
        "picture": pictures.url_of(card.picture, "large"),
        "previous": next((one for one, other in following.items() if other == pk), None),
        "next": following.get(pk),
    }
    return form_page(request, "decks/card.html", context)


@open_to_key
@login_required
@require_POST
def rotate_card(request: HttpRequest, pk: int) -> HttpResponse:
    card = own_card(request, pk)
    with telling_refusal(request):
        intake.rotate(card, request.POST.get("picture", ""), posted_number(request, "quarters"))
    return redirect("card", pk)


@open_to_key
@login_required
@upload_view
def replace_card(request: HttpRequest, pk: int) -> Answer:
    card = own_card(request, pk)
    card = intake.replace_picture(card, read_image(*posted_file(request), intake.CARD_SIDE))
    return {"next": reverse("card", args=[card.pk])}


@open_to_key
@login_required
@require_POST
def set_removed(request: HttpRequest, pk: int) -> HttpResponse:
    card = own_card(request, pk)
    checked = card.removed and not posted_flag(request, "keep_twins")
    rivals = card.deck.kept_cards if checked else []
    with telling_refusal(request):
        if posted_flag(request, "removed"):
            decks.remove_card(card)
        elif twin := intake.twin_of(card.picture, rivals):
            text = _("This deck already has that picture, as %(name)s.")
            messages.warning(request, text % {"name": twin.name})
            if not with_key(request):
                return redirect(reverse("merge-card", args=[pk], query={"into": twin.pk}))
        else:
            decks.restore_card(card)
    return redirect("card", pk)
