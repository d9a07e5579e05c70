"""What the teacher of several tables sees: her next step, and how far each table is."""

from collections.abc import Mapping
from typing import NamedTuple

from games.dixit.rules import MIN_SEATS
from workshop.astrology.clues import shown_clue
from workshop.core.addresses import phone_origin
from workshop.core.admission import WITH_KEY
from workshop.core.catalogue import Context
from workshop.dixit.hall import Hall, TableGame
from workshop.dixit.screens import comparison
from workshop.dixit.screens.how_we_play import slide_on_board
from workshop.dixit.screens.running_order import has_earlier_rounds, order_on_console
from workshop.dixit.screens.table_progress import TableProgress, progress_of
from workshop.groups.plan import PlanItem, clue_key, notes_for, plan_of, shown_planned
from workshop.models.steps import StepKind


class Sitter(NamedTuple):
    id: int
    name: str
    has_phone: bool
    away: bool
    keeps_score: bool


class TableOverview(NamedTuple):
    code: str
    progress: TableProgress
    people: list[Sitter]
    scoring: str
    too_few: bool
    cards_short: int


def console(hall: Hall, tab: Mapping[str, str]) -> Context:
    """Build the console. `tab` may `ask` to correct the "clue", or for the "next" one at once."""
    one_screen, call = tab.get("one_screen") == "1", hall.call
    shared = call if call and call.clue_text else None
    ask = tab.get("ask", "") if shared and tab.get("ask") in ("clue", "next") else ""
    prompt, compared = _prompt(hall, ask), comparison.call_compared(hall)
    private = not one_screen and WITH_KEY not in tab
    invites = not one_screen and (prompt == "lobby" or not (call or hall.order.steps[1:]))
    tables = [_overview(hall, game) for game in hall.games]
    return {
        "rules": hall.rules,
        "one_screen": one_screen,
        "over": hall.session.ended,
        "prompt": prompt,
        "ask": ask if prompt == "clue" else "",
        "order": order_on_console(hall, one_screen=one_screen),
        "how_we_play": slide_on_board(hall),
        "invites": invites,
        "phone_origin": phone_origin() if invites else None,
        "call": call and call.number,
        "next_call": len(hall.calls) + 1,
        "to_correct": shared if ask == "clue" else None,
        "clue": shared and shown_clue(shared, hall.rules),
        "can_take_back": hall.can_take_back,
        "comment": notes_for(hall.session, shared).comment if shared and private else "",
        "compare": shared and comparison.view_of(shared),
        "comparing": compared is not None,
        "reading": _reading_to_come(hall),
        "comparisons": [(comparison.view_of(c), c.clue_text) for c in hall.shared_clues],
        "course": _course(hall),
        "offers_plan": prompt in ("clue", "comparing") and ask != "clue",
        "tables": tables,
        "all_ready": all(table.progress.ready for table in tables),
    }


def _prompt(hall: Hall, ask: str) -> str:
    if hall.order.beside_the_game:
        return "step"
    if hall.session.ended:
        return "over"
    if hall.order.steps[1:] and hall.order.current is None:
        return "lobby"
    if ask or not (hall.call and hall.call.clue_text):
        return "clue"
    return "comparing" if comparison.call_compared(hall) else "playing"


def _reading_to_come(hall: Hall) -> str:
    call = comparison.call_compared(hall)
    if call is None or not call.clue or hall.showing.page == comparison.READING:
        return ""
    return str(comparison.view_of(call, comparison.READING))


def _course(hall: Hall) -> Context:
    plan, given = plan_of(hall.session), set(map(clue_key, hall.shared_clues))
    left = [PlanItem(p, shown_planned(p, hall.rules)) for p in plan if clue_key(p) not in given]
    has_warm_up = any(step.kind == StepKind.WARM_UP for step in hall.order.steps)
    return {
        "planned": len(plan),
        "covered": len(plan) - len(left),
        "left": left,
        "can_warm_up": not (hall.calls or has_warm_up) and has_earlier_rounds(hall.session),
    }


def _overview(hall: Hall, game: TableGame) -> TableOverview:
    scorer, waits = game.scorer, game.latest is None
    return TableOverview(
        game.session.code,
        progress_of(game),
        [
            Sitter(person.pk, person.name, bool(person.phone), person.away, person == scorer)
            for person in hall.room.people_at(game.session)
        ],
        scoring=_scoring(game),
        too_few=len(game.room.playing) < (MIN_SEATS if waits else 2),
        cards_short=game.cards_short if waits and game.rules.dealt else 0,
    )


def _scoring(game: TableGame) -> str:
    """Say who keeps a table's score. That is blank when nobody needs to."""
    phones = [person.phone for person in game.room.everyone_present]
    if game.session.ended:
        return ""
    if game.scorer:
        return "scorer"
    if all(phones):
        return ""
    return "to choose" if any(phones) else "teacher"
