"""Quitting, the report for whoever helps, and recovering from a damaged database."""

import platform
import sqlite3
from importlib.metadata import distributions

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core import signing
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from workshop.access.views.sign_in import let_in
from workshop.core.download import download
from workshop.serving import log, recovery, space
from workshop.serving.running import Recovery, running
from workshop.serving.teachers import find_teacher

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
    return _report()


@require_safe
def recovery_report(request: HttpRequest, secret: str) -> HttpResponseBase:
    _check_link(secret)
    return _report()


def _report() -> HttpResponseBase:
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


def _check_link(secret: str) -> None:
    try:
        signing.loads(secret, salt="recover", max_age=RECOVERY_LINK_SECONDS)
    except signing.BadSignature:
        raise Http404 from None


@require_http_methods(["GET", "POST"])
def recover(request: HttpRequest, secret: str) -> HttpResponse:
    _check_link(secret)
    if (chosen := running.recovery) and chosen.done:
        running.recovery = None
        if not running.awaiting_recovery:
            return _welcome_back(request, chosen)
    if not (running.awaiting_recovery or running.recovery or recovery.is_needed()):
        return redirect("home")
    copy = None if running.recovery else recovery.best_copy()
    empty = "empty" in request.POST
    if request.method == "POST" and (copy or empty) and running.stop and not running.recovery:
        running.recovery = Recovery(None if empty else copy)
        running.awaiting_recovery = running.damage_seen = True
        running.stop()
    context = {
        "csrf_token": get_token(request),
        "secret": secret,
        "made_at": copy and copy.made_at,
        "working": running.recovery is not None,
        "folder": settings.DATA_DIR / "backups",
    }
    # Without the request, whose user could only be read from the database.
    return render(None, "serving/recover.html", context)


def _welcome_back(request: HttpRequest, finished: Recovery) -> HttpResponse:
    let_in(request, find_teacher())
    if finished.copy is None:
        messages.info(request, _("astrodixit is empty now. If you have a backup, restore it here."))
        return redirect("backup")
    text = _("The copy is back (%(time)s). Other devices are signed out.")
    time = date_format(timezone.localtime(finished.copy.made_at), "DATETIME_FORMAT")
    messages.success(request, text % {"time": time})
    return redirect("home")
