"""A player's part in a round of Dixit."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.dixit.rules import GAME, Rules
from workshop.actions.dixit import phones
from workshop.models import Session
from workshop.views.clues import posted_clue
from workshop.views.common import (
    anyone_with_code,
    as_number,
    check_game,
    posted_flag,
    posted_number,
)
from workshop.views.phone.page import phone_action


@require_safe
@anyone_with_code
def clue_form(request: HttpRequest, session: Session, number: int) -> HttpResponse:
    """Fetched only by the Narrator's phone, which keeps everyone's first load small."""
    if session.game != GAME:
        raise Http404
    return render(request, "phone/dixit.html#clue-form", {"session": session, "number": number})


@phone_action
def clue(request: HttpRequest, session: Session, phone: str, number: int) -> None:
    check_game(session, GAME)
    phones.give_clue(session, phone, number, *posted_clue(request, Rules(**session.rules)))


@phone_action
def claim(request: HttpRequest, session: Session, phone: str, number: int) -> None:
    check_game(session, GAME)
    place = posted_number(request, "card")
    phones.claim(session, phone, number, place, mine=not posted_flag(request, "withdraw"))


@phone_action
def vote(request: HttpRequest, session: Session, phone: str, number: int) -> None:
    check_game(session, GAME)
    phones.vote(session, phone, number, posted_number(request, "card"))


@phone_action
def lay(request: HttpRequest, session: Session, phone: str, number: int) -> None:
    check_game(session, GAME)
    phones.lay(session, phone, number, posted_number(request, "card"))


@phone_action
def exchange(request: HttpRequest, session: Session, phone: str, number: int) -> None:
    check_game(session, GAME)
    phones.exchange(session, phone, number, [as_number(c) for c in request.POST.getlist("card")])
