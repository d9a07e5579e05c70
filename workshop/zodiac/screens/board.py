"""What the whole room sees of a game of Zodiac."""

from typing import Any

from workshop.core.screens.board import Gain, frame
from workshop.core.showing import Showing
from workshop.zodiac.screens.table import by_name, table
from workshop.zodiac.state import ZodiacGame


def board(game: ZodiacGame) -> dict[str, Any]:
    seen = table(game)
    result = seen["result"]
    gains = {result.winner.pk: Gain(result.points)} if result and result.winner else {}
    totals, winners = by_name(game, game.match.totals), [row.name for row in seen["winners"]]
    if Showing.of(game.session).view == "join":
        view = "join"
    elif game.over:
        view = "winners"
    else:
        view = "table" if game.in_play else "between" if game.hands else "lobby"
    framed = frame(game.room, totals, winners, game.rules.target, gains)
    return seen | framed | {"view": view, "over": game.over}
