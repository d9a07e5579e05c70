"""Moving the console to the facilitator's phone, with the whole room watching the laptop."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import escape
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from games.refusal import Refusal
from workshop.access import actions as access
from workshop.access.views.sign_in import give_key
from workshop.core import addresses
from workshop.core.admission import code_expired
from workshop.core.refusals import explain
from workshop.core.views import facilitator, posted_number, teacher
from workshop.models import Session
from workshop.models.access import Handover

COOKIE = "astrodixit_handover"
CONFIRMED, TAKEN_OVER = "handover_confirmed", "taken_over"  # kept with each one's sign-in


@require_http_methods(["GET", "POST"])
@facilitator
def offer(request: HttpRequest, session: Session) -> HttpResponse:
    if "number" in request.POST:
        return _confirm(request, session)
    if request.method == "POST":
        request.session.pop(CONFIRMED, None)
        access.offer_handover(session)
        return redirect("handover", session.code)
    if "done" in request.GET:
        return _page(request, session, done=True)
    reachable = bool(addresses.phone_origin())
    return _page(request, session, link=_link(access.open_handover(session)), reachable=reachable)


def _confirm(request: HttpRequest, session: Session) -> HttpResponse:
    """Check the phone's number. With htmx, a wrong one leaves the QR code on the page."""
    by_htmx = "HX-Request" in request.headers
    try:
        number = posted_number(request, "number")
        if number != request.session.get(CONFIRMED):  # or it is the same form, sent again
            access.confirm_handover(teacher(request), number)
    except Refusal as refusal:
        if by_htmx:
            return HttpResponse(escape(explain(refusal)))
        link = _link(access.open_handover(session))
        return _page(request, session, status=422, link=link, problem=explain(refusal))
    request.session[CONFIRMED] = number
    if by_htmx:
        return HttpResponseClientRedirect(f"{request.path}?done")
    return _page(request, session, done=True)


def _link(offered: Handover | None) -> str:
    origin = addresses.phone_origin()
    return origin + reverse("take-over", args=[offered.token]) if origin and offered else ""


def _page(
    request: HttpRequest, session: Session, status: int = 200, **context: object
) -> HttpResponse:
    return render(request, "access/handover.html", {"session": session, **context}, status=status)


@require_GET
@never_cache
def take_over(request: HttpRequest, token: str) -> HttpResponse:
    """Show the phone its number. The page asks again every second until the laptop confirms."""
    asking_again = "HX-Request" in request.headers
    waiting = access.handover_request(token, request.COOKIES.get(COOKIE, ""))
    if waiting and access.complete_handover(waiting):
        if request.user != waiting.handover.owner:
            give_key(request, waiting.handover.owner)
        console = _first_stop(waiting.handover)
        request.session[TAKEN_OVER] = [token, console]
        return HttpResponseClientRedirect(console) if asking_again else redirect(console)
    if asking_again:
        return HttpResponse(status=204) if waiting else HttpResponseClientRefresh()
    used, console = request.session.get(TAKEN_OVER, ["", ""])
    if used == token:  # by Back, or from the camera's history
        return redirect(console)
    if waiting:
        return render(request, "access/take_over.html", {"number": waiting.number})
    secret, number = access.request_handover(token)
    response = render(request, "access/take_over.html", {"number": number})
    response.set_cookie(COOKIE, secret, httponly=True, secure=request.is_secure(), samesite="Lax")
    return response


def _first_stop(handover: Handover) -> str:
    """A key opens no game that is long over, but its phone may be wanted as a camera."""
    session = Session.objects.filter(code=handover.code).first()
    if session is None or code_expired(session):
        return reverse("home")
    return reverse("console", args=[session.code])
