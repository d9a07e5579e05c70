"""What the whole room sees of a game of Astrological Dixit."""

from collections import Counter
from typing import NamedTuple

from django.utils.timezone import localtime
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from workshop.astrology.clues import shown_clue
from workshop.astrology.meanings import meaning_of
from workshop.core.catalogue import Context
from workshop.core.screens.board import SeatMark, frame
from workshop.dixit.screens import discussion, warm_up
from workshop.dixit.screens.cards import shown_cards
from workshop.dixit.screens.how_we_play import slide_on_board
from workshop.dixit.screens.points import Why, points_of
from workshop.dixit.screens.slides import slide
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.dixit.wording import signed
from workshop.models import Phase, Seat

# With more on the table, none is drawn larger than the picture that phones get.
MOST_LARGE_CARDS = 8


class Narrator(NamedTuple):
    name: str  # the person's, also in a team
    pawn: int


class PointsRow(NamedTuple):
    seat: Seat
    narrator: bool
    reasons: list[Why]
    adjustment: str  # made since the reveal, with its sign
    points: int  # with that adjustment
    stopped_at_zero: bool
    total: int | None  # none while the standings are hidden

    @property
    def signed(self) -> str:
        return signed(self.points)


def board(game: DixitGame) -> Context:
    """Build the board's context, whose `view` names the template that fills the stage.

    Those templates are under board/dixit/.
    """
    table = game.latest
    totals, hidden = game.tally.totals, game.standings_hidden
    context = frame(game.room, totals, game.winners, game.rules.target, _marks(game), hidden=hidden)
    context |= {"over": game.over, "warm_up": warm_up.on_board(game)}
    if table is not None:
        context |= _round(game, table)
    return context | (_put_up(game) or _following(game))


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
        "length": _length(game, table),
    }


def _length(game: DixitGame, table: StoredTable) -> str:
    """Say in words how far a game has got, if it is not played to a target."""
    rules, whole, revealed = game.rules, game.whole, table.round.revealed
    if rules.laps:
        lap = game.laps.played + (0 if revealed and game.laps.just_ended else 1)
        words = _("Lap %(lap)s of %(laps)s") % {"lap": lap, "laps": rules.laps}
        return words if lap <= rules.laps else ""
    if whole.rounds_to_come == 0:
        return _("The last round")
    if whole.rounds_to_come:
        words = ngettext("%(count)s more to come", "%(count)s more to come", whole.rounds_to_come)
        return words % {"count": whole.rounds_to_come}
    if game.time_up_at:
        return _("We play until %(time)s") % {"time": f"{localtime(game.time_up_at):%H:%M}"}
    return ""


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
            return {"view": view}
        case "points", None, StoredTable(round=round_) if round_.revealed and not round_.void:
            return _points(game, table)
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


def _points(game: DixitGame, table: StoredTable) -> Context:
    points = points_of(table, game.tally.scores[-1])
    reasons = {(why.rule, why.words) for seat in points for why in seat.reasons}
    adjusted, hidden = _adjusted(game, table), game.standings_hidden
    rows = [
        PointsRow(
            row.seat,
            row.narrator,
            row.reasons,
            adjustment=signed(adjusted[row.seat.name]) if adjusted[row.seat.name] else "",
            points=row.points + adjusted[row.seat.name],
            stopped_at_zero=row.stopped_at_zero and not hidden,
            total=None if hidden else game.tally.totals[row.seat.name],
        )
        for row in points
    ]
    return {"view": "points", "points": rows, "legend": sorted(reasons)}


def _adjusted(game: DixitGame, table: StoredTable) -> Counter[str]:
    adjusted: Counter[str] = Counter()
    for each in game.whole.adjustments_after(table.round.number):
        adjusted[each.seat] += each.points
    return adjusted


def _following(game: DixitGame) -> Context:
    table = game.latest
    if game.session.ended:
        return {"view": "winners"}
    if table is None:
        return {"view": "lobby", "with_kit": not game.rules.dealt}
    phase = table.round.phase
    if phase == Phase.CLUE:
        by_hand = not game.rules.dealt and table.round.number > 1
        return {
            "view": "clue",
            "draw_up_to": game.rules.hand_size if by_hand else None,
            "may_exchange": by_hand and game.laps.just_ended,
        }
    cards = shown_cards(table, "large" if table.round.cards <= MOST_LARGE_CARDS else "phone")
    pictured = any(card.picture for card in cards)
    return {
        "view": str(phase),
        "void": table.round.void,
        "pictured": pictured,
        "cards": [card for card in cards if pictured or card.owner or card.decoy or card.voters],
        "waiting": game.awaited(table),
    } | _choosing(table, pictured)


def _choosing(table: StoredTable, pictured: bool) -> Context:
    """Build the context for choosing cards. Real ones count as laid after any entry or photo."""
    laid_out = table.rules.dealt or pictured or table.votes or table.claims or table.owners
    team = table.people_at(table.narrator)
    partners = [p.name for p in team if table.adds_decoy(p) and not p.away]
    return {
        "choosing": table.round.phase == Phase.VOTING and not laid_out,
        "cards_each": table.rules.cards_each(len(table.seats)),
        "in_teams": any(len(table.people_at(seat)) > 1 for seat in table.seats),
        "partners": partners,
    }


def _marks(game: DixitGame) -> dict[int, SeatMark]:
    table = game.latest
    if table is None or game.session.ended:
        return {}
    if table.round.revealed:
        points = Counter(game.tally.scores[-1].points)
        points.update(_adjusted(game, table))
        return {
            seat.pk: SeatMark(signed(points[seat.name]))
            for seat in table.seats
            if points[seat.name]
        }
    marks = {}
    if table.round.phase == Phase.VOTING:
        voted = SeatMark(_("has voted"), "done")
        marks = {seat.pk: voted for seat in table.voters if table.vote_of(seat)}
    waiting = SeatMark(_("not yet"), "waiting")
    marks |= {seat.pk: waiting for seat in game.awaited(table)}
    return marks | {table.narrator.pk: SeatMark(_("Narrator"), "turn")}
