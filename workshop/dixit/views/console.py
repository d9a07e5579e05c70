"""The taps that play a round of Dixit."""

from functools import partial

from django.http import HttpRequest

from games.dixit.rules import GAME, Rules
from workshop.core.forms import FLAG, NUMBER, NUMBER_OR_BLANK, calling
from workshop.core.views import in_game
from workshop.dixit.actions import charts, entries, planned, rounds, setup, steps, teams
from workshop.dixit.views.clue_field import allows_third, posted_clue
from workshop.models import Session
from workshop.pages.views.console import console_action

dixit_action = in_game(GAME, console_action)

pair_up = dixit_action(calling(partial(teams.regroup, size=2)))
hands = dixit_action(calling(setup.set_hands, size=NUMBER, one_a_team=FLAG))
undo = dixit_action(calling(steps.undo, step=NUMBER))
open_round = dixit_action(calling(rounds.open_round))
narrator = dixit_action(calling(rounds.choose_narrator, person=NUMBER))
end_exchange = dixit_action(calling(rounds.end_exchange))
end_laying = dixit_action(calling(rounds.end_laying))
vote = dixit_action(calling(entries.enter_vote, seat=NUMBER, place=NUMBER_OR_BLANK))
close_voting = dixit_action(calling(rounds.close_voting))
owner = dixit_action(calling(entries.enter_owner, place=NUMBER, seat=NUMBER_OR_BLANK))
no_card = dixit_action(calling(entries.enter_no_card, seat=NUMBER, no_card=FLAG))
cards = dixit_action(calling(entries.set_cards, cards=NUMBER))
hints = dixit_action(calling(entries.set_hints, hints=NUMBER))
reveal = dixit_action(calling(rounds.reveal))
give_planned = dixit_action(calling(planned.give_planned, planned=NUMBER))
show_chart = dixit_action(calling(charts.show_chart, chart=NUMBER_OR_BLANK))
void = dixit_action(calling(rounds.set_void, void=FLAG))


@dixit_action
def clue(request: HttpRequest, session: Session, number: int) -> None:
    rounds.give_clue(session, number, *posted_clue(request, Rules(**session.rules)))
    if allows_third(request):
        setup.allow_third_archetype(session)


@dixit_action
def correct_clue(request: HttpRequest, session: Session, number: int) -> None:
    rounds.correct_clue(session, number, *posted_clue(request, Rules(**session.rules)))
    if allows_third(request):
        setup.allow_third_archetype(session)
