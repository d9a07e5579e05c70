"""The taps of a class at several tables: the teacher's, and those of a table with no scorer."""

from django.http import HttpRequest
from django.urls import URLPattern, URLResolver, include, path

from games.dixit.rules import Rules
from workshop.core.forms import FLAG, NUMBER, TEXT, calling
from workshop.dixit.actions import class_rounds, own_table, setup, tables
from workshop.dixit.views import console, people, phone
from workshop.dixit.views.clue_field import allows_third, posted_clue
from workshop.models import Session

own_clues = console.dixit_action(calling(class_rounds.call_round))
planned = console.dixit_action(calling(class_rounds.call_planned, planned=NUMBER))
take_back = console.dixit_action(calling(class_rounds.take_back_call))
scorer = console.dixit_action(calling(tables.set_scorer, person=NUMBER, scores=FLAG))
add = people.dixit_action(calling(tables.add_to_class, name=TEXT))
move = people.dixit_action(calling(tables.move_to_table, person=NUMBER, table=NUMBER))
go_on = phone.dixit_action(calling(own_table.go_on))
reveal = phone.dixit_action(calling(own_table.reveal))


@console.dixit_action
def clue(request: HttpRequest, session: Session, number: int, correcting: bool = False) -> None:
    act = class_rounds.correct_call if correcting else class_rounds.call_round
    act(session, number, *posted_clue(request, Rules(**session.rules)))
    if allows_third(request):
        for each in [session, *session.its_tables]:
            setup.allow_third_archetype(each)


CLASS_ROUND = [
    path("clue/", clue, name="call-clue"),
    path("correct-clue/", clue, {"correcting": True}, name="correct-call"),
    path("planned/", planned, name="call-planned"),
    path("own-clues/", own_clues, name="call-own-clues"),
    path("take-back/", take_back, name="take-back-call"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("console/<code>/tables/<int:number>/", include(CLASS_ROUND)),
    path("console/<code>/scorer/", scorer, name="set-scorer"),
    path("console/<code>/people/add-to-class/", add, name="add-to-class"),
    path("console/<code>/people/to-table/", move, name="move-to-table"),
    path("play/<code>/round/<int:number>/open/", go_on, name="open-own-round"),
    path("play/<code>/round/<int:number>/reveal/", reveal, name="reveal-own-round"),
]
