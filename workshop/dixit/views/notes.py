"""A round's note fields, which save themselves one at a time."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods

from games.refusal import Refusal
from workshop.core.refusals import explain
from workshop.core.views import facilitator, open_to_key, posted_number_or_none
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
    try:
        merged = _save(request, session, number)
    except Refusal as refusal:
        return HttpResponse(explain(refusal), "text/plain; charset=utf-8", status=422)
    return HttpResponse(merged, "text/plain; charset=utf-8") if merged else HttpResponse(status=204)


def _save(request: HttpRequest, session: Session, number: int) -> str | None:
    # A request with no text is a broken one, and must not wipe the note.
    if (text := request.POST.get("text")) is None:
        raise Refusal("The note did not arrive. Try again.")
    seen = request.POST.getlist("seen")
    if (place := posted_number_or_none(request, "place")) is None:
        return note_round(session, number, text, seen)
    return note_card(session, number, place, text, seen)
