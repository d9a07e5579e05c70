"""What people take home: the homework, and the page on which the teacher checks the texts."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from workshop.astrology.checks import Checks
from workshop.core.download import download
from workshop.core.phones import phone_of
from workshop.core.views import anyone_with_code, facilitator, teacher
from workshop.courses.game_plan import language_of
from workshop.courses.printing.homework import Homework
from workshop.courses.screens.proofs import Proofs, proofs_of_session, proofs_of_workshop
from workshop.courses.views.shared import own_group, own_workshop
from workshop.groups.charts import charts_at
from workshop.groups.course import Course
from workshop.groups.state import title_of
from workshop.models import Person, Session
from workshop.models.courses import Group, Workshop
from workshop.models.steps import StepKind


@require_safe
@own_workshop
def homework(request: HttpRequest, workshop: Workshop) -> HttpResponseBase:
    with translation.override(language_of(workshop)):
        return download(Homework(workshop).as_pdf(), _name(workshop), "pdf")


@require_safe
@own_workshop
def everyones_homework(request: HttpRequest, workshop: Workshop) -> HttpResponseBase:
    with translation.override(language_of(workshop)):
        return download(Homework(workshop).zipped(), _name(workshop), "zip")


@require_safe
@own_group
def latest_homework(request: HttpRequest, group: Group) -> HttpResponseBase:
    if held := Course(group).held:
        return homework(request, workshop_id=held[-1].pk)
    messages.error(request, _("This group has had no workshop yet."))
    return redirect("group", group.pk)


@require_safe
@anyone_with_code
def own_homework(request: HttpRequest, session: Session) -> HttpResponseBase:
    """Give a seated phone its person's homework, once the class has reached the closing."""
    phone = phone_of(request.COOKIES)
    person = Person.objects.filter(seat__session=session, phone=phone).exclude(phone="").first()
    closed = Workshop.objects.filter(steps__kind=StepKind.CLOSING, steps__begun_at__isnull=False)
    if not (person and (workshop := closed.filter(pk=session.plan_id or 0).first())):
        raise Http404
    own = charts_at(session).get(person.member_id or 0)
    return download(Homework(workshop).as_pdf(own), _name(workshop), "pdf")


def _name(workshop: Workshop) -> str:
    return f"{_('Homework')} {title_of(workshop)}"


@require_safe
@own_workshop
def workshop_texts(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    back = reverse("plan", args=[workshop.pk], fragment="take-home")
    return _to_check(request, proofs_of_workshop(workshop), title_of(workshop), back)


@require_safe
@facilitator
def session_texts(request: HttpRequest, session: Session) -> HttpResponse:
    back = reverse("history", args=[session.code])
    return _to_check(request, proofs_of_session(session), session.title, back)


def _to_check(request: HttpRequest, proofs: Proofs, title: str, back: str) -> HttpResponse:
    context = {"proofs": proofs, "title": title, "back": back}
    return render(request, "courses/proofs.html", context | {"checks": Checks(teacher(request).pk)})
