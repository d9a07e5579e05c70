from collections.abc import Callable
from typing import Any

from django.db import Error as DatabaseError
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin

from games.refusal import Refusal
from workshop.core import error_pages
from workshop.core.faults import disk_full, is_damaged, is_disk_full
from workshop.models import Session
from workshop.serving.gateway import REFUSED
from workshop.serving.running import running

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; connect-src 'self' {sockets}; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)


class Health(MiddlewareMixin):
    """Answers /healthz. It comes first, as a monitor uses plain http and any host name."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path not in ("/healthz", "/healthz/"):
            return None
        if running.damage_seen:
            return HttpResponse("The database is damaged.\n", "text/plain", status=503)
        try:
            Session.objects.exists()
        except DatabaseError:
            return HttpResponse("The database is not answering.\n", "text/plain", status=503)
        return HttpResponse("ok\n", "text/plain")


class CompressText(GZipMiddleware):
    """Compresses pages, which shrink to a quarter, and leaves pictures, PDFs and zips alone."""

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        is_text = response.get("Content-Type", "").startswith(("text/", "image/svg"))
        if is_text and response.status_code == 200:
            return super().process_response(request, response)
        return response


class ContentSecurityPolicy:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        # Older Safari does not count a page's own sockets as 'self'.
        sockets = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
        response = self.get_response(request)
        # The policy would stop a browser's own PDF viewer.
        if response.get("Content-Type") != "application/pdf":
            policy = POLICY.format(sockets="" if "[" in sockets else sockets)
            response.setdefault("Content-Security-Policy", policy)
        # A page from the cache would show an old round, or a console after signing out.
        response.setdefault("Cache-Control", "no-store")
        return response


class PlainFaults(MiddlewareMixin):
    """Shows error pages for a refused upload, a full disk, and a database down or damaged."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if refusal := request.META.get(REFUSED):
            return error_pages.refused(request, refusal)
        if running.awaiting_recovery and not request.path.startswith("/recover/"):
            return error_pages.database_damaged(request)
        # PostgreSQL cannot hold this character, even in a query.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return error_pages.bad_request(request)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if is_disk_full(error):
            return error_pages.refused(request, disk_full())
        if is_damaged(error):
            running.damage_seen = True
            return error_pages.database_damaged(request)
        if isinstance(error, Refusal):
            return error_pages.refused(request, error)
        if isinstance(error, OperationalError | InterfaceError):
            return error_pages.database_away(request)
        return None
