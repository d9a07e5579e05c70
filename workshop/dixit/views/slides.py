"""Stepping through the debrief on the board."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from games.dixit.rules import GAME
from workshop.core.actions.sessions import show
from workshop.core.showing import Showing
from workshop.core.snapshot import reading
from workshop.core.views import check_game, facilitator, posted_number_or_none
from workshop.dixit.screens import slides as screen
from workshop.dixit.state import DixitGame
from workshop.models import Session


@require_http_methods(["GET", "POST"])
@facilitator
def slides(request: HttpRequest, session: Session) -> HttpResponse:
    """Show the slide with its controls, for a mirrored laptop, or the part that htmx asks for."""
    check_game(session, GAME)
    if request.method == "POST":
        number = posted_number_or_none(request, "slide")
        show(session, Showing() if number is None else Showing(screen.VIEW, max(number, 1)))
    with reading(session):
        game = DixitGame(session)
        context = {"session": session, "controls": screen.controls(game)}
        if request.headers.get("HX-Target") == "controls":
            return render(request, "dixit/history/controls.html", context)
        context["slide"] = screen.slide(game, screen.number_showing(game) or 1)
        return render(request, "dixit/history/slides.html", context)
