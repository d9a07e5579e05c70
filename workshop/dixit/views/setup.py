from collections import Counter
from functools import partial
from statistics import mode
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language
from django.views.decorators.http import require_POST

from games.dixit.rules import GAME
from games.refusal import Refusal
from workshop.core.actions.sessions import describe
from workshop.core.hall import room_of
from workshop.core.refusals import explain
from workshop.core.views import facilitator, open_to_key, teacher, with_key
from workshop.core.write_lock import teachers_turn
from workshop.dixit.actions.setup import set_up
from workshop.dixit.actions.tables import change_class_rules, set_up_class
from workshop.dixit.views.settings_form import (
    FACE_UP,
    FROM_A_BOX,
    TO_PHONES,
    SettingsForm,
    settings_of,
    usual_settings,
)
from workshop.dixit.views.setup_form import LARGEST_TEAM, DixitSetUpForm
from workshop.models import Session
from workshop.pages.class_list import opened_class_list
from workshop.records.roster import Entry, as_text


@login_required
def new_dixit(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        form = DixitSetUpForm(teacher(request), initial=_initial(request))
    elif (form := DixitSetUpForm(teacher(request), request.POST)).is_valid():
        try:
            return form.start(request, lambda: _open(request, form))
        except Refusal as refusal:
            form.add_error("names", explain(refusal))
    return _page(request, "dixit/setup/new.html", form, hosted=settings.HOSTED)


def _open(request: HttpRequest, form: DixitSetUpForm) -> Session:
    data = form.cleaned_data
    several = partial(set_up_class, tables=form.chart.seats)
    open_new = several if form.chart.tables else partial(set_up, seats=form.seats)
    return open_new(
        teacher(request),
        title=data["title"],
        group=data["group"],
        language=data["language"],
        rules=form.rules(teams=form.has_teams, hands=form.hands),
        decks=form.chosen_decks(),
    )


@login_required
@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    """Show how the list reads, and whether the cards will go round, before anything is stored."""
    form = DixitSetUpForm(teacher(request), request.POST)
    return render(request, "dixit/setup/new.html#preview", {"form": form, "valid": form.is_valid()})


@login_required
@require_POST
def class_list(request: HttpRequest) -> HttpResponse:
    return opened_class_list(request, DixitSetUpForm(teacher(request)), teams=True)


@open_to_key
@facilitator
def dixit_settings(request: HttpRequest, session: Session) -> HttpResponse:
    if session.game != GAME or session.practice:
        raise Http404
    if session.hall:  # a class has one set of rules
        return redirect("dixit-settings", session.hall.code)
    stored = form = _settings_form(request, session)
    if request.method == "POST":
        form = _settings_form(request, session, stored.with_changes(request.POST))
    if form.is_valid():
        data = form.cleaned_data
        try:
            with teachers_turn(session.owner_id):
                group = data["group"] if "group" in form.changed_data else None
                describe(session, data["title"], group, data["language"])
                rules, decks = form.rules(teams=room_of(session).has_teams), form.chosen_decks()
                change_class_rules(session, rules, decks)
        except Refusal as refusal:
            form.add_error(None, explain(refusal))
        else:
            return redirect("console", session.code)
    return _page(request, "dixit/setup/settings.html", form, session=session, stored=stored)


def _settings_form(
    request: HttpRequest, session: Session, sent: QueryDict | None = None
) -> SettingsForm:
    form = SettingsForm(teacher(request), sent, initial=settings_of(session))
    if with_key(request):
        del form.fields["group"]
    return form


def _page(request: HttpRequest, template: str, form: SettingsForm, **more: Any) -> HttpResponse:
    return render(request, template, {"form": form, **more}, status=422 if form.errors else 200)


def _initial(request: HttpRequest) -> dict[str, Any]:
    """Return the teacher's usual settings, or an earlier session's players and rules."""
    asked = request.GET.get("dealt")
    dealt = FROM_A_BOX if asked is None else FACE_UP if asked == FACE_UP else TO_PHONES
    initial = usual_settings(teacher(request), dealt=dealt)
    initial["language"] = get_language()
    if code := request.GET.get("from"):
        earlier = get_object_or_404(Session, owner=teacher(request), code=code, game=GAME)
        initial |= settings_of(earlier) | _players_of(earlier) | {"title": "", "theme": None}
        initial["remembered"] = False
        if earlier.sample:
            initial["group"] = ""
    return initial


def _players_of(earlier: Session) -> dict[str, Any]:
    """Return a session's people in seat order, so that the same team size gives the same teams."""
    people = [person for person in room_of(earlier).people.values() if not person.removed]
    people.sort(key=lambda person: (person.seat.session_id, person.seat.position))
    sizes = Counter(person.seat_id for person in people).values()
    return {
        "names": as_text(Entry(person.name) for person in people),
        "team_size": min(mode(sizes), LARGEST_TEAM) if sizes else None,
    }
