"""The taps that lead through a plan's steps, and those that answer its exercises."""

from django.http import HttpRequest
from django.urls import URLPattern, URLResolver, include, path

from workshop.core.forms import FLAG, NUMBER, NUMBER_OR_BLANK, TEXT, calling
from workshop.core.views import facilitator, open_to_key
from workshop.decks.views.uploads import Answer, posted_file, upload_view
from workshop.dixit.actions import exercises, running_order
from workshop.dixit.views import console, phone
from workshop.models import Session

go_to = console.dixit_action(calling(running_order.go_to, step=TEXT, page=NUMBER))
warm_up = console.dixit_action(calling(running_order.warm_up))
ask = console.dixit_action(calling(running_order.ask_on_the_spot, sort=TEXT, prompt=TEXT))
note = console.dixit_action(
    calling(exercises.note, person=NUMBER_OR_BLANK, card=NUMBER_OR_BLANK, text=TEXT)
)
count_hands = console.dixit_action(calling(exercises.count_hands, card=NUMBER, hands=NUMBER))
show = console.dixit_action(calling(exercises.show, answer=NUMBER, shown=FLAG))
show_all = console.dixit_action(calling(exercises.show_all, last=NUMBER))
discard = console.dixit_action(calling(exercises.discard, answer=NUMBER))
pick = phone.dixit_action(calling(exercises.pick, card=NUMBER))
say = phone.dixit_action(calling(exercises.say, text=TEXT))
take_back = phone.dixit_action(calling(exercises.take_back, answer=NUMBER))


@open_to_key
@facilitator
@upload_view
def photograph(request: HttpRequest, session: Session, key: str, number: int) -> Answer:
    exercises.photograph(session, key, number, *posted_file(request))
    return {}


CONSOLE = [
    path("note/", note, name="note-answer"),
    path("hands/", count_hands, name="count-hands"),
    path("show/", show, name="show-answer"),
    path("show-all/", show_all, name="show-answers"),
    path("discard/", discard, name="discard-answer"),
    path("photo/", photograph, name="photograph-choice"),
]
PHONE = [
    path("pick/", pick, name="pick-card"),
    path("say/", say, name="send-answer"),
    path("take-back/", take_back, name="take-back-answer"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("console/<code>/step/", go_to, name="go-to-step"),
    path("console/<code>/warm-up/", warm_up, name="warm-up"),
    path("console/<code>/ask/", ask, name="ask-the-room"),
    path("console/<code>/exercise/<slug:key>/<int:number>/", include(CONSOLE)),
    path("play/<code>/exercise/<slug:key>/<int:number>/", include(PHONE)),
]
