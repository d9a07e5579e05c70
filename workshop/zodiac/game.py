from games.refusal import gettext_noop
from games.zodiac.rules import MAX_PLAYERS
from workshop.core.catalogue import GameKind
from workshop.records.game import GameRecord
from workshop.zodiac.actions.steps import note_ending
from workshop.zodiac.actions.table import in_history, refuse_teams
from workshop.zodiac.record import model, playing, presenting, storing
from workshop.zodiac.screens.board import board
from workshop.zodiac.screens.console import console, people
from workshop.zodiac.screens.history import history
from workshop.zodiac.screens.personal import personal
from workshop.zodiac.state import ZodiacGame

ZODIAC = GameKind(
    slug="zodiac",
    name=gettext_noop("Zodiac"),
    read=ZodiacGame,
    board=board,
    scoreboard=board,
    personal=personal,
    console=console,
    history=history,
    most_seats=MAX_PLAYERS,
    in_history=in_history,
    after_reseating=refuse_teams,
    record=GameRecord(
        model=model.ZodiacRecord,
        check=playing.check,
        score=playing.score,
        of_session=storing.of_session,
        store=storing.store,
        sheets=presenting.sheets,
        handout=presenting.handout,
    ),
    again="new-zodiac",
    people=people,
    has_secret=ZodiacGame.holds_cards,
    is_over=lambda game: game.over,
    after_ending=note_ending,
)
