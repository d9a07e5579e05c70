"""Error pages. They touch no database, since the database may be what failed."""

import logging
import secrets
import sys

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.refusal import Refusal
from workshop.core.refusals import explain

STATUSES = {"too-large": 413, "stalled": 408, "disk-full": 507}


logger = logging.getLogger(__name__)


def error(
    request: HttpRequest, status: int, title: str, advice: str, *, report: bool = True
) -> HttpResponse:
    reference = _log(request, status)
    if request.headers.get("HX-Request") == "true":
        if status >= 500:
            advice += " " + _("Reference: %(reference)s") % {"reference": reference}
        # The page stays as it is, with all that was typed into it.
        notice = render_to_string("core/notice.html", {"notice": advice})
        return HttpResponse(notice, status=status, headers={"HX-Reswap": "none"})
    context = {
        "title": title,
        "advice": advice,
        "reference": reference,
        "report": report and status >= 500,
    }
    return HttpResponse(render_to_string("core/error.html", context), status=status)


def _log(request: HttpRequest, status: int) -> str:
    """Log the error page, and return the reference by which it is found in the log."""
    reference = secrets.token_hex(4)
    # The route's name, since the address may hold a code or a secret.
    route = request.resolver_match.url_name if request.resolver_match else "no route"
    details = {"anonymous": f"{reference}: status {status}, {route}"}
    logger.warning("Error page", exc_info=status >= 500 and sys.exception(), extra=details)
    return reference


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return error(request, STATUSES.get(refusal.code, 422), _("That did not work"), explain(refusal))


def bad_request(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    advice = _("The request was incomplete or too large. Reload the page and try again.")
    return error(request, 400, _("That did not work"), advice)


def forbidden(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    advice = _("This device is not allowed to do that. Ask the facilitator.")
    return error(request, 403, _("Not for this device"), advice)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _(
        "Nothing was changed. Reload the page and try again. "
        "If this keeps happening, allow cookies in your browser."
    )
    return error(request, 403, _("This page is out of date"), advice)


def not_found(request: HttpRequest, exception: Exception | None = None) -> HttpResponse:
    advice = _("Check the address and the code, or scan the QR code on the board again.")
    if request.resolver_match and "code" in request.resolver_match.kwargs:
        advice += " " + _("A game's code stops working a day after the game.")
    return error(request, 404, _("There is nothing here"), advice)


def database_away(request: HttpRequest) -> HttpResponse:
    advice = _("The database is not answering. Try again in a moment.")
    return error(request, 503, _("Please wait"), advice)


def database_damaged(request: HttpRequest) -> HttpResponse:
    advice = _(
        "The database is damaged. Start astrodixit again, by its icon or its command. "
        "It will offer to bring back its newest automatic copy."
    )
    if settings.HOSTED:
        advice = _("The database is damaged. Tell whoever runs this server.")
    # Nobody's sign-in can be checked now, so the report is on the page that offers the copy.
    return error(request, 503, _("Something went wrong"), advice, report=False)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("The fault is in the app. All that was saved before is safe. Reload and try again.")
    return error(request, 500, _("Something went wrong"), advice)
