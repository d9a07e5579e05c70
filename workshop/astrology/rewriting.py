"""The views with which a teacher checks our texts, or puts their own in place of them."""

from collections.abc import Callable, Sequence

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import BadRequest
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from games.refusal import Refusal
from workshop.astrology import actions, school_file
from workshop.astrology.checks import is_fingerprint
from workshop.astrology.clues import term_groups, wider_group
from workshop.astrology.keys import is_key
from workshop.astrology.texts import Text, Texts
from workshop.core import saving
from workshop.core.download import download
from workshop.core.refusals import explain
from workshop.core.views import posted_flag, teacher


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


@login_required
@require_POST
def tick(request: HttpRequest) -> HttpResponse:
    """Tick texts as checked, or untick one. They go by the very words that the page showed."""
    fingerprints, checked = request.POST.get("texts", "").split(), posted_flag(request, "checked")
    if not all(map(is_fingerprint, fingerprints)):
        raise BadRequest
    actions.set_checked(teacher(request), fingerprints, checked)
    if url_has_allowed_host_and_scheme(back := request.POST.get("next", ""), None):
        return HttpResponseRedirect(back)
    button = f"astrology/checking.html#{'ticked' if checked else 'unticked'}"
    return render(request, button, {"fingerprint": "".join(fingerprints)})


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
        by_language, checked = school_file.read(request.FILES.getlist("file")[0])
        actions.set_texts(teacher(request), by_language)
        actions.set_checked(teacher(request), checked, True)
    except Refusal as refusal:
        messages.error(request, explain(refusal))
    else:
        count = sum(map(len, by_language.values()))
        messages.success(request, gettext("Texts loaded: %(count)s.") % {"count": count})
        if checked:
            ticked = gettext("Texts ticked as checked: %(count)s.") % {"count": len(checked)}
            messages.success(request, ticked)
    return redirect("reference")
