"""The teacher calls a round at all her tables, and each takes it up when it is ready."""

from contextlib import suppress

from games.dixit.rules import MAX_ROUNDS
from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.sessions import changing, refresh_screens, store, too_late
from workshop.core.names import one_line
from workshop.dixit.actions import rounds
from workshop.dixit.actions.length import fit_length
from workshop.dixit.actions.lineup import update_lineup_and_hands
from workshop.dixit.actions.planned import planned_clue
from workshop.dixit.actions.rounds import ClueData
from workshop.dixit.hall import Hall, TableGame
from workshop.models import Phase, Session
from workshop.models.dixit import ClassRound


def check_hall(session: Session) -> None:
    if not session.is_hall:
        raise Refusal("This game is played at one table.")


def call_round(session: Session, number: int, text: str = "", clue: ClueData = None) -> None:
    """Give every table this clue, or with none let them choose their own.

    A table that is in the middle of a round takes the clue when it opens its next.
    """
    check_hall(session)
    with changing(session):
        hall = Hall(session)
        if number != len(hall.calls) + 1 or session.ended:
            raise too_late()
        if number > MAX_ROUNDS:
            raise Refusal(
                "A session holds %(most)s rounds at most. Start a new one.", most=MAX_ROUNDS
            )
        text = one_line(text, limits.CLUE)
        session.class_rounds.create(number=number, clue_text=text, clue=clue)
        store(session, showing={})
        refresh_screens(session.tables.all())
        for game in hall.games:
            with suppress(Refusal):  # too few people or cards, which the hall's console says
                _answer_the_call(game)


def _answer_the_call(game: TableGame) -> None:
    if game.may_go_on:
        rounds.open_round(game.session, game.round_count + 1)
    elif game.latest and game.latest.round.phase == Phase.CLUE:
        with changing(game.session, game.round_count):
            take_class_clue(game.session)


def call_planned(session: Session, number: int, clue_id: int) -> None:
    call_round(session, number, *planned_clue(session, clue_id))


def take_class_clue(session: Session) -> None:
    """Announce the class's clue at a table that is waiting for one. Call inside `changing`."""
    game = TableGame(session)
    if not (call := game.clue_waiting) or session.ended:
        return
    table = game.latest
    if table and table.round.phase == Phase.CLUE and len(table.seats) > 1:
        table.round.class_round = call
        rounds.announce_clue(table, call.clue_text, call.clue)
        table.round.save()


def correct_call(session: Session, number: int, text: str, clue: ClueData) -> None:
    check_hall(session)
    with changing(session):
        hall = Hall(session)
        if not (call := _latest_call(hall, number)).clue_text:
            raise too_late()
        played = [table for game in hall.games if (table := game.round_for(call))]
        call.clue_text, call.clue = one_line(text, limits.CLUE), clue
        call.save()
        refresh_screens(session.tables.all())
        for table in played:
            rounds.correct_clue(table.room.session, table.round.number, text, clue)


def take_back_call(session: Session, number: int) -> None:
    """Take back the latest clue, with the rounds that it began, if nobody has played to it."""
    check_hall(session)
    with changing(session):
        hall = Hall(session)
        call = _latest_call(hall, number)
        if not hall.can_take_back:
            raise Refusal("A table is already playing this clue. You can still correct it.")
        begun = [table for game in hall.games if (table := game.round_for(call))]
        call.delete()
        store(session, showing={})
        refresh_screens(session.tables.all())
        for table in begun:
            with changing(table.room.session):
                table.round.delete()
                fit_length(table.room.session)
                update_lineup_and_hands(table.room.session)


def _latest_call(hall: Hall, number: int) -> ClassRound:
    if hall.call is None or hall.call.number != number:
        raise too_late()
    return hall.call
