from dataclasses import replace
from typing import Any

from games.dixit.rules import MAX_SEATS
from games.refusal import gettext_noop
from workshop.core.catalogue import GameKind
from workshop.dixit.actions.class_rounds import take_class_clue
from workshop.dixit.actions.lineup import in_history, update_lineup_and_hands
from workshop.dixit.actions.steps import note_ending
from workshop.dixit.actions.tables import in_any_history
from workshop.dixit.hall import Hall, TableGame
from workshop.dixit.record import checking, handout, model, playing, recording, sheets, storing
from workshop.dixit.screens import at_a_table, hall_board, hall_console, hall_pages
from workshop.dixit.screens.board import board
from workshop.dixit.screens.console import console
from workshop.dixit.screens.debrief import debrief
from workshop.dixit.screens.people import people
from workshop.dixit.screens.personal import has_secret, personal
from workshop.dixit.screens.scoreboard import scoreboard
from workshop.dixit.state import DixitGame
from workshop.groups.plan import own_questions
from workshop.records.game import GameRecord

AT_ONE_TABLE: GameKind[Any] = GameKind(
    slug="dixit",
    name=gettext_noop("Astrological Dixit"),
    read=DixitGame,
    board=board,
    scoreboard=scoreboard,
    personal=personal,
    console=console,
    history=debrief,
    most_seats=MAX_SEATS,
    in_history=in_history,
    after_reseating=update_lineup_and_hands,
    record=GameRecord(
        model=model.DixitRecord,
        check=checking.check,
        score=playing.score,
        of_session=recording.of_session,
        store=storing.store,
        sheets=sheets.sheets,
        handout=handout.handout,
        own_questions=own_questions,
    ),
    again="new-dixit",
    people=people,
    has_secret=has_secret,
    is_over=lambda game: game.over,
    after_ending=note_ending,
)
DIXIT = replace(
    AT_ONE_TABLE,
    in_a_hall=replace(
        AT_ONE_TABLE,
        slug="dixit/hall",
        read=Hall,
        board=hall_board.board,
        scoreboard=hall_pages.scoreboard,
        personal=hall_pages.personal,
        console=hall_console.console,
        history=hall_pages.history,
        people=hall_pages.people,
        people_page="dixit/hall/people.html",
        in_history=in_any_history,
    ),
    at_a_table=replace(
        AT_ONE_TABLE,
        slug="dixit/at_a_table",
        read=TableGame,
        personal=at_a_table.personal,
        console=at_a_table.console,
        after_changing=take_class_clue,
    ),
)
