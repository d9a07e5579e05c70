"""The views with which a teacher puts their own texts in place of ours."""

from collections.abc import Callable, Sequence

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from games.refusal import Refusal
from workshop.astrology import actions, school_file
from workshop.astrology.clues import term_groups, wider_group
from workshop.astrology.keys import is_key
from workshop.astrology.texts import Text, Texts
from workshop.core import saving
from workshop.core.download import download
from workshop.core.refusals import explain
from workshop.core.views import teacher


@login_required
@never_cache
@require_http_methods(["GET", "POST"])
def keywords(request: HttpRequest) -> HttpResponse:
    """Show a field for each term, which is blank while the teacher has no keywords for it."""
    if request.method == "POST":
        return _save(request, lambda typed, text: typed)
    texts = Texts(teacher(request).pk)
    groups = [
        (label, [(chip, texts.own.get(chip.id, ""), texts.ours[chip.id]) for chip in chips])
        for label, chips in (*term_groups(), wider_group())
    ]
    return render(request, "astrology/keywords.html", {"groups": groups})


@login_required
@require_POST
def rewrite(request: HttpRequest) -> HttpResponse:
    """Save a text that is rewritten in place. A blank one is answered with the original."""
    return _save(request, lambda typed, text: text.words)


def _save(request: HttpRequest, shown: Callable[[str, Text], str]) -> HttpResponse:
    key, language = request.GET.get("key", ""), request.GET.get("language", "")
    if not is_key(key) or language not in dict(settings.LANGUAGES):
        raise Http404

    def save(typed: str, seen: Sequence[str]) -> str:
        return shown(typed, actions.rewrite(teacher(request), language, key, typed, seen))

    return saving.answer(request, save)


@login_required
@require_GET
def export_texts(request: HttpRequest) -> FileResponse:
    name = f"{timezone.localdate()} {gettext('Your school’s texts')}"
    return download(school_file.write(teacher(request)), name, "json")


@login_required
@require_POST
def import_texts(request: HttpRequest) -> HttpResponse:
    try:
        if "file" not in request.FILES:
            raise Refusal("Choose a file of texts first.")
        by_language = school_file.read(request.FILES.getlist("file")[0])
        actions.set_texts(teacher(request), by_language)
    except Refusal as refusal:
        messages.error(request, explain(refusal))
    else:
        count = sum(map(len, by_language.values()))
        messages.success(request, gettext("Texts loaded: %(count)s.") % {"count": count})
    return redirect("reference")
