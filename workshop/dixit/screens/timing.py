"""What depends on the time. Screens give the moments, and each browser counts down to them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.utils.timezone import localtime
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable

REVEAL = timedelta(seconds=5.5)  # the story that static/pages/board-beats.js tells


class Length(NamedTuple):
    """This says how far a game has got, and what to say instead once its time is up."""

    words: str
    is_last: bool = False
    time_up_at: datetime | None = None
    words_then: str = ""


def reveal_ends_at(game: DixitGame) -> datetime | None:
    """Return when the board has told the reveal, or None if the facilitator has moved on."""
    revealed_at = game.latest.round.revealed_at if game.latest else None
    return revealed_at + REVEAL if revealed_at and game.showing.staged else None


def timer_ends_at(game: DixitGame, table: StoredTable) -> datetime | None:
    session = game.session
    if not session.timer_seconds or session.ended or not game.awaited(table):
        return None
    return session.timer_started_at + timedelta(seconds=session.timer_seconds)


def length(game: DixitGame, table: StoredTable) -> Length | None:
    """Describe the rest of a game, unless it is over or is played only to a target."""
    if game.over:
        return None
    rules, to_come, revealed = game.rules, game.whole.rounds_to_come, table.round.revealed
    if to_come == 0:
        return Length(_("The last round"), is_last=True)
    if rules.laps:
        lap = game.laps.played + (0 if revealed and game.laps.just_ended else 1)
        return Length(_("Lap %(lap)s of %(laps)s") % {"lap": lap, "laps": rules.laps})
    if to_come:
        return Length(_more_to_come(to_come))
    if end := game.time_up_at:
        words = _("We play until %(time)s") % {"time": f"{localtime(_next_minute(end)):%H:%M}"}
        return Length(words, False, end, _more_to_come(1) if revealed else _("The last round"))
    return None


def _more_to_come(count: int) -> str:
    return ngettext("%(count)s more to come", "%(count)s more to come", count) % {"count": count}


def _next_minute(time: datetime) -> datetime:
    """Round a time up, so that the game never runs on past the time that it shows."""
    return time + timedelta(seconds=-time.timestamp() % 60)
