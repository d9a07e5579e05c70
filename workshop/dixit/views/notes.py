"""A round's note fields, which save themselves one at a time."""

from collections.abc import Sequence
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods

from workshop.core import saving
from workshop.core.views import as_number, facilitator, open_to_key
from workshop.dixit.actions.notes import note_card, note_round
from workshop.dixit.screens.notes import note_fields
from workshop.dixit.state import DixitGame
from workshop.models import Session


@open_to_key
@require_http_methods(["GET", "POST"])
@facilitator
def notes(request: HttpRequest, session: Session, number: int) -> HttpResponse:
    if request.method == "GET":
        round_ = get_object_or_404(session.rounds, number=number)
        brief = request.GET.get("brief") == "1"  # the clue's field alone, to go inside a page
        context = {"session": session, **note_fields(DixitGame(session), round_)}
        return render(request, "dixit/history/notes.html", context | {"brief": brief})
    return saving.answer(request, partial(_save, session, number, request.GET.get("place")))


def _save(session: Session, number: int, place: str | None, text: str, seen: Sequence[str]) -> str:
    if place:
        return note_card(session, number, as_number(place), text, seen)
    return note_round(session, number, text, seen)
