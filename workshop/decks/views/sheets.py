"""Reviewing the cards found on a sheet, before they join a deck."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.refusal import Refusal
from workshop.core.views import form_page, open_to_key, posted_flag, telling_refusal
from workshop.decks import intake
from workshop.decks.inbox import Upload
from workshop.decks.photos.marks import Mark, read_marks
from workshop.decks.views.shared import own_deck, send_preview
from workshop.models import Deck

FEW_CARDS = 4


@open_to_key
@login_required
def sheet(request: HttpRequest, pk: int, token: str) -> HttpResponse:
    deck = own_deck(request, pk)
    upload = Upload.find(deck, token)
    if upload is None or not upload.marked:
        # The sheet has been dealt with, by a first click or in another tab.
        return _next_sheet(deck)
    marks = upload.marks
    if request.method == "POST":
        with telling_refusal(request):
            if not posted_flag(request, "discard"):
                marks = read_marks(request.POST.get("marks", ""))
                _add_reviewed(request, deck, upload, marks)
            upload.discard()
            return _next_sheet(deck)
    context = {
        "deck": deck,
        "photo": reverse("sheet-photo", args=[pk, token]),
        "photo_name": upload.name,
        "marks": [mark.model_dump() for mark in marks],
        "few": len(upload.marks) < FEW_CARDS,
        "others": len(Upload.to_review(deck)) - 1,
    }
    return form_page(request, "decks/sheet.html", context)


@open_to_key
@login_required
@require_safe
def sheet_photo(request: HttpRequest, pk: int, token: str) -> FileResponse:
    return send_preview(Upload.find(own_deck(request, pk), token))


def tell_of_twins(request: HttpRequest, deck: Deck) -> None:
    """Name the duplicates on the deck's page: above the next photo, they would mislead."""
    if names := request.session.pop(f"twins-{deck.key}", None):
        messages.info(request, _("In the deck already: %(names)s.") % {"names": ", ".join(names)})


def _add_reviewed(request: HttpRequest, deck: Deck, upload: Upload, marks: list[Mark]) -> None:
    cuttings = intake.cut_reviewed(upload, marks).values()
    if not cuttings:
        raise Refusal("Add an outline round each card first, or discard this photo.")
    keep_twins = posted_flag(request, "keep_twins")
    outcomes = [intake.add_picture(deck, *cutting, keep_twins=keep_twins) for cutting in cuttings]
    twins = [outcome.card.name for outcome in outcomes if outcome.duplicate]
    key = f"twins-{deck.key}"
    request.session[key] = list(dict.fromkeys([*request.session.get(key, []), *twins]))
    text = _("Cards added from %(photo)s: %(count)s.")
    messages.success(request, text % {"photo": upload.name, "count": len(outcomes) - len(twins)})


def _next_sheet(deck: Deck) -> HttpResponse:
    waiting = Upload.to_review(deck)
    return redirect("sheet", deck.pk, waiting[0].token) if waiting else redirect("deck", deck.pk)
