"""Which of the console's lesser controls are of use now."""

from typing import NamedTuple

from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import Phase
from workshop.models.dixit import CARDS_ARE_UP


class Tools(NamedTuple):
    hints: bool = False
    cards: bool = False  # their count
    pictures: bool = False
    enlarge: bool = False
    void: bool = False  # or its opposite, in a void round
    correct: bool = False  # leads to the others, once the round is revealed


def tools_for(game: DixitGame, table: StoredTable, *, correcting: bool) -> Tools:
    rules, round_ = game.rules, table.round
    pictures = rules.from_a_box and not game.session.practice
    if correcting:
        return Tools(rules.counts_hints, cards=rules.from_a_box, pictures=pictures, void=True)
    if game.session.ended or game.showing.view in ("winners", "evening"):
        return Tools()
    if round_.void:
        return Tools(void=True)
    cards_are_up = round_.phase in CARDS_ARE_UP
    pictured = any(row.picture for row in table.at.values())
    return Tools(
        hints=rules.counts_hints and round_.phase in (Phase.LAYING, Phase.VOTING, Phase.OWNERS),
        cards=rules.from_a_box and round_.phase == Phase.VOTING,
        pictures=pictures and cards_are_up,
        enlarge=bool(rules.open_spread or cards_are_up) and pictured,
        correct=round_.revealed and not game.session.practice,
    )
