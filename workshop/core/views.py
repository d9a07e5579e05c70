"""What the views of every audience share: finding the session, and reading what was sent."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers

from games.refusal import Refusal
from workshop.core.actions.sessions import LATE
from workshop.core.admission import SignedIn, is_idle
from workshop.core.names import as_code
from workshop.core.phones import phone_of
from workshop.core.refusals import explain
from workshop.core.snapshot import reading, snapshot
from workshop.models import Session

P = ParamSpec("P")
SessionView = Callable[Concatenate[HttpRequest, Session, P], HttpResponseBase]
View = Callable[..., HttpResponseBase]
AnyView = TypeVar("AnyView", bound=View)
Act = Callable[..., object]  # does what a tap asks for, or raises a Refusal

# What fits in an integer column of either database.
LARGEST_NUMBER = 2**31 - 1
ONE_SCREEN = "one_screen"  # in the console's address, and then in a cookie
OPEN_TO_KEY = "open_to_key"  # a view's attribute
KEY_UNTIL = "astrodixit.key_until"  # in the META of a request that a key has let in
SCORER_AT = "astrodixit.scorer_at"  # there too, if it was a scorer's


def teacher(request: HttpRequest) -> User:
    """In a view that requires signing in."""
    return cast(User, request.user)


def open_to_key(view: AnyView) -> AnyView:
    """Let a console that was moved to a phone use this view, as its teacher: see access/keys.py."""
    setattr(view, OPEN_TO_KEY, True)
    return view


def with_key(request: HttpRequest) -> bool:
    return KEY_UNTIL in request.META


def as_scorer(request: HttpRequest) -> bool:
    return SCORER_AT in request.META


def signed_in(request: HttpRequest) -> SignedIn:
    return SignedIn(request.user.pk, request.META.get(KEY_UNTIL), request.META.get(SCORER_AT, ""))


def watched_session(request: HttpRequest, code: str) -> Session:
    """Find a session by its code, for a view that needs no snapshot."""
    session = get_object_or_404(Session, code=as_code(code))
    # The sign-in is read only if it matters, since that makes a picture's cache vary by cookie.
    if is_idle(session) and not signed_in(request).watches(session, phone_of(request.COOKIES)):
        raise Http404
    return session


def on_one_screen(request: HttpRequest) -> bool:
    """Whether the room can see this browser, so that it must show no secret."""
    return request.GET.get(ONE_SCREEN, request.COOKIES.get(ONE_SCREEN)) == "1"


def facilitator(view: SessionView[P]) -> View:
    """Give the view the session whose code is in the address, if the signed-in user owns it."""
    return login_required(_with_session(view, owned=True))


def anyone_with_code(view: SessionView[P]) -> View:
    return _with_session(view, owned=False)


def _with_session(view: Callable[..., HttpResponseBase], *, owned: bool) -> View:
    """A GET runs in one snapshot, so it cannot write. A POST uses `changing`, then `reading`."""

    @wraps(view)
    def with_session(request: HttpRequest, code: str, **kwargs: object) -> HttpResponseBase:
        who = signed_in(request)  # before the snapshot, since a lapsed sign-in is deleted
        phone = phone_of(request.COOKIES)
        try:
            with snapshot() if request.method in ("GET", "HEAD") else nullcontext():
                session = Session.objects.get(code=as_code(code))
                if not (who.leads(session) if owned else who.watches(session, phone)):
                    raise Http404
                response = view(request, session, **kwargs)
        except Session.DoesNotExist:  # also if it goes while the view runs
            raise Http404 from None
        # The Back button must not bring back a table that has moved on, or someone's hand.
        if not response.has_header("Cache-Control"):
            add_never_cache_headers(response)
        return response

    return with_session


def check_game(session: Session, game: str) -> None:
    if session.game != game:
        raise Refusal("This session plays another game.")


def in_game(game: str, make_view: Callable[[Act], View]) -> Callable[[Act], View]:
    """`make_view` for the taps of one game, which a session of another refuses."""

    def decorate(act: Act) -> View:
        @wraps(act)
        def checked(
            request: HttpRequest, session: Session, *args: object, **address: object
        ) -> None:
            check_game(session, game)
            act(request, session, *args, **address)

        return make_view(checked)

    return decorate


def as_number(text: str) -> int:
    try:
        number = int(text.replace("−", "-"))
    except ValueError:
        raise Refusal("Type a whole number.") from None
    if abs(number) > LARGEST_NUMBER:
        raise Refusal("That number is too large.")
    return number


def posted_number(request: HttpRequest, name: str) -> int:
    return as_number(request.POST.get(name, ""))


def posted_number_or_none(request: HttpRequest, name: str) -> int | None:
    return posted_number(request, name) if request.POST.get(name, "").strip() else None


def posted_flag(request: HttpRequest, name: str) -> bool:
    return request.POST.get(name) == "1"


def attempt(action: Callable[[], object]) -> Refusal | None:
    try:
        action()
    except Refusal as refusal:
        return refusal
    return None


def live_response(session: Session, regions: str) -> HttpResponse:
    return HttpResponse(regions, headers={"X-Revision": session.revision})


def receipt(session: Session) -> HttpResponse:
    """It takes down any earlier refusal, and names the revision that the page should await."""
    return HttpResponse(
        render_to_string("core/notice.html"), headers={"X-Stored": session.revision}
    )


def action_response(
    session: Session, regions: Callable[[], str], refusal: Refusal | None
) -> HttpResponse:
    """The current screen, with the reason if the action was refused."""
    # A late tap may be the repeat of one that worked, so it is no error.
    context = {"notice": explain(refusal), "calm": refusal.code == LATE} if refusal else {}
    notice = render_to_string("core/notice.html", context)
    with reading(session):
        response = live_response(session, notice + regions())
    if refusal:
        response.status_code = 422
    return response


@contextmanager
def telling_refusal(request: HttpRequest) -> Iterator[None]:
    """Catch a refusal, which ends the block, and show it on the next page."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, explain(refusal))


def form_page(request: HttpRequest, template: str, context: Mapping[str, object]) -> HttpResponse:
    """Render a form's page: with status 422 after a POST, since an accepted one redirects."""
    return render(request, template, context, status=422 if request.method == "POST" else 200)
