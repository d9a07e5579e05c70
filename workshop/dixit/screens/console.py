"""What the facilitator sees. The laptop may be mirrored, so phones' entries stay hidden."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from games.dixit.tally import RoundScore, score_from
from workshop.astrology.clues import shown_clue
from workshop.core.addresses import phone_origin
from workshop.core.admission import WITH_KEY
from workshop.dixit.screens import charts, timing, undo
from workshop.dixit.screens.cards import shown_cards
from workshop.dixit.screens.chat import chat_address
from workshop.dixit.screens.discussion import on_console
from workshop.dixit.screens.how_we_play import slide_on_board
from workshop.dixit.screens.lobby import lobby
from workshop.dixit.screens.planned import course_on_console
from workshop.dixit.screens.prompt import Prompt, prompt_for
from workshop.dixit.screens.running_order import order_on_console
from workshop.dixit.screens.seat_rows import Hide, seat_rows
from workshop.dixit.screens.slides import finale
from workshop.dixit.screens.tools import tools_for
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import Phase

TIMER_MINUTES = (0, 1, 2, 3)


def console(game: DixitGame, tab: Mapping[str, str]) -> dict[str, Any]:
    """Build the console. `tab` may hold `one_screen`, an earlier `round`, `ask` and `peek`."""
    one_screen = tab.get("one_screen") == "1" and not game.session.practice
    private = not one_screen and WITH_KEY not in tab
    totals = not (one_screen and game.standings_hidden)
    order = order_on_console(game, one_screen=one_screen)
    context = {
        "rules": game.rules,
        "one_screen": one_screen,
        "over": game.over,
        "winners": game.winners,
        "course": course_on_console(game),
        "order": order,
        "chat": "" if tab.get("round") else chat_address(game, order),
        "how_we_play": slide_on_board(game),
        "shows_totals": totals,
        "timers": [(minutes, minutes * 60) for minutes in TIMER_MINUTES],
    }
    finished = range(1, game.latest_finished.round.number + 1) if game.latest_finished else ()
    chosen = next((number for number in finished if str(number) == tab.get("round")), None)
    asked_for = game.round_numbered(chosen) if chosen else None
    earlier = game.table_of(asked_for) if asked_for else None
    if game.order.beside_the_game and not earlier:
        return context | {"prompt": Prompt("step"), "rows": seat_rows(game, totals=totals)}
    table = earlier or game.latest
    if table is None:
        return context | {
            "prompt": Prompt("over" if game.over else "lobby"),
            "lobby": lobby(game),
            "phone_origin": phone_origin(),
            "rows": seat_rows(game, totals=totals),
        }

    round_ = table.round
    prompt = _prompt(game, table, tab.get("ask", ""), earlier=earlier is not None)
    peek = tab.get("peek") == str(round_.number) and not one_screen
    if one_screen and prompt.kind == "contested":
        prompt = replace(prompt, seats=table.seats)
    hide = _to_hide(table, one_screen=one_screen, peek=peek)
    previews = prompt.kind == "ready" and hide is Hide.NOTHING
    cards = shown_cards(table, "thumb")
    exchanging = round_.phase == Phase.EXCHANGE and game.yet_to_exchange(table)
    awaited = [] if game.session.ended else exchanging or game.awaited(table)
    step = game.step_to_undo
    entering = None if round_.phase in (Phase.EXCHANGE, Phase.CLUE) else table
    score = _score(game, table, previews)
    return context | {
        "round": round_,
        "earlier": earlier is not None,
        "rounds": finished,
        "narrator": table.narrated_by,
        "narrator_seat": table.narrator,
        "next_narrators": game.next_narrators,
        "clue": shown_clue(round_, game.rules),
        "held_clue": round_.held_clue if prompt.kind == Phase.CLUE else "",
        "cards": cards,
        "tools": tools_for(game, table, correcting=earlier is not None),
        "enlarged": game.showing.number if game.showing.view == "card" else None,
        "entering": entering is not None,
        "discussion": None if earlier else on_console(game),
        "charts": {} if earlier else charts.on_console(game, private=private),
        "views": _views(game),
        "prompt": prompt,
        "prompt_template": f"dixit/console/prompts.html#{prompt.kind}",
        "ask": tab["ask"] if prompt.asked else "",
        "peek": peek,
        "has_secrets": table.has_secrets,
        "lacks_last_narrator": game.whole.lacks_last_narrator,
        "lap_ended": round_.phase == Phase.CLUE and game.laps.just_ended,
        "waiting": [each.name for each in awaited],
        "is_waiting": bool(awaited),
        "rows": seat_rows(game, entering, score, hide, totals=totals, current=prompt.seat),
        "ownerless": table.ownerless if round_.revealed and not round_.void else [],
        "undo": step and step.pk,
        "undo_words": step and undo.in_words(game, step, round_.number),
        "length": None if earlier else timing.length(game, table),
        "timer_ends_at": timing.timer_ends_at(game, table),
        "reveal_ends_at": timing.reveal_ends_at(game),
        "finale": finale(game) if game.over else {},
    }


def _to_hide(table: StoredTable, *, one_screen: bool, peek: bool) -> Hide:
    if one_screen and not table.round.revealed:
        return Hide.EVERYTHING
    return Hide.PHONES if table.has_secrets and not peek else Hide.NOTHING


def _prompt(game: DixitGame, table: StoredTable, ask: str, *, earlier: bool) -> Prompt:
    prompt = prompt_for(table, ask)
    if earlier:
        return Prompt("earlier") if prompt.kind == Phase.REVEALED else prompt
    return Prompt("over") if game.session.ended and not prompt.asked else prompt


def _views(game: DixitGame) -> list[tuple[str, str]]:
    """List the views that the board can show of a revealed round."""
    track = [] if game.standings_hidden else [("track", _("Track"))]
    return [("", _("Cards")), ("points", _("Points")), *track]


def _score(game: DixitGame, table: StoredTable, previews: bool) -> RoundScore | None:
    if table.round.revealed:
        return None if table.round.void else game.tally.scores[table.round.number - 1]
    return score_from(game.tally.totals, table.played, game.rules) if previews else None
