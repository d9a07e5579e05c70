"""“Try it alone”: the three real screens side by side, under a line that says what to do."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import get_language, get_supported_language_variant
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRefresh

from workshop.core.snapshot import reading
from workshop.core.views import teacher
from workshop.dixit.actions import practice as actions
from workshop.dixit.screens.practice import Advice, advice
from workshop.dixit.state import DixitGame
from workshop.models import Session


@never_cache
@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def practice(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        language = get_supported_language_variant(get_language())
        actions.begin(teacher(request), language)
        return redirect("practice")
    if (session := _practice_of(request)) is None:
        return redirect("home")
    return render(request, "dixit/practice.html", {"session": session, "advice": _advice(session)})


@login_required
@require_POST
def follow(request: HttpRequest) -> HttpResponse:
    """Answer the page's polling: lay out the cards, and send any new advice."""
    session = _practice_of(request)
    if session is None or session.code != request.POST.get("code"):  # ended in another window
        return HttpResponseClientRefresh()
    actions.lay_out_the_cards(session)
    if (now := _advice(session)).words == request.POST.get("shown"):
        return HttpResponse(status=204)
    return render(request, "dixit/practice.html#advice", {"advice": now})


@login_required
@require_POST
def leave(request: HttpRequest) -> HttpResponse:
    actions.end(teacher(request))
    return redirect("new-dixit" if "play" in request.POST else "home")


def _practice_of(request: HttpRequest) -> Session | None:
    return Session.objects.filter(owner=teacher(request), practice=True).first()


def _advice(session: Session) -> Advice:
    with reading(session):
        return advice(DixitGame(session))


urlpatterns = [
    path("", practice, name="practice"),
    path("follow/", follow, name="follow-practice"),
    path("leave/", leave, name="leave-practice"),
]
