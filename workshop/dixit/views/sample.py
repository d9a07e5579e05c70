"""Opening the sample game."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language, get_supported_language_variant
from django.views.decorators.http import require_POST

from workshop.core.views import teacher
from workshop.dixit.record.sample import read_sample
from workshop.models import Session
from workshop.records.importing import import_record


@require_POST
@login_required
def sample(request: HttpRequest) -> HttpResponse:
    """Open a fresh copy of the sample game, unless the last one is still untouched."""
    owner = teacher(request)
    record = read_sample(get_supported_language_variant(get_language()))
    untouched = Session.objects.filter(owner=owner, sample=True, title=record.title, revision=0)
    session = untouched.first() or import_record(owner, record)
    return redirect("console", session.code)
