"""A session's history, whichever game it plays."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from workshop.core.catalogue import game_of
from workshop.core.views import facilitator
from workshop.models import Session


@require_safe
@facilitator
def history(request: HttpRequest, session: Session) -> HttpResponse:
    game = game_of(session)
    context = game.history(game.read(session), request.GET.dict())
    return render(request, f"{game.slug}/history.html", {"session": session, **context})
