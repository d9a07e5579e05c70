"""What the whole room sees of a game of Astrological Dixit."""

from typing import NamedTuple

from workshop.astrology.clues import name_of, shown_clue
from workshop.astrology.meanings import meaning_of
from workshop.core.catalogue import Context
from workshop.core.screens.board import frame
from workshop.dixit.screens import charts, discussion, plan_slides, timing
from workshop.dixit.screens.cards import shown_cards
from workshop.dixit.screens.honours import honours
from workshop.dixit.screens.how_we_play import slide_on_board
from workshop.dixit.screens.points import gains
from workshop.dixit.screens.slides import LONG_CLUE, evening_slide, slide
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import Phase

# With more on the table, none is drawn larger than the picture that phones get.
MOST_LARGE_CARDS = 8


class Narrator(NamedTuple):
    name: str  # the person's, also in a team
    pawn: int


def board(game: DixitGame) -> Context:
    """Build the board's context. Its `view` says what the moment is, and `stage` what draws it."""
    table = game.latest
    context = frame(
        game.room,
        game.tally.totals,
        game.winners,
        game.rules.target,
        gains(game),
        turn=table.narrator.pk if table and not table.round.revealed else None,
        hidden=game.standings_hidden,
    )
    context |= {"over": game.over, "open_spread": bool(game.rules.open_spread)}
    if game.rules.open_spread and game.showing.view != "join":
        context["invitation"] = None  # nobody on a call could follow it
    if table is not None:
        context |= _round(game, table)
    chosen = plan_slides.on_board(game) or charts.on_board(game) or _put_up(game)
    context |= chosen or _following(game)
    return {"stage": context["view"]} | context


def _round(game: DixitGame, table: StoredTable) -> Context:
    round_ = table.round
    for_beginners = game.rules.beginners and not round_.revealed
    meaning = meaning_of(game.session, round_, game.rules) if for_beginners else None
    return {
        "number": round_.number,
        "phase": round_.phase,
        "narrator": Narrator(table.narrated_by.name, table.narrator.pawn),
        "clue": shown_clue(round_, game.rules),
        "keywords": meaning.parts if meaning else [],
        "wordy": game.rules.beginners or len(round_.clue_text) > LONG_CLUE,
        "length": timing.length(game, table),
    }


def _put_up(game: DixitGame) -> Context | None:
    """Build the view that the facilitator chose, if it has anything to show now."""
    table = game.latest
    view, number = game.showing.view, game.showing.number
    match view, number, table:
        case "join", None, _:
            return {"view": view}
        case "track", None, _ if not game.standings_hidden:
            return {"view": view}
        case "winners", None, _ if game.over:
            return _winners(game)
        case "evening", int(), _ if game.over and (shown := evening_slide(game, number)):
            return {"view": view, "stage": "debrief", "slide": shown}
        case "points", None, StoredTable(round=round_) if round_.revealed and not round_.void:
            return {"view": view}
        case "discuss", _, _:
            return discussion.on_board(game)
        case "card", int(), StoredTable():
            cards = [card for card in shown_cards(table, "large") if card.place == number]
            return {"view": view, "card": cards[0]} if cards else None
        case "rules", int(), _ if how := slide_on_board(game):
            return {"view": view, "how": how}
        case "debrief", int(), _:
            return {"view": view, "slide": slide(game, number)}
    return None


def _winners(game: DixitGame) -> Context:
    return {"view": "winners", "honours": honours(game)}


def _following(game: DixitGame) -> Context:
    table = game.latest
    if game.session.ended:
        return _winners(game)
    if table is None:
        theme = game.rules.theme and name_of(game.rules.theme, game.rules)
        return {"view": "lobby", "theme_name": theme}
    phase = table.round.phase
    if phase == Phase.CLUE and not game.rules.open_spread:
        by_hand = not game.rules.dealt and table.round.number > 1
        return {
            "view": "clue",
            "draw_up_to": game.rules.hand_size if by_hand else None,
            "may_exchange": by_hand and game.laps.just_ended,
        }
    context: Context = {
        "view": str(phase),
        "waiting": game.awaited(table),
        "timer_ends_at": timing.timer_ends_at(game, table),
    }
    if phase == Phase.EXCHANGE:
        return context
    cards = shown_cards(table, "large" if table.round.cards <= MOST_LARGE_CARDS else "phone")
    pictured = any(card.picture for card in cards)
    # Real cards count as laid out after any entry or photo.
    laid_out = pictured or table.votes or table.claims or table.owners
    if table.round.void and not laid_out:
        return context | {"stage": "void"}
    if phase == Phase.LAYING or (phase == Phase.VOTING and not (laid_out or table.rules.dealt)):
        return context | _choosing(table)
    context |= {"stage": "table", "cards": cards, "pictured": pictured}
    return context | (_reveal(game, table) if table.round.revealed else {})


def _choosing(table: StoredTable) -> Context:
    team = table.people_at(table.narrator)
    return {
        "stage": "choosing",
        "cards_each": table.rules.cards_each(len(table.seats)),
        "in_teams": any(len(table.people_at(seat)) > 1 for seat in table.seats),
        "partners": [p.name for p in team if table.adds_decoy(p) and not p.away],
    }


def _reveal(game: DixitGame, table: StoredTable) -> Context:
    return {
        "void": table.round.void,
        "found": len(table.played.finders),
        "votes": len(table.played.votes),
        "story_starts_at": table.round.revealed_at if game.showing.staged else None,
    }
