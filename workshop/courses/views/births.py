"""A group's births: typed, or opened from a list."""

from collections.abc import Sequence
from functools import partial, wraps
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from workshop.charts.birth import read_birth
from workshop.charts.places import offered
from workshop.charts.privacy import crosses_wifi, is_private
from workshop.charts.question import BirthQuestion
from workshop.core.alphabet import by_name
from workshop.core.refusals import explain
from workshop.core.views import View, telling_refusal
from workshop.courses import birth_rows
from workshop.courses.actions.births import save_births, set_casting
from workshop.courses.birth_rows import BirthRow
from workshop.courses.screens.chart import HOUSE_SYSTEMS
from workshop.courses.views.shared import done, own_group, page, posted
from workshop.groups.charts import birth_of
from workshop.models.courses import Group
from workshop.records.births import read_births
from workshop.records.roster.reading import LARGEST_FILE


class CastingForm(forms.Form):
    houses = forms.ChoiceField(
        label=gettext_lazy("House system"),
        choices=[each for each in HOUSE_SYSTEMS.items() if each[0] != "porphyry"],
    )
    node = forms.ChoiceField(
        label=gettext_lazy("The Moon's node"),
        choices=[("true", gettext_lazy("True node")), ("mean", gettext_lazy("Mean node"))],
    )


def in_private(view: View) -> View:
    @own_group
    @wraps(view)
    def checked(request: HttpRequest, group: Group) -> HttpResponseBase:
        # What is posted was typed on this screen, so only the Wi-Fi matters for the answer.
        if is_private(request) or (request.method == "POST" and not crosses_wifi(request)):
            return view(request, group)
        context = {"group": group, "over_wifi": crosses_wifi(request)}
        return render(request, "courses/births_hidden.html", context, status=403)

    return checked


@in_private
def births(request: HttpRequest, group: Group) -> HttpResponse:
    casting = CastingForm(posted(request, "casting"), initial=vars(group))
    if done(casting, partial(set_casting, group)):
        messages.success(request, _("Saved."))
        return redirect(request.get_full_path())
    context: dict[str, Any] = {"group": group, "casting": casting}
    if not posted(request, "save"):
        return page(request, "births", context | _table(group, [*birth_rows.members_rows(group)]))

    sent = list(birth_rows.posted_rows(request.POST.dict()))
    rows = save_births(group, sent)
    if saved := sum(row.taken and row.is_changed for row in sent) - len(rows):
        messages.success(request, _("Rows saved: %(count)s.") % {"count": saved})
    if file := request.FILES.get("file"):
        with telling_refusal(request):
            people = read_births(file.read(LARGEST_FILE + 1), file.name or "")
            rows += birth_rows.files_rows(group, people)
            context["file"] = file.name
    if not rows:
        return redirect(request.get_full_path())
    context |= _table(group, rows) | {"pending": True}
    return render(request, "courses/births.html", context, status=200 if file else 422)


@require_POST
@in_private
def check(request: HttpRequest, group: Group) -> HttpResponse:
    """Say how a row would be read. It is a POST, so that no birth is ever in an address."""
    row = birth_rows.posted_row(request.POST.dict(), request.POST.get("row", ""))
    towns = offered(row.written.place) if request.POST.get("typing") else []
    try:
        row = row._replace(birth=read_birth(row.written))
        towns = [town for town in towns if row.birth and town.text != row.birth.place.written]
    except BirthQuestion as question:
        if any(row.written) and not (towns and question.part == "place"):
            row = row._replace(question=question)
    return render(request, "courses/births.html#reading", _shown(row) | {"towns": towns})


def _table(group: Group, rows: Sequence[BirthRow]) -> dict[str, Any]:
    members = {str(each.pk): each.name for each in by_name(group.members.filter(forgotten=False))}
    matched = {row.member for row in rows}
    free = [each for each in members.items() if each[0] not in matched]
    stored = birth_rows.stored_births(group)
    shown = []
    for row in rows:
        earlier = birth_of(stored[row.member]) if row.from_file and row.member in stored else None
        is_replaced = earlier and earlier.written != row.written
        shown.append(
            _shown(row)
            | {"member_name": members.get(row.member), "replaces": earlier if is_replaced else None}
        )
    return {"rows": shown, "free": free, "any_stored": bool(stored)}


def _shown(row: BirthRow) -> dict[str, Any]:
    return {"row": row, "question": explain(row.question) if row.question else ""}
