"""A round's points, each with its rule and its reason in words."""

from collections import Counter
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from games.dixit.scoring import Award, Reason
from games.dixit.tally import RoundScore
from workshop.core.screens.board import Gain
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.dixit.wording import in_words, signed
from workshop.models import Seat


@dataclass(frozen=True)
class Why:
    rule: str
    words: str
    signed: str


@dataclass(frozen=True)
class SeatPoints:
    seat: Seat
    narrator: bool
    points: int
    signed: str
    reasons: list[Why]  # empty if no rule gave the seat anything
    stopped_at_zero: bool
    before: int
    after: int

    def without_totals(self) -> "SeatPoints":
        """Return a copy with no totals, for while the standings are hidden."""
        return replace(self, stopped_at_zero=False, before=0, after=0)


def points_of(table: StoredTable, score: RoundScore) -> list[SeatPoints]:
    """List the points of each seat in the line-up, the Narrator's first."""
    return [seat_points(table, score, seat) for seat in (table.narrator, *table.voters)]


def seat_points(table: StoredTable, score: RoundScore, seat: Seat) -> SeatPoints:
    name = seat.name
    return SeatPoints(
        seat=seat,
        narrator=seat == table.narrator,
        points=score.points[name],
        signed=signed(score.points[name]),
        reasons=[Why(a.rule, in_words(a), signed(a.points)) for a in _awards(score, name)],
        stopped_at_zero=score.stopped_at_zero(name),
        before=score.before[name],
        after=score.after[name],
    )


def gains(game: DixitGame) -> dict[int, Gain]:
    """Say how far each pawn has moved since a round that was just revealed began, by seat id."""
    table = game.latest
    if table is None or not table.round.revealed:
        return {}
    score, adjusted = game.tally.scores[-1], Counter[str]()
    for each in game.whole.adjustments_after(table.round.number):
        adjusted[each.seat] += each.points

    def gain(name: str) -> Gain:
        awards = sorted(_awards(score, name), key=lambda award: -abs(award.points))
        reasons = [_briefly(award) for award in awards]
        if adjusted[name]:
            reasons.append(_("adjusted by hand"))
        if game.standings_hidden:  # a loss that stopped at 0 would give the total away
            return Gain(score.points[name] + adjusted[name], reasons)
        return Gain(game.tally.totals[name] - score.before[name], reasons)

    return {seat.pk: gain(seat.name) for seat in table.seats}


def _briefly(award: Award) -> str:
    return _("found the card") if award.reason is Reason.FOUND else in_words(award)


def _awards(score: RoundScore, seat: str) -> list[Award]:
    """List a seat's awards. When all found the card, that is also why a seat gets nothing."""
    all_found = (award for award in score.awards if award.reason is Reason.ALL_FOUND)
    return score.awards_of(seat) or [a._replace(seat=seat, points=0) for a in all_found][:1]
