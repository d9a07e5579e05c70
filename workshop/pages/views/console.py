"""The console of any game, and how its actions are answered."""

from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

from workshop.core.actions import sessions
from workshop.core.actions.sessions import LATE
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
    open_to_key,
    signed_in,
)
from workshop.live import pushes
from workshop.live.regions import Regions
from workshop.live.views import viewer_of
from workshop.models import Session


@open_to_key
@require_safe
@facilitator
def console(request: HttpRequest, session: Session) -> HttpResponse:
    regions, tab = Regions(session), viewer_of(request, "console").tab_for(signed_in(request))
    if request.headers.get("HX-Request"):
        return live_response(session, regions.console(tab))
    if request.GET.get(ONE_SCREEN) == "0":
        # Redirected, so that Back or a reload never leaves the mode a second time.
        left = redirect("console", session.code)
        left.delete_cookie(ONE_SCREEN)
        return left
    response = render(request, f"{regions.game.slug}/console.html", regions.console_context(tab))
    if on_one_screen(request):
        response.set_cookie(ONE_SCREEN, "1", max_age=A_YEAR, httponly=True, samesite="Lax")
    return response


def console_action(act: Act) -> View:
    """Make a view of `act(request, session, **address)` that answers with the console."""

    @open_to_key
    @require_POST
    @facilitator
    @wraps(act)
    def view(request: HttpRequest, session: Session, /, **address: object) -> HttpResponse:
        refusal = attempt(lambda: act(request, session, **address))
        if refusal and refusal.code == LATE:
            refusal = None
        viewer, pushed = viewer_of(request, "console"), pushes.wait_for(session.code)
        if not refusal:
            # The question that this tab had picked out has been answered.
            viewer = viewer._replace(tab=tuple(each for each in viewer.tab if each[0] != "ask"))
            if (screen := pushed.screens.get(viewer)) and screen.revision >= session.revision:
                regions = render_to_string("core/notice.html") + "".join(screen.regions)
                return HttpResponse(regions, headers={"X-Revision": screen.revision})
        tab = viewer.tab_for(signed_in(request))
        return action_response(session, lambda: Regions(session).console(tab), refusal)

    return view


show = console_action(calling(sessions.show, view=ShowingField()))
night_sky = console_action(calling(sessions.set_night_sky, on=FLAG))
timer = console_action(calling(sessions.set_timer, seconds=NUMBER))
end = console_action(calling(sessions.set_ended, ended=FLAG))
