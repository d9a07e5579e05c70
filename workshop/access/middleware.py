"""The limit on guessing sessions' codes, and letting a key in where it may go."""

from contextlib import suppress
from typing import Any

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from workshop.access import throttle
from workshop.access.keys import SCORERS_ROUTES, working_key_of
from workshop.core import error_pages
from workshop.core.admission import holds_a_seat
from workshop.core.phones import phone_of
from workshop.core.views import KEY_UNTIL, OPEN_TO_KEY, SCORER_AT, signed_in
from workshop.models import Session


class WrongCodeLimit(MiddlewareMixin):
    """Limits wrong guesses at every address that holds a session's code."""

    def process_view(
        self, request: HttpRequest, view: object, args: object, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        code = _code_in(request)
        if code is None or throttle.may_try_code(address_of(request), code):
            return None
        return None if request.user.is_authenticated else _too_many_codes(request)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        code = _code_in(request)
        if code is not None and response.status_code in (200, 204, 404):
            throttle.note_code(address_of(request), code, right=response.status_code != 404)
        return response


class KeyHolder(MiddlewareMixin):
    """Lets a key act as its teacher in the views that are open to it. Elsewhere it is a visitor."""

    def process_view(self, request: HttpRequest, view: object, *arguments: object) -> None:
        sign_in = request.session.session_key
        if not (sign_in and hasattr(view, OPEN_TO_KEY)):
            return
        # The view meets the same fault, and only a view's faults get a page that names them.
        with suppress(DatabaseError):
            if not request.user.is_authenticated and (key := working_key_of(sign_in)):
                request.user, request.META[KEY_UNTIL] = key.owner, key.key_until


class TableScorer(MiddlewareMixin):
    """Lets the phone that keeps a table's score act as its teacher, on that table's console."""

    def process_view(self, request: HttpRequest, *arguments: object) -> HttpResponse | None:
        route = request.resolver_match.url_name if request.resolver_match else None
        if route not in SCORERS_ROUTES or not (phone := phone_of(request.COOKIES)):
            return None
        tables = Session.objects.filter(code=_code_in(request), hall__isnull=False)
        if (table := tables.select_related("owner").first()) is None:
            return None
        who = signed_in(request).or_scorer(table, phone)
        if who.scorer_at:
            request.user = table.owner
            request.META |= {KEY_UNTIL: who.key_until, SCORER_AT: who.scorer_at}
        elif route == "console" and not who.leads(table) and holds_a_seat(table, phone):
            return redirect("play", table.code)  # its key was taken back
        return None


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def _code_in(request: HttpRequest) -> str | None:
    code = request.resolver_match.kwargs.get("code") if request.resolver_match else None
    return None if code is None else str(code).upper()


def _too_many_codes(request: HttpRequest) -> HttpResponse:
    advice = _("Too many wrong codes came from this network. Try again in ten minutes.")
    response = error_pages.error(request, 429, _("Please wait"), advice)
    response["Retry-After"] = throttle.WINDOW_SECONDS
    return response
