"""The views with which a teacher puts their own texts in place of ours."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import get_language, gettext
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from games.astrology.vocabulary import TERMS
from games.refusal import Refusal
from workshop.astrology import school_file
from workshop.astrology.actions import set_keywords, set_texts
from workshop.astrology.clues import term_groups, wider_group
from workshop.astrology.keys import is_key
from workshop.astrology.texts import Text, Texts, our_texts
from workshop.core.download import download
from workshop.core.refusals import explain
from workshop.core.views import attempt, teacher
from workshop.models.keywords import LONGEST


class KeywordsForm(forms.Form):
    """This form has a field a term, showing our keywords while the teacher has none."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        ours = our_texts(get_language())
        for term in TERMS:
            widget = forms.Textarea({"placeholder": ours[term], "dir": "auto", "rows": 2})
            self.fields[term] = forms.CharField(max_length=LONGEST, required=False, widget=widget)
            # With this, a browser cuts pasted text without a word.
            del self.fields[term].widget.attrs["maxlength"]


@login_required
@require_http_methods(["GET", "POST"])
def keywords(request: HttpRequest) -> HttpResponse:
    owner = teacher(request)
    form = KeywordsForm(request.POST or None, initial=Texts(owner.pk).own)
    if form.is_valid():
        sent = {term: text for term, text in form.cleaned_data.items() if term in request.POST}
        set_keywords(owner, get_language(), sent)
        messages.success(request, gettext("Your keywords are saved."))
        return redirect("reference")
    groups = [
        (label, [(chip, form[chip.id]) for chip in chips])
        for label, chips in (*term_groups(), wider_group())
    ]
    context = {"groups": groups, "form": form}
    return render(request, "astrology/keywords.html", context, status=422 if form.errors else 200)


@login_required
@require_http_methods(["GET", "POST"])
def rewrite(request: HttpRequest) -> HttpResponse:
    """Show the form that rewrites one text in place on its page, and then the text again."""
    owner = teacher(request)
    key, language = request.GET.get("key", ""), request.GET.get("language", "")
    if not is_key(key) or language not in dict(settings.LANGUAGES):
        raise Http404
    if request.method == "POST":
        typed = "" if "restore" in request.POST else request.POST.get("words", "")
        if refusal := attempt(lambda: set_texts(owner, {language: {key: typed}})):
            # With any status but 200, htmx would not show the reason.
            context = {"text": Text(key, language, typed), "problem": explain(refusal)}
            return render(request, "astrology/text_form.html", context)
    template = "text_form" if request.method == "GET" and "cancel" not in request.GET else "text"
    return render(request, f"astrology/{template}.html", {"text": Texts(owner.pk, language)[key]})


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
        set_texts(teacher(request), by_language)
    except Refusal as refusal:
        messages.error(request, explain(refusal))
    else:
        count = sum(map(len, by_language.values()))
        messages.success(request, gettext("Texts loaded: %(count)s.") % {"count": count})
    return redirect("reference")
