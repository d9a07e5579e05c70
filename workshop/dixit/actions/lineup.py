"""Keeping the round and the hands in line with who is in the room."""

from workshop.core.catalogue import InHistory
from workshop.core.room import Room
from workshop.dixit.actions import dealer
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import Adjustment, DealerMove, Phase, Round, Session
from workshop.models.discussion import Line
from workshop.models.steps import Answer

# Until the clue is given, a newcomer is still in time for the round.
BEFORE_THE_CLUE = (Phase.EXCHANGE, Phase.CLUE)


def lineup_of(room: Room) -> dict[str, list[int]]:
    return {str(seat.pk): [person.pk for person in room.present(seat)] for seat in room.playing}


def update_lineup_and_hands(session: Session) -> None:
    game = DixitGame(session)
    if game.latest is None:
        return
    round_ = game.latest.round
    if round_.phase in BEFORE_THE_CLUE and game.room.playing:
        _line_up(game, round_)
    if game.rules.dealt:
        dealer.even_out(game, round_)
        _stop_waiting(game, game.latest)


def _line_up(game: DixitGame, round_: Round) -> None:
    """Update the round's line-up. A Narrator who sits out has a stand-in until they return."""
    due = game.room.people[round_.stands_in_for_id or round_.narrated_by_id]
    narrator = game.narrators_after(round_.number - 1)[0] if due.away else due
    lineup = lineup_of(game.room)
    if (lineup, narrator.pk, narrator.seat_id) != (
        round_.lineup,
        round_.narrated_by_id,
        round_.narrator_id,
    ):
        if narrator.pk != round_.narrated_by_id:
            round_.held_clue = ""
        round_.lineup, round_.narrated_by, round_.narrator = lineup, narrator, narrator.seat
        round_.stands_in_for = due if due.away else None
        count_cards(game.table_of(round_))
        round_.save()


def _stop_waiting(game: DixitGame, table: StoredTable) -> None:
    """Move the round on if the last person whom it awaited has gone."""
    round_ = table.round
    if round_.phase == Phase.LAYING and table.all_laid:
        dealer.turn_up(table)
        round_.save()
    elif round_.phase == Phase.EXCHANGE and game.room.playing and not game.yet_to_exchange(table):
        round_.phase = Phase.CLUE
        round_.save()


def count_cards(table: StoredTable) -> None:
    """Expect a card from everyone, but keep any place that a table photo has filled."""
    table.round.cards = max([table.cards_expected, *table.at])


def in_history(session: Session) -> InHistory:
    seats = set(Adjustment.objects.filter(session=session).values_list("seat", flat=True))
    dealt_to = DealerMove.objects.filter(round__session=session).exclude(person=None)
    people = set(dealt_to.values_list("person", flat=True))
    # A latecomer can join a discussion before playing any round.
    people.update(Line.objects.filter(round__session=session).values_list("person", flat=True))
    answered = Answer.objects.filter(person__seat__session=session)
    people.update(answered.values_list("person", flat=True))
    for lineup in Round.objects.filter(session=session).values_list("lineup", flat=True):
        seats.update(map(int, lineup))
        people.update(*lineup.values())
    return InHistory(seats, people)
