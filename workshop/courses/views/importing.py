"""Bringing a session, a group or a plan in from a file."""

from typing import IO

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core import signing
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.refusal import Refusal
from workshop.core.misplaced import Misplaced, ZipKind
from workshop.core.refusals import explain
from workshop.core.views import teacher
from workshop.core.write_lock import teachers_turn
from workshop.courses import receiving
from workshop.groups.state import group_names
from workshop.models import Session
from workshop.records.archive import import_warning, read_file
from workshop.records.importing import import_record
from workshop.records.reading import read_record
from workshop.records.record import Record
from workshop.records.repeats import find_repeat

SALT = "import-again"


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def import_file(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    try:
        if "again" in request.POST:
            return _import_again(request)
        if (upload := request.FILES.get("file")) is None:
            raise Refusal("Choose a file first.")
        return _import(request, upload)
    except Misplaced as misplaced:
        return redirect(misplaced.send_on(request))
    except Refusal as refusal:
        return _page(request, explain(refusal))


def _page(request: HttpRequest, error: str = "") -> HttpResponse:
    context = {"groups": group_names(teacher(request)), "error": error}
    return render(request, "pages/exports/import.html", context, status=422 if error else 200)


def _import(request: HttpRequest, upload: IO[bytes]) -> HttpResponse:
    owner = teacher(request)
    try:
        record = read_file(upload)
    except Misplaced as other:
        if other.kind is ZipKind.GROUP:
            return _arrive(request, "group", receiving.import_group(owner, upload))
        if other.kind is ZipKind.PLAN:
            group = request.POST.get("group", "")
            return _arrive(request, "plan", receiving.import_plan(owner, upload, group))
        raise
    with teachers_turn(owner.pk):
        repeat = find_repeat(owner, record)
        session = repeat.session if repeat else import_record(owner, record)
        newest = Session.objects.aggregate(Max("pk"))["pk__max"]
    if not repeat:
        return _imported(request, session, record)
    # The question carries the record, whose pictures are stored, so the file is chosen only once.
    again = signing.dumps([newest, record.as_json().decode()], salt=SALT, compress=True)
    return render(request, "pages/exports/repeat.html", {"repeat": repeat, "again": again})


def _import_again(request: HttpRequest) -> HttpResponse:
    try:
        newest, content = signing.loads(request.POST["again"], salt=SALT)
    except signing.BadSignature:
        raise Refusal("Choose a file first.") from None
    record = read_record(content.encode())
    with teachers_turn(teacher(request).pk):
        first_tap = find_repeat(teacher(request), record, after=newest)
        session = first_tap.session if first_tap else import_record(teacher(request), record)
    return _imported(request, session, record)


def _imported(request: HttpRequest, session: Session, record: Record) -> HttpResponse:
    messages.success(request, _("The session is imported."))
    if warning := import_warning(session, record):
        messages.warning(request, warning)
    return redirect("history", session.code)


def _arrive(request: HttpRequest, page: str, arrived: receiving.Arrived) -> HttpResponse:
    messages.success(request, arrived.summary)
    for warning in arrived.warnings:
        messages.warning(request, warning)
    return redirect(page, arrived.row.pk)
