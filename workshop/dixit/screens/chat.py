"""Where the console would send a pasted chat now."""

from django.urls import reverse

from workshop.core.catalogue import Context
from workshop.dixit.state import DixitGame
from workshop.models import Phase


def chat_address(game: DixitGame, order: Context) -> str:
    """Give the address for the exercise or the vote that is under way, or blank with neither."""
    session, table = game.session, game.latest
    if game.order.beside_the_game:
        exercise = order.get("exercise")
        where = exercise and [session.code, exercise["key"], exercise["number"]]
        return reverse("paste-answers", args=where) if where else ""
    if table is None or game.rules.dealt or session.ended or session.practice:
        return ""
    if table.round.phase not in (Phase.VOTING, Phase.OWNERS):
        return ""
    return reverse("paste-votes", args=[session.code, table.round.number])
