"""The page on which a teacher saves their letterhead."""

from functools import partial

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from workshop.core import saving
from workshop.core.views import teacher, telling_refusal
from workshop.decks.views.uploads import posted_file
from workshop.records.letterhead import letterhead_of, remove_logo, set_contact, set_logo, set_name

SAVERS = {"name": set_name, "contact": set_contact}


@login_required
@never_cache
@require_http_methods(["GET", "POST"])
def letterhead(request: HttpRequest) -> HttpResponse:
    owner_id = teacher(request).pk
    if request.method == "GET":
        context = {"letterhead": letterhead_of(owner_id)}
        return render(request, "pages/exports/letterhead.html", context)
    if save := SAVERS.get(request.GET.get("field", "")):
        return saving.answer(request, partial(save, owner_id))
    with telling_refusal(request):
        if request.POST.get("do") == "remove":
            remove_logo(owner_id)
        else:
            set_logo(owner_id, *posted_file(request))
    return redirect("letterhead")
