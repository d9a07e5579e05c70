"""Finding what an address names, for its owner alone."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import wraps
from typing import Any, NamedTuple

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.refusal import Refusal
from workshop.core.refusals import explain
from workshop.core.snapshot import snapshot
from workshop.core.views import View, form_page, teacher
from workshop.models.courses import Group, Member, Workshop


def _owned(rows: QuerySet[Any], owner: str, argument: str) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @login_required
        @never_cache
        @wraps(view)
        def found(request: HttpRequest, **address: int) -> HttpResponseBase:
            owner_id = teacher(request).pk
            try:
                with nullcontext() if request.method == "POST" else snapshot():
                    return view(request, rows.get(pk=address[argument], **{owner: owner_id}))
            except ObjectDoesNotExist:  # also if it goes while the view runs
                raise Http404 from None

        return found

    return decorate


own_group = _owned(Group.objects.all(), "owner", "group_id")
own_member_or_stand_in = _owned(Member.objects.all(), "group__owner", "member_id")
own_workshop = _owned(Workshop.objects.all(), "group__owner", "workshop_id")


def own_member(view: View) -> View:
    @own_member_or_stand_in
    @wraps(view)
    def found(request: HttpRequest, member: Member) -> HttpResponseBase:
        return redirect("forgotten", member.group_id) if member.forgotten else view(request, member)

    return found


def posted(request: HttpRequest, do: str | None = None) -> Any:
    """Return a form's data, if it was sent. A page tells its several forms apart by `do`."""
    return (
        request.POST if request.method == "POST" and do in (None, request.POST.get("do")) else None
    )


class Done(NamedTuple):
    result: Any


def done(form: forms.BaseForm, action: Callable[..., object]) -> Done | None:
    """Call the action with the form's values. A refusal is shown on the form."""
    if form.is_valid():
        try:
            return Done(action(**form.cleaned_data))
        except Refusal as refusal:
            form.add_error(None, explain(refusal))
    return None


def overtaken(request: HttpRequest, *sent: forms.BaseForm) -> bool:
    """Say so if a form chose something that has gone, as the second of two taps does."""
    gone = any(form.has_error(name, "invalid_choice") for form in sent for name in form.errors)
    if gone:
        messages.info(request, _("That was done already, or has changed since."))
    return gone


def page(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    return form_page(request, f"courses/{template}.html", context)
