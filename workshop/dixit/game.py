from games.dixit.rules import MAX_SEATS
from games.refusal import gettext_noop
from workshop.core.catalogue import GameKind
from workshop.dixit.actions.lineup import in_history, update_lineup_and_hands
from workshop.dixit.actions.steps import note_ending
from workshop.dixit.record import checking, handout, model, playing, recording, sheets, storing
from workshop.dixit.screens.board import board
from workshop.dixit.screens.console import console
from workshop.dixit.screens.debrief import debrief
from workshop.dixit.screens.people import people
from workshop.dixit.screens.personal import has_secret, personal
from workshop.dixit.screens.scoreboard import scoreboard
from workshop.dixit.state import DixitGame
from workshop.groups.plan import own_questions
from workshop.records.game import GameRecord

DIXIT = GameKind(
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
