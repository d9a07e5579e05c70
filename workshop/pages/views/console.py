"""The console of any game, and how its actions are answered."""

from collections.abc import Mapping
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

from workshop.core.actions import sessions
from workshop.core.actions.sessions import LATE
from workshop.core.catalogue import game_named
from workshop.core.forms import FLAG, NUMBER, ShowingField, calling
from workshop.core.phones import A_YEAR
from workshop.core.views import (
    ONE_SCREEN,
    Act,
    View,
    action_response,
    attempt,
    facilitator,
    live_response,
    on_one_screen,
)
from workshop.live import pushes
from workshop.models import Session


@require_safe
@facilitator
def console(request: HttpRequest, session: Session) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return live_response(session, _regions(session, _tab(request)))
    if request.GET.get(ONE_SCREEN) == "0":
        # Redirected, so that Back or a reload never leaves the mode a second time.
        left = redirect("console", session.code)
        left.delete_cookie(ONE_SCREEN)
        return left
    template = f"{game_named(session.game).slug}/console.html"
    response = render(request, template, _context(session, _tab(request)))
    if on_one_screen(request):
        response.set_cookie(ONE_SCREEN, "1", max_age=A_YEAR, httponly=True, samesite="Lax")
    return response


def console_action(act: Act) -> View:
    """Make a view of `act(request, session, **address)` that answers with the console."""

    @require_POST
    @facilitator
    @wraps(act)
    def view(request: HttpRequest, session: Session, /, **address: object) -> HttpResponse:
        refusal = attempt(lambda: act(request, session, **address))
        if refusal and refusal.code == LATE:
            refusal = None
        pushes.wait_for(session.code)
        tab = _tab(request)
        if not refusal:
            # The question that this tab had picked out has been answered.
            tab.pop("ask", None)
        return action_response(session, lambda: _regions(session, tab), refusal)

    return view


def console_regions(template: str, context: dict[str, Any]) -> str:
    """A page's own regions, and the one that every page of the console has."""
    asking = render_to_string("pages/console/asking.html", context)
    return asking + render_to_string(template, context)


def _tab(request: HttpRequest) -> dict[str, str]:
    """What this browser tab is showing, which it sends with each request."""
    sent = request.POST if request.method == "POST" else request.GET
    return sent.dict() | ({ONE_SCREEN: "1"} if on_one_screen(request) else {})


def _context(session: Session, tab: Mapping[str, str]) -> dict[str, Any]:
    game = game_named(session.game)
    facts = game.read(session)
    return {"session": session, "asked_for": facts.room.asked_for, **game.console(facts, tab)}


def _regions(session: Session, tab: Mapping[str, str]) -> str:
    template = f"{game_named(session.game).slug}/console.html#regions"
    return console_regions(template, _context(session, tab))


show = console_action(calling(sessions.show, view=ShowingField()))
night_sky = console_action(calling(sessions.set_night_sky, on=FLAG))
timer = console_action(calling(sessions.set_timer, seconds=NUMBER))
end = console_action(calling(sessions.set_ended, ended=FLAG))
