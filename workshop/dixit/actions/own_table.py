"""What phones do in place of a console, at a table that has no scorer."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.refusal import Refusal
from workshop.core.actions.joining import holder
from workshop.core.actions.sessions import changing, too_late
from workshop.dixit.actions import rounds
from workshop.dixit.actions.steps import table_in
from workshop.dixit.hall import TableGame
from workshop.models import Person, Session


@contextmanager
def _without_scorer(session: Session, phone: str) -> Iterator[tuple[TableGame, Person]]:
    with changing(session):
        game = TableGame(session)
        person = holder(game.room, phone)
        if session.hall_id is None or game.scorer or person.away:
            raise Refusal("That is done on the console.")
        yield game, person


def go_on(session: Session, phone: str, number: int) -> None:
    """Open the table's next round. Anybody at it may, so several may tap at once."""
    with _without_scorer(session, phone) as (game, _):
        if number <= game.round_count:
            return
        if not game.may_go_on:
            raise too_late()
        rounds.open_round(session, number)


def reveal(session: Session, phone: str, number: int) -> None:
    """Reveal the round for its Narrator, once everybody has voted."""
    with _without_scorer(session, phone) as (game, person):
        table = table_in(game, number)
        if table.round.revealed:
            return
        if person != table.narrated_by:
            raise Refusal("Only the Narrator reveals the card.")
        if table.yet_to_vote or session.ended:
            raise too_late()
        rounds.reveal(session, number)
