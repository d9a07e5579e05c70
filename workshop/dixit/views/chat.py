"""“Paste the chat”. The chat goes no further than the request, and is never sent back."""

from collections.abc import Callable
from functools import partial

from django import forms
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import path
from django.views.decorators.http import require_POST

from games.dixit.rules import GAME
from games.refusal import Refusal
from workshop.core.forms import FLAG, NUMBER_OR_BLANK, TEXT, calling, cleaned
from workshop.core.views import (
    ONE_SCREEN,
    action_response,
    check_game,
    facilitator,
    open_to_key,
    signed_in,
)
from workshop.dixit.actions import chat_exercises
from workshop.dixit.actions.chat import ChatAnswer, ChatOutcome
from workshop.dixit.actions.chat_votes import paste_votes
from workshop.dixit.views.console import dixit_action
from workshop.live.regions import Regions
from workshop.live.views import viewer_of
from workshop.models import Session
from workshop.records.chat.lines import ChatLine, lines_in, text_of

Paste = Callable[[list[ChatLine], ChatAnswer], ChatOutcome]


class ChatAnswerForm(forms.Form):
    mark = TEXT
    person_id = NUMBER_OR_BLANK
    place = NUMBER_OR_BLANK
    who = FLAG


@open_to_key
@require_POST
@facilitator
def votes(request: HttpRequest, session: Session, number: int) -> HttpResponse:
    return _pasting(request, session, partial(paste_votes, session, number))


@open_to_key
@require_POST
@facilitator
def answers(request: HttpRequest, session: Session, key: str, number: int) -> HttpResponse:
    undo = request.POST.get("undo", "")
    paste = partial(chat_exercises.paste_answers, session, key, number, undo=undo)
    return _pasting(request, session, paste, is_exercise=True)


take_back = dixit_action(calling(chat_exercises.take_back, undo=TEXT))


def _pasting(
    request: HttpRequest, session: Session, paste: Paste, *, is_exercise: bool = False
) -> HttpResponse:
    """Answer with the console, and then with what the paste did and what it asks."""
    tab = viewer_of(request, "console").tab_for(signed_in(request))
    outcome, refusal = None, None
    try:
        check_game(session, GAME)
        answer = ChatAnswer(**cleaned(ChatAnswerForm(request.POST)))
        outcome = paste(lines_in(_chat_in(request)), answer)
    except Refusal as refused:
        refusal = refused
    context = {
        "outcome": outcome,
        "is_exercise": is_exercise,
        "one_screen": tab.get(ONE_SCREEN) == "1",
        "action": request.path,
    }
    said = render_to_string("dixit/console/chat_outcome.html", context)
    return action_response(session, lambda: Regions(session).console(tab) + said, refusal)


def _chat_in(request: HttpRequest) -> str:
    if file := request.FILES.get("file"):
        return text_of(file)
    if not (chat := request.POST.get("chat", "")).strip():
        raise Refusal("Copy the chat in the call's window first, and then paste it here.")
    return chat


urlpatterns = [
    path("round/<int:number>/chat/", votes, name="paste-votes"),
    path("exercise/<slug:key>/<int:number>/chat/", answers, name="paste-answers"),
    path("exercise/<slug:key>/<int:number>/chat/undo/", take_back, name="take-back-paste"),
]
