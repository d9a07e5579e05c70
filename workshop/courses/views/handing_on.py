"""Downloading a group's file or a plan's."""

from django.contrib import messages
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from workshop.charts.privacy import crosses_wifi
from workshop.core.download import download
from workshop.courses import sending
from workshop.courses.views.shared import own_group, own_workshop
from workshop.groups.state import title_of
from workshop.models.courses import Group, Workshop


@require_POST  # since the group remembers what it has sent
@own_group
def group_file(request: HttpRequest, group: Group) -> HttpResponseBase:
    if crosses_wifi(request) and group.members.filter(birth__isnull=False).exists():
        messages.error(request, _("The file holds birth data, so download it on the laptop."))
        return redirect("group", group.pk)
    return _send(request, sending.group_file(group), f"{group.name} {timezone.localdate()}")


@require_safe
@own_workshop
def plan_file(request: HttpRequest, workshop: Workshop) -> HttpResponseBase:
    return _send(request, sending.plan_file(workshop), f"{_('Plan')} {title_of(workshop)}")


def _send(request: HttpRequest, written: sending.WrittenFile, name: str) -> HttpResponseBase:
    if written.warning:
        messages.warning(request, written.warning)
    return download(written.file, name, "zip")
