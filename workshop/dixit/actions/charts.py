"""Putting on the board who has the clue in their chart."""

from dataclasses import replace

from workshop.core.actions.sessions import changing, store, too_late
from workshop.dixit.state import DixitGame
from workshop.models import Session


def show_chart(session: Session, number: int, chart: int | None) -> None:
    """Show a person's wheel or the names, or with None go back. The board checks who agreed."""
    with changing(session):
        game = DixitGame(session)
        if number != game.round_count:
            raise too_late()
        store(session, showing=replace(game.showing, chart=chart, staged=False).stored)
