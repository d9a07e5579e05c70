"""Coming and going, in any game."""

from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from workshop.core.actions import joining, seating, sessions
from workshop.core.forms import FLAG, NUMBER, NUMBER_OR_BLANK, TEXT, calling
from workshop.core.views import (
    Act,
    View,
    action_response,
    attempt,
    facilitator,
    open_to_key,
    receipt,
)
from workshop.groups import members
from workshop.live.regions import Regions
from workshop.models import Person, Session


@open_to_key
@require_safe
@facilitator
def page(request: HttpRequest, session: Session) -> HttpResponse:
    regions = Regions(session)
    return render(request, regions.game.people_page, regions.people_context())


@open_to_key
@require_safe
@facilitator
def editor(request: HttpRequest, session: Session, person_id: int) -> HttpResponse:
    """Fetched into a dialog, where no live update can wipe a half-typed name."""
    person = get_object_or_404(Person, seat__session=session, pk=person_id)
    regions = Regions(session)
    person.seat = regions.facts.room.seats[person.seat_id]
    return render(
        request,
        "pages/console/people.html#editor",
        regions.people_context() | {"person": person},
    )


def people_action(act: Act) -> View:
    @open_to_key
    @require_POST
    @facilitator
    @wraps(act)
    def view(request: HttpRequest, session: Session) -> HttpResponse:
        refusal = attempt(lambda: act(request, session))
        return action_response(session, lambda: Regions(session).people(), refusal)

    return view


# These two are tapped on any page of the console, which the push then updates.
@open_to_key
@require_POST
@facilitator
def let_in(request: HttpRequest, session: Session) -> HttpResponse:
    joining.let_in(session, request.POST.getlist("phone"))
    return receipt(session)


@open_to_key
@require_POST
@facilitator
def turn_away(request: HttpRequest, session: Session) -> HttpResponse:
    joining.turn_away(session, request.POST.get("phone", ""))
    return receipt(session)


add = people_action(calling(seating.add_person, name=TEXT))
rename = people_action(calling(members.rename_on_console, person=NUMBER, name=TEXT, who=TEXT))
away = people_action(calling(seating.set_away, person=NUMBER, away=FLAG))
remove = people_action(calling(seating.remove_person, person=NUMBER))
reorder = people_action(calling(seating.move_seat, seat=NUMBER, position=NUMBER))
release = people_action(calling(seating.release, person=NUMBER_OR_BLANK))
door = people_action(calling(sessions.set_door, door=TEXT))
