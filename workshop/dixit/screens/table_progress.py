"""How far each of a hall's tables is. The whole room may see this, so it holds no secret."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from workshop.astrology.clues import ShownClue, shown_clue
from workshop.dixit.hall import TableGame
from workshop.dixit.table import StoredTable
from workshop.models import Phase


class TableProgress(NamedTuple):
    number: int | None
    words: str
    ready: bool = False  # it has nothing left to do
    round: int = 0
    narrator: str = ""
    marks: tuple[bool, ...] = ()  # one for each card or vote that is due, and true once it is in
    own_clue: ShownClue | None = None
    winners: tuple[str, ...] = ()


def progress_of(game: TableGame) -> TableProgress:
    number, table = game.session.table_number, game.latest
    if game.session.ended or (game.between_rounds and game.over and not game.may_go_on):
        return TableProgress(number, _("The game is over"), True, winners=tuple(game.winners))
    if table is None:
        return TableProgress(number, _("Not begun yet"))
    round_ = table.round
    words, due, missing = _stage(game, table)
    # A clue in a Narrator's own words has been seen by no teacher, so it stays at its table.
    own = round_.clue and not round_.class_round_id
    return TableProgress(
        number,
        _("Still in the round before") if game.clue_waiting else words,
        ready=round_.revealed and not game.clue_waiting,
        round=round_.number,
        narrator=table.narrated_by.name,
        marks=tuple(n < due - missing for n in range(due)),
        own_clue=shown_clue(round_, game.rules) if own else None,
    )


def _stage(game: TableGame, table: StoredTable) -> tuple[str, int, int]:
    """Word the round's phase, and count the seats that act in it and those that have yet to."""
    missing = len(game.awaited(table))
    match table.round.phase:
        case Phase.EXCHANGE:
            return _("Exchanging cards"), len(table.seats), missing
        case Phase.CLUE:
            return _("Choosing a clue"), 0, 0
        case Phase.LAYING:
            return _("Choosing cards"), len(table.seats), missing
        case Phase.VOTING if not (table.votes or table.claims or table.laid):
            return _("Choosing cards"), len(table.voters), missing
        case Phase.VOTING if missing:
            return _("Voting"), len(table.voters), missing
        case Phase.VOTING | Phase.OWNERS:
            return _("The votes are in"), len(table.voters), 0
    return _("Talking it over"), 0, 0
