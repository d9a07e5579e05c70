"""Quitting, the report for whoever helps, and recovering from a damaged database."""

import platform
import sqlite3
from functools import partial
from importlib.metadata import distributions

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.core import signing
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from workshop.core.download import download
from workshop.serving import copies, log, space
from workshop.serving.running import running

RECOVERY_LINK_SECONDS = 3600


@login_required
@require_POST
def quit_app(request: HttpRequest) -> HttpResponse:
    if settings.HOSTED:
        raise Http404
    if running.stop:
        running.stop()
    # It needs no file from the server, which will be gone.
    return render(request, "serving/stopped.html")


@login_required
@require_safe
def report(request: HttpRequest) -> HttpResponseBase:
    lines = [
        f"Made: {timezone.now():%Y-%m-%d %H:%M} UTC",
        f"System: {platform.platform()}, Python {platform.python_version()}",
        f"Mode: {'a school' if settings.HOSTED else 'a laptop'}",
        f"Database: {connection.vendor}, with SQLite {sqlite3.sqlite_version}",
        f"Free on the disk: {space.free() // space.MEGABYTE} MB",
        "",
        *sorted({f"{each.name} {each.version}" for each in distributions()}, key=str.lower),
        "",
        log.read() or "The log is empty.",
    ]
    return download("\n".join(lines).encode(), f"astrodixit-report-{timezone.localdate()}", "txt")


def recovery_path() -> str:
    """Return a signed link to recovery, since a damaged database cannot store a sign-in link."""
    return reverse("recover", args=[signing.dumps("", salt="recover")])


@require_http_methods(["GET", "POST"])
def recover(request: HttpRequest, secret: str) -> HttpResponse:
    try:
        signing.loads(secret, salt="recover", max_age=RECOVERY_LINK_SECONDS)
    except signing.BadSignature:
        raise Http404 from None
    if not (running.recovery or copies.is_damaged_database()):
        link, running.link_after_recovery = running.link_after_recovery, ""
        return redirect(link or "/")
    copy = copies.newest_sound()
    if request.method == "POST" and running.stop and not running.recovery:
        running.recovery = partial(copies.go_back_to, None if "empty" in request.POST else copy)
        running.damage_seen = True
        running.stop()
    context = {
        "csrf_token": get_token(request),
        "made_at": copy and copies.made_at(copy),
        "working": running.recovery is not None,
        "folder": settings.DATA_DIR / "backups",
    }
    # Without the request, whose user could only be read from the database.
    return render(None, "serving/recover.html", context)
