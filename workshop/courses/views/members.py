"""A person's page, and their data."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from workshop.charts.privacy import crosses_wifi, is_private
from workshop.courses.screens.member import member_page
from workshop.courses.views.forms import MemberForm, MergeForm, SplitForm
from workshop.courses.views.shared import done, overtaken, own_member, page, posted
from workshop.groups import members
from workshop.models.courses import Member


@require_safe
@own_member
def person(request: HttpRequest, member: Member) -> HttpResponse:
    context = member_page(member, request.GET.get("page", ""), is_private(request))
    context |= {"member": member, "group": member.group, "over_wifi": crosses_wifi(request)}
    return page(request, "member", context)


@own_member
def edit(request: HttpRequest, member: Member) -> HttpResponse:
    details = MemberForm(member, posted(request, "describe"))
    merging = MergeForm(member, posted(request, "merge"))
    splitting = SplitForm(member, posted(request, "split"))
    steps = ((details, members.describe), (merging, members.merge), (splitting, members.split))
    saved = any(done(form, partial(action, member)) for form, action in steps)
    if saved or overtaken(request, details, merging, splitting):
        return redirect("member", member.pk)
    forms = {"details": details, "merging": merging, "splitting": splitting}
    return page(request, "member_edit", {"member": member, "group": member.group, **forms})
