"""A game's console and phones at one of a hall's tables.

The plan and the board are the hall's, so they are left out. The scorer also plays, and so is
shown nothing that the others are not.
"""

from collections.abc import Mapping

from workshop.core.admission import AS_SCORER
from workshop.core.catalogue import Context
from workshop.core.reading import kept
from workshop.dixit.hall import TableGame
from workshop.dixit.screens import console as usual_console
from workshop.dixit.screens import personal as usual_phone
from workshop.dixit.screens.prompt import Prompt
from workshop.dixit.table import StoredTable
from workshop.models import Person, Phase, Session

# In place of these, which lead on through the board.
BETWEEN_ROUNDS = ("lobby", "step", "over", Phase.REVEALED)


@kept
def _hall_code(session: Session, hall_id: int | None) -> str:
    return Session.objects.values_list("code", flat=True).get(pk=hall_id or 0)


def console(game: TableGame, tab: Mapping[str, str]) -> Context:
    is_scorer = AS_SCORER in tab
    context = usual_console.console(game, {**tab, "peek": ""} if is_scorer else tab)
    context |= dict.fromkeys(("order", "how_we_play", "lacks_last_narrator"))
    context |= {
        "hall": _hall_code(game.session, game.session.hall_id),
        "next_round": game.round_count + 1,
        "may_go_on": game.may_go_on,
        "class_is_elsewhere": context["prompt"].kind == "step",
    }
    if context["prompt"].kind in BETWEEN_ROUNDS:
        context["prompt"] = Prompt("between")
    if "tools" in context:
        context["tools"] = context["tools"]._replace(enlarge=False)
    return context | ({"asked_for": [], "has_secrets": False} if is_scorer else {})


def personal(game: TableGame, person: Person | None) -> Context:
    if person is None:
        return {"moves_to": _hall_code(game.session, game.session.hall_id)}
    # A table talks face to face, and has no board to wait for.
    context = usual_phone.personal(game, person) | {"discussion": None, "reveal_ends_at": None}
    if "step" in context or game.session.ended:
        return context
    own: Context = {"keeps_score": person == game.scorer}
    if game.latest is None:
        own["number"] = game.session.table_number
    if not (game.scorer or person.away):
        own |= _without_scorer(game, person)
    return context | {"own_table": own}


def _without_scorer(game: TableGame, person: Person) -> Context:
    table = game.latest
    if table is None or table.round.revealed:
        if game.may_go_on:
            return {"next_round": game.round_count + 1}
        return {"awaits_clue": table is not None and not game.over}
    if table.round.phase not in (Phase.VOTING, Phase.OWNERS) or table.yet_to_vote:
        return {}
    if unmarked := _yet_to_mark(table):
        return {"unmarked": unmarked}
    return {"to_reveal": table.round.number if person == table.narrated_by else None}


def _yet_to_mark(table: StoredTable) -> list[str]:
    """Name the seats whose marks the reveal waits for. Two that claim one card are among them."""
    is_open = table.contested or table.unowned or not table.places_of(table.narrator)
    return [seat.name for seat in table.yet_to_own_up] if is_open else []
