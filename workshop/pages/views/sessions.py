"""The list of a teacher's sessions: finding them, putting them away, and deleting them."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from workshop.core.actions import sessions as actions
from workshop.core.catalogue import game_named
from workshop.core.views import facilitator, posted_flag, teacher
from workshop.decks import inbox
from workshop.models import Session
from workshop.pages.session_list import session_list


@require_safe
@login_required
def sessions(request: HttpRequest) -> HttpResponse:
    search, archived = request.GET.get("q", ""), request.GET.get("archived") == "1"
    listed = session_list(teacher(request), search, archived, request.GET.get("page", ""))
    context = {
        "listed": listed,
        "rows": [(session, game_named(session.game), names) for session, names in listed.rows],
        "search": search,
        "archived": archived,
    }
    return render(request, "pages/history/sessions.html", context)


@require_POST
@facilitator
def archive(request: HttpRequest, session: Session) -> HttpResponse:
    archived = posted_flag(request, "archived")
    actions.set_archived(session, archived)
    done = _("“%(title)s” is in the archive.") if archived else _("“%(title)s” is back.")
    return _back_to_the_list(request, done % {"title": session.title})


@require_http_methods(["GET", "POST"])
@facilitator
def delete(request: HttpRequest, session: Session) -> HttpResponse:
    if request.method == "GET":
        return render(request, "pages/history/delete.html", {"session": session})
    actions.delete(session)
    inbox.sweep()
    return _back_to_the_list(request, _("“%(title)s” has been deleted.") % {"title": session.title})


def _back_to_the_list(request: HttpRequest, message: str) -> HttpResponse:
    """Redirect to the session list, with the search and the page that the teacher came from."""
    messages.success(request, message)
    return redirect(reverse("sessions", query=request.GET))
