"""A round's table, from one photo or by hand."""

from typing import Any

from django import forms
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.dixit.rules import GAME
from workshop.core.actions.sessions import use_decks
from workshop.core.alphabet import by_name
from workshop.core.forms import FlagField, NumberField, TextField, cleaned
from workshop.core.snapshot import reading
from workshop.core.views import (
    as_number,
    as_scorer,
    check_game,
    facilitator,
    form_page,
    open_to_key,
    telling_refusal,
)
from workshop.decks import indexing
from workshop.decks.inbox import Upload
from workshop.decks.photos.marks import Mark, read_marks
from workshop.decks.views.shared import own_decks, send_preview, thumbs
from workshop.decks.views.uploads import Answer, posted_file, upload_view
from workshop.dixit.actions import table_photo
from workshop.dixit.actions.entries import check_physical
from workshop.dixit.actions.table_photo import Review
from workshop.dixit.screens.table_photo import findings
from workshop.dixit.state import DixitGame, cards_of
from workshop.dixit.table import StoredTable
from workshop.models import Card, Round, Session

ANSWER = "answer-"


class TableReviewForm(forms.Form):
    marks = TextField()
    recounted = NumberField(required=False)
    add_unknown = FlagField()
    deck = NumberField(required=False)
    votes_only = FlagField()  # when the cards in the photo are of no use
    replacing = FlagField()
    preview = FlagField()  # only say what would be stored


@open_to_key
@facilitator
def table(request: HttpRequest, session: Session, number: int) -> HttpResponse:
    stored = _physical_table(session, number)
    round_ = stored.round
    upload = Upload.find(round_, request.GET.get("photo", ""))
    if upload is None and "photo" in request.GET:
        # The upload was confirmed, by a first click or in another tab, or is a day old.
        if "preview" in request.POST:
            return HttpResponse(status=204)
        return redirect("table", session.code, number)
    review = Review(upload, upload.marks if upload else _marks_of(round_))
    if request.method == "POST":
        with telling_refusal(request):
            sent = cleaned(TableReviewForm(request.POST))
            review = _posted(request, round_, upload, sent)
            if sent["preview"]:
                return render(request, "dixit/table_photo/update.html", _findings(stored, review))
            table_photo.check_count(round_, review)
            unknown = table_photo.cut_unknown(review, session) if sent["add_unknown"] else {}
            deck = own_decks(request).filter(sessions=session, pk=sent["deck"] or 0).first()
            try:
                table_photo.confirm(round_, review, unknown, deck)
            except table_photo.WouldReplace as places:
                context = _page(request, stored, review) | {"replaced": places.args}
                return form_page(request, "dixit/table_photo.html", context)
            for photo in Upload.to_review(round_):
                photo.discard()
            return redirect("console", session.code)
    return form_page(request, "dixit/table_photo.html", _page(request, stored, review))


def _posted(
    request: HttpRequest, round_: Round, upload: Upload | None, sent: dict[str, Any]
) -> Review:
    marks = [Mark()] * round_.cards if upload and sent["votes_only"] else read_marks(sent["marks"])
    answers = {
        name.removeprefix(ANSWER): answer
        for name, answer in request.POST.dict().items()
        if name.startswith(ANSWER) and isinstance(answer, str)
    }
    return Review(upload, marks, answers, sent["recounted"], sent["replacing"])


def _page(request: HttpRequest, stored: StoredTable, review: Review) -> dict[str, Any]:
    session, round_, upload = stored.room.session, stored.round, review.upload
    cards = table_photo.likely_cards(session)
    indexing.warm(cards)
    # A card that has left the decks since still shows where it lay.
    marked = Card.objects.filter(
        deck__owner=session.owner_id, pk__in=[mark.card for mark in review.marks]
    )
    add_unknown = _growing(request, stored, cards_of(session).count())
    if request.method == "POST":
        add_unknown = "add_unknown" in request.POST
    return _findings(stored, review) | {
        "session": session,
        "round": round_,
        "rounds": session.rounds.values_list("number", flat=True),
        "token": upload and upload.token,
        "photo": upload
        and reverse("table-photo", args=[session.code, round_.number, upload.token]),
        "kit": review.kit,
        "marks": [mark.model_dump() for mark in review.marks],
        "cards": thumbs({*cards, *marked}, session.code if as_scorer(request) else ""),
        "add_unknown": add_unknown,
        "decks": [] if as_scorer(request) else by_name(own_decks(request)),
        "decks_in_use": by_name(own_decks(request).filter(sessions=session)),
    }


def _findings(stored: StoredTable, review: Review) -> dict[str, Any]:
    read = review.reading(stored)
    return findings(stored, read, review.kit.markers, review.answers) if read else {}


def _growing(request: HttpRequest, stored: StoredTable, size: int) -> bool:
    """Say whether the deck is being built up by playing, so that unknown cards should join it.

    In a complete deck, a card that is not recognised is far more often spoilt by glare than new.
    """
    if not size and not stored.room.session.hall_id:
        # The box may well be in the library already.
        return not Card.objects.filter(deck__in=own_decks(request).filter(starter=False)).exists()
    unplayed = cards_of(stored.room.session).filter(plays=None).count()
    return size < stored.rules.box and (size < stored.round.cards or unplayed <= size / 2)


@open_to_key
@facilitator
@upload_view
def add_table_photo(request: HttpRequest, session: Session, number: int) -> Answer:
    round_ = _physical_table(session, number).round
    return {"next": _review_url(round_, table_photo.receive(round_, *posted_file(request)))}


@open_to_key
@facilitator
@require_safe
def table_preview(request: HttpRequest, session: Session, number: int, token: str) -> FileResponse:
    return send_preview(Upload.find(_physical_table(session, number).round, token))


@open_to_key
@facilitator
@require_POST
def table_decks(request: HttpRequest, session: Session, number: int) -> HttpResponse:
    round_ = _physical_table(session, number).round
    chosen = [as_number(text) for text in request.POST.getlist("decks")]
    use_decks(session, own_decks(request).filter(pk__in=chosen))
    if upload := Upload.find(round_, request.POST.get("photo", "")):
        return redirect(_review_url(round_, table_photo.look_again(round_, upload)))
    return redirect("table", session.code, number)


def _review_url(round_: Round, upload: Upload) -> str:
    address = [round_.session.code, round_.number]
    return reverse("table", args=address, query={"photo": upload.token})


def _physical_table(session: Session, number: int) -> StoredTable:
    check_game(session, GAME)
    with reading(session):
        stored = DixitGame(session).table_of(get_object_or_404(session.rounds, number=number))
    check_physical(stored)
    return stored


def _marks_of(round_: Round) -> list[Mark]:
    return [Mark(card=card or None) for card in table_photo.cards_by_place(round_)]
