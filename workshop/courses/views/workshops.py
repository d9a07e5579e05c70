"""Preparing a workshop, and starting it."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from workshop.charts.privacy import is_private
from workshop.core import saving
from workshop.core.download import download
from workshop.core.views import facilitator, posted_number_or_none
from workshop.courses.actions import plan_texts, plans
from workshop.courses.printing.plan import plan_on_paper
from workshop.courses.screens.planning import charts_for_plan
from workshop.courses.views.plan_editor import PlanEditor
from workshop.courses.views.shared import own_group, own_workshop, page, posted
from workshop.groups.running_order import steps_of
from workshop.groups.state import title_of
from workshop.models import Session
from workshop.models.courses import Group, Workshop

Savers = dict[str, Callable[..., str]]  # by the field's name

OF_A_WORKSHOP: Savers = {
    "title": plan_texts.set_title,
    "theme": plan_texts.set_theme,
    "day": plan_texts.set_day,
    "next_date": plan_texts.set_next_date,
    **{n: partial(plan_texts.set_note, n) for n in ("introduction", "closing_note", "assignment")},
}
OF_A_STEP: Savers = {
    "minutes": plan_texts.set_minutes,
    "term": plan_texts.set_term,
    "in_words": plan_texts.set_in_words,
    "card_count": plan_texts.set_card_count,
    **{name: partial(plan_texts.set_step_text, name) for name in ("heading", "text", "comment")},
}
OF_A_CLUE: Savers = {
    "text": plan_texts.reword,
    "question": plan_texts.set_question,
    "comment": plan_texts.set_comment,
}


@require_POST
@own_group
def prepare(request: HttpRequest, group: Group) -> HttpResponse:
    return redirect("plan", plans.prepare_next(group, posted_number_or_none(request, "seen")).pk)


@require_POST
@facilitator
def play_again(request: HttpRequest, session: Session) -> HttpResponse:
    """Redirect from a session to the plan of its group's next workshop."""
    if session.workshop:
        return redirect("plan", plans.next_workshop(session.workshop.group).pk)
    return redirect("groups")


@own_workshop
def plan(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    editor = PlanEditor(workshop, posted(request))
    if request.method != "POST" or not editor.press(request.POST.get("do", "")):
        charts = charts_for_plan(workshop, private=is_private(request))
        return page(request, "plan", editor.context() | {"charts": charts})
    if request.POST.get("do") == "save":
        messages.success(request, _("The plan is saved."))
    return redirect(editor.next_address)


@require_POST
@own_workshop
def plan_text(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    """Save the one field that the address names: the workshop's, a step's or a clue's."""
    asked = request.GET
    row: object = workshop
    actions = OF_A_WORKSHOP
    if "step" in asked:
        row = next((step for step in steps_of(workshop.pk) if step.key == asked["step"]), None)
        actions = OF_A_STEP
    elif "clue" in asked:
        row = next((clue for clue in workshop.clues.all() if str(clue.pk) == asked["clue"]), None)
        actions = OF_A_CLUE
    if row is None:
        raise Http404
    if (action := actions.get(asked.get("field", ""))) is None:
        return HttpResponseBadRequest()
    return saving.answer(request, partial(action, row))


@require_safe
@own_workshop
def printed_plan(request: HttpRequest, workshop: Workshop) -> HttpResponseBase:
    return download(plan_on_paper(workshop), f"{_('Plan')} {title_of(workshop)}", "pdf")


@require_POST
@own_workshop
def delete(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    """Delete a workshop, unless it has been held: then it goes only with its sessions."""
    Workshop.objects.filter(pk=workshop.pk, sessions=None).delete()
    return redirect("group", workshop.group_id)
