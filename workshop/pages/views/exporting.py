"""Downloading one session, or several at once."""

from collections.abc import Sequence

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import FileResponse, Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.refusal import Refusal
from workshop.core.download import download
from workshop.core.refusals import explain
from workshop.core.views import facilitator, teacher, telling_refusal
from workshop.models import Session
from workshop.records import writing
from workshop.records.archive import export_warning
from workshop.records.csv_file import SEPARATORS


@require_safe
@facilitator
def export(request: HttpRequest, session: Session, format: str) -> HttpResponseBase:
    if format not in writing.FORMATS:
        raise Http404
    with telling_refusal(request):
        return _download(request, [session], format)
    return redirect("history", session.code)


@require_safe
@login_required
def export_many(request: HttpRequest) -> HttpResponseBase:
    format_ = request.GET.get("format", "csv")
    if format_ not in writing.FORMATS:
        raise BadRequest
    try:
        sessions = writing.find_sessions(teacher(request), request.GET.getlist("code"))
        return _download(request, sessions, format_)
    except Refusal as refusal:
        if refusal.code == writing.UNKNOWN:
            raise Http404 from None
        messages.error(request, explain(refusal))
        return redirect("sessions")


def _download(request: HttpRequest, sessions: Sequence[Session], format_: str) -> FileResponse:
    separator = request.GET.get("separator")
    if separator and separator not in SEPARATORS:
        raise BadRequest
    pseudonyms = request.GET.get("pseudonyms") == "1"
    content = writing.export(
        sessions,
        format_,
        separator=separator,
        pseudonyms=pseudonyms,
        scores=request.GET.get("scores") != "0",
        all_lines=request.GET.get("all_lines") == "1",
    )
    if format_ == "zip" and (warning := export_warning(sessions[0])):
        messages.warning(request, warning)
    title = sessions[0].title if len(sessions) == 1 else _("Sessions")
    day = timezone.localdate(sessions[-1].created_at)
    name = _("pseudonyms") if pseudonyms else title  # a title may name a person or the group
    return download(content, f"{day} {name}", format_)
