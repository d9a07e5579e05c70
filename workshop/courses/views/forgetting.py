"""Forgetting a person, and then the backups that may still hold their name."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from workshop.backups.kept import delete_kept, kept_for
from workshop.core.views import teacher
from workshop.courses.actions import forgetting
from workshop.courses.screens.traces import Traces
from workshop.courses.views.forms import ForgetForm
from workshop.courses.views.shared import done, own_group, own_member_or_stand_in, page, posted
from workshop.models.courses import Group, Member
from workshop.serving.copies import erase_deleted_text


@own_member_or_stand_in
def forget(request: HttpRequest, member: Member) -> HttpResponse:
    # A restore may have given this id to somebody else since the page was opened. Then ask again.
    sent = posted(request) if request.POST.get("name", member.name) == member.name else None
    form = ForgetForm(sent)
    shown, ticked = request.POST.get("shown", "").split(), request.POST.getlist("place")
    if member.forgotten and request.method == "POST":
        erase_deleted_text()  # the first try may have failed at this last step
    elif request.POST.get("do") != "search":
        done(form, partial(forgetting.forget, member, shown, ticked))
        member.refresh_from_db()  # a second tap may have been refused because the first worked
    if member.forgotten:
        return redirect("forgotten", member.group_id)

    form.is_valid()
    traces = Traces(member, form.cleaned_data.get("other_names", ()) if sent else ())
    seen = set(shown) if sent else set()
    places = [
        (trace, trace.key in ticked if trace.key in seen else trace.mention.likely)
        for trace in traces.in_texts
    ]
    context = {"member": member, "group": member.group, "form": form, "traces": traces}
    return page(request, "member_forget", context | {"places": places})


@own_group
def forgotten(request: HttpRequest, group: Group) -> HttpResponse:
    if request.method == "POST":
        delete_kept(teacher(request), request.POST.getlist("backup"))
        return redirect("forgotten", group.pk)
    return page(request, "forgotten", {"group": group, "backups": kept_for(teacher(request))})
