"""The small honours beside the podium, which owe nothing to the totals."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.dixit.scoring import Reason
from workshop.dixit.screens.debrief import Debrief
from workshop.dixit.state import DixitGame
from workshop.models import Seat

MOST_SHARING = 3  # an honour that more would share singles nobody out


class Honour(NamedTuple):
    title: str
    seats: list[Seat]
    deed: str
    icon: str
    picture: str = ""


def honours(game: DixitGame) -> list[Honour]:
    """List the honours. Between equal cards or clues, the one whose seat scored less wins."""
    past, totals = Debrief(game, "phone"), game.tally.totals
    found = (_tempting_card(past, totals), _best_reader(past), _subtlest_riddle(past, totals))
    return [honour for honour in found if honour]


def _tempting_card(past: Debrief, totals: Mapping[str, int]) -> Honour | None:
    lures = [(card, card.owner) for _round, card in past.lures if card.owner]
    if not lures:
        return None
    card, owner = min(lures, key=lambda lure: (-len(lure[0].voters), totals[lure[1].name]))
    votes = len(card.voters)
    deed = ngettext("drew %(count)s vote", "drew %(count)s votes", votes) % {"count": votes}
    return Honour(_("The most tempting card"), [owner], deed, "cards", card.picture)


def _best_reader(past: Debrief) -> Honour | None:
    finds = Counter(seat for round_ in past.counted for seat in round_.narrators_card.voters)
    most = max(finds.values(), default=0)
    readers = [seat for seat, count in finds.items() if count == most]
    if not 0 < len(readers) <= MOST_SHARING:
        return None
    deed = ngettext("read %(count)s clue", "read %(count)s clues", most) % {"count": most}
    return Honour(_("The best reader"), readers, deed, "eye")


def _subtlest_riddle(past: Debrief, totals: Mapping[str, int]) -> Honour | None:
    """Honour the Narrator whose card came nearest to being found by half the room."""
    split = [round_ for round_ in past.counted if round_.outcome is Reason.SOME_FOUND]
    if not split:
        return None
    best = min(split, key=lambda r: (r.imbalance, totals[r.narrator.name]))
    deed = _("found by %(found)s of %(votes)s") % {"found": best.found, "votes": best.votes}
    picture = best.narrators_card.picture
    return Honour(_("The subtlest riddle"), [best.narrator], deed, "star", picture)
