"""A player's part in a round of Dixit."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.dixit.rules import GAME, Rules
from workshop.core.forms import NUMBER, calling
from workshop.core.phones import phone_of
from workshop.core.views import anyone_with_code, as_number, in_game, posted_flag, posted_number
from workshop.dixit.actions import phones, planned
from workshop.dixit.screens.charts import own_clues_on_phone
from workshop.dixit.screens.planned import offers
from workshop.dixit.state import DixitGame
from workshop.dixit.views.clue_field import posted_clue
from workshop.models import Session
from workshop.pages.views.phone import phone_action

dixit_action = in_game(GAME, phone_action)

vote = dixit_action(calling(phones.vote, card=NUMBER))
lay = dixit_action(calling(phones.lay, card=NUMBER))
take_offered = dixit_action(calling(planned.take_offered, planned=NUMBER))


@require_safe
@anyone_with_code
def clue_form(request: HttpRequest, session: Session, number: int) -> HttpResponse:
    """Serve the clue form. Only the Narrator's phone fetches it, so first loads stay small."""
    if session.game != GAME:
        raise Http404
    offered = offers(session, number, phone_of(request.COOKIES))
    context = {"session": session, "number": number, "offered": offered}
    context["own_clues"] = own_clues_on_phone(DixitGame(session), phone_of(request.COOKIES))
    return render(request, "dixit/phone.html#clue-form", context)


@dixit_action
def clue(request: HttpRequest, session: Session, phone: str, number: int) -> None:
    phones.give_clue(session, phone, number, *posted_clue(request, Rules(**session.rules)))


@dixit_action
def claim(request: HttpRequest, session: Session, phone: str, number: int) -> None:
    place = posted_number(request, "card")
    phones.claim(session, phone, number, place, mine=not posted_flag(request, "withdraw"))


@dixit_action
def exchange(request: HttpRequest, session: Session, phone: str, number: int) -> None:
    phones.exchange(session, phone, number, [as_number(c) for c in request.POST.getlist("card")])
