"""The list of groups, and one group's pages."""

from functools import partial

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.astrology.vocabulary import MAIN_TERMS
from workshop.astrology.clues import term_groups
from workshop.core.download import download
from workshop.core.roll import group_named
from workshop.core.views import teacher
from workshop.courses.actions import groups as actions
from workshop.courses.screens.year import group_list, year
from workshop.courses.sheets import sheets
from workshop.courses.views.forms import (
    GroupMergeForm,
    GroupNameForm,
    KnownForm,
    NamesForm,
    NewGroupForm,
)
from workshop.courses.views.shared import done, overtaken, own_group, page, posted
from workshop.groups.course import Course
from workshop.models.courses import Group
from workshop.pages.class_list import opened_class_list
from workshop.pages.left_out import tell_found, tell_left_out
from workshop.records.xlsx_file import as_workbook


@login_required
def groups(request: HttpRequest) -> HttpResponse:
    owner = teacher(request)
    form = NewGroupForm(posted(request))
    there = form.is_valid() and group_named(owner.pk, form.cleaned_data["name"])
    if created := done(form, partial(actions.create_group, owner)):
        if there:
            messages.info(request, _("The group was there already, so the people have joined it."))
        tell_left_out(request, form.cleaned_data["names"])
        return redirect("group", created.result.pk)
    return page(request, "groups", {"groups": group_list(owner), "form": form})


@login_required
@require_POST
def class_list(request: HttpRequest) -> HttpResponse:
    return opened_class_list(request, NamesForm(), teams=False)


@own_group
def group_page(request: HttpRequest, group: Group) -> HttpResponse:
    form = NamesForm(posted(request))
    if added := done(form, partial(actions.add_members, group)):
        tell_found(request, {name: member.name for name, member in added.result.items()})
        tell_left_out(request, form.cleaned_data["names"])
        return redirect("group", group.pk)
    context = year(Course(group), request.GET.get("page", ""))
    context["has_births"] = group.members.filter(birth__isnull=False).exists()
    return page(request, "group", {"group": group, "form": form, **context})


@own_group
def taught(request: HttpRequest, group: Group) -> HttpResponse:
    presets = {"basics": actions.BASICS, "everything": MAIN_TERMS}
    preset = presets.get(request.POST.get("do", ""))
    form = KnownForm({"terms": preset} if preset else posted(request))
    if done(form, partial(actions.set_known, group)):
        messages.success(request, _("Suggested clues now keep to what the group knows."))
        return redirect("group", group.pk)
    known = form["terms"].value() if form.is_bound else group.known or MAIN_TERMS
    context = {"group": group, "form": form, "known": known, "kinds": term_groups()}
    return page(request, "taught", context)


@login_required
@require_POST
def delete(request: HttpRequest, group_id: int) -> HttpResponse:
    """A second tap finds no group, and goes where the first went."""
    if group := Group.objects.filter(owner=teacher(request), pk=group_id).first():
        actions.delete_group(group)
        messages.success(
            request, _("The group “%(name)s” has been deleted.") % {"name": group.name}
        )
    return redirect("groups")


@own_group
def group_settings(request: HttpRequest, group: Group) -> HttpResponse:
    form = GroupNameForm(posted(request, "rename"), initial={"name": group.name})
    merging = GroupMergeForm(group, posted(request, "merge"))
    steps = ((form, actions.rename_group), (merging, actions.merge_groups))
    saved = any(done(each, partial(action, group)) for each, action in steps)
    if saved or overtaken(request, merging):
        return redirect("group", group.pk)
    return page(request, "group_settings", {"group": group, "form": form, "merging": merging})


@require_safe
@own_group
def export(request: HttpRequest, group: Group) -> HttpResponseBase:
    return download(as_workbook(sheets(Course(group))), group.name, "xlsx")
