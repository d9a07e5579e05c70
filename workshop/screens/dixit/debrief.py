from typing import Any

from workshop.models.dixit_game import DixitGame
from workshop.screens.standings import standings


def debrief(game: DixitGame) -> dict[str, Any]:
    return {"standings": standings(game.room, game.tally.totals, game.winners)}
