"""Preparing a workshop, and starting it."""

from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from workshop.core import saving
from workshop.core.download import download
from workshop.core.views import facilitator, posted_number_or_none
from workshop.courses.actions import plan_texts, plans, playing
from workshop.courses.printing.plan import plan_on_paper
from workshop.courses.screens.year import in_order
from workshop.courses.views.forms import RollCallForm
from workshop.courses.views.plan_editor import PlanEditor
from workshop.courses.views.shared import done, own_group, own_workshop, page, posted
from workshop.groups.state import last_team_size, title_of
from workshop.models import Session
from workshop.models.courses import Group, Workshop
from workshop.pages.left_out import tell_left_out

OF_A_WORKSHOP = {
    "title": plan_texts.set_title,
    "theme": plan_texts.set_theme,
    "day": plan_texts.set_day,
}
OF_A_CLUE = {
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
        return page(request, "plan", editor.context())
    if request.POST.get("do") == "save":
        messages.success(request, _("The plan is saved."))
    return redirect(editor.next_address)


@require_POST
@own_workshop
def plan_text(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    """Save the one field that the address names: the workshop's, or that of one of its clues."""
    field, clue = request.GET.get("field", ""), request.GET.get("clue")
    if field in OF_A_WORKSHOP:
        return saving.answer(request, partial(OF_A_WORKSHOP[field], workshop))
    planned = {str(each.pk): each for each in workshop.clues.all()}
    if field not in OF_A_CLUE or clue is None:
        return HttpResponseBadRequest()
    if clue not in planned:
        raise Http404
    return saving.answer(request, partial(OF_A_CLUE[field], planned[clue]))


@require_safe
@own_workshop
def printed_plan(request: HttpRequest, workshop: Workshop) -> HttpResponseBase:
    return download(plan_on_paper(workshop), f"{_('Plan')} {title_of(workshop)}", "pdf")


@own_workshop
def roll_call(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    if session := workshop.first_session:
        return redirect("console", session.code)
    group = workshop.group
    form = RollCallForm(group, posted(request), last_team_size(group))
    if started := done(form, partial(playing.start, workshop)):
        tell_left_out(request, form.cleaned_data["guests"])
        return redirect("console", started.result.code)
    ticked = request.POST.getlist("came")
    people = [
        (member, str(member.pk) in ticked if form.is_bound else not member.guest)
        for member in in_order(group.members.filter(forgotten=False))
    ]
    context = {"group": group, "workshop": workshop, "title": title_of(workshop)}
    return page(request, "roll_call", context | {"form": form, "people": people})


@require_POST
@own_workshop
def delete(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    """Delete a workshop, unless it has been held: then it goes only with its sessions."""
    Workshop.objects.filter(pk=workshop.pk, sessions=None).delete()
    return redirect("group", workshop.group_id)
