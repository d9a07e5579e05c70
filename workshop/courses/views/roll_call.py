"""Who came, and who plays with whom."""

from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.timezone import localdate

from workshop.core.write_lock import teachers_turn
from workshop.courses.actions import playing
from workshop.courses.game_plan import game_plan_of
from workshop.courses.screens.year import in_order
from workshop.courses.views.forms import RollCallForm
from workshop.courses.views.shared import done, own_workshop, page, posted
from workshop.dixit.views.tables_form import SeatingChart, TablesForm
from workshop.groups.course import Course
from workshop.groups.state import last_team_size, title_of
from workshop.groups.tablemates import last_table_count
from workshop.models import Session
from workshop.models.courses import Group, Workshop
from workshop.pages.left_out import tell_left_out


@own_workshop
def roll_call(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    group = workshop.group
    if "HX-Request" in request.headers:
        context = _preview(workshop, request.POST)
        return render(request, "courses/roll_call.html#preview", context)
    if session := workshop.first_session:
        return redirect("console", session.code)
    form = RollCallForm(group, posted(request), last_team_size(group))
    if started := done(form, partial(_start, workshop, request.POST)):
        tell_left_out(request, form.cleaned_data["guests"])
        return redirect("console", started.result.code)
    ticked = request.POST.getlist("came")
    people = [
        (member, str(member.pk) in ticked if form.is_bound else not member.guest)
        for member in in_order(group.members.filter(forgotten=False))
    ]
    shown = {
        "came": [member.pk for member, came in people if came],
        "team_size": last_team_size(group),
        "tables": last_table_count(group),
    }
    context = {
        "group": group,
        "workshop": workshop,
        "title": title_of(workshop),
        "form": form,
        "people": people,
        "early": workshop.day > localdate(),
    }
    return page(request, "roll_call", context | _preview(workshop, posted(request) or shown))


def _start(workshop: Workshop, data: QueryDict, **answers: Any) -> Session:
    with teachers_turn(workshop.group.owner_id):
        workshop.refresh_from_db()
        if workshop.first_session:  # a second tap
            return workshop.first_session
        teams = playing.seating(workshop.group, **answers)
        chart = _chart(workshop.group, data, teams, answers["team_size"])
        return playing.start(workshop, **answers, tables=chart.seats)


def _chart(
    group: Group, data: QueryDict | dict[str, Any], teams: playing.Seating, size: int | None
) -> SeatingChart:
    """Seat a large class at tables if that was chosen, with those who narrated least first."""
    names, form = [name for team in teams for name in team], TablesForm(data)
    if not (form.is_valid() and form.cleaned_data["tables"]):
        return SeatingChart(len(names))
    narrations = Course(group).narrations
    by_name = {member.name: narrations[member.pk] for member in group.members.all()}
    return form.chart_for(names, size, group.owner_id, group.name, by_name)


def _preview(workshop: Workshop, data: QueryDict | dict[str, Any]) -> dict[str, Any]:
    """Show the teams that Start would seat. Two names that are tapped in turn change places."""
    form = RollCallForm(workshop.group, data, None)
    if not (seated := done(form, partial(playing.seating, workshop.group))):
        return {"workshop": workshop, "problems": form.non_field_errors()}
    teams, held, tapped = seated.result, data.get("held"), data.get("tapped")
    chart = _chart(workshop.group, data, teams, form.cleaned_data["team_size"])
    if chart.tables:
        people = sum(len(seat.people) for seat in chart.fullest)
        game = game_plan_of(workshop).summary(people, len(chart.fullest))
        return {"workshop": workshop, "chart": chart, "game": game}
    names = [name for team in teams for name in team]
    if held in names and tapped in names:
        swapped = {held: tapped, tapped: held}
        teams, tapped = [[swapped.get(name, name) for name in team] for team in teams], None
    return {
        "workshop": workshop,
        "chart": chart,
        "teams": teams,
        "in_teams": len(teams) < len(names),
        "held": tapped,
        "game": game_plan_of(workshop).summary(len(names), len(teams)),
    }
