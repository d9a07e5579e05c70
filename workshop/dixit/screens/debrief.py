"""A session as the group looks back on it. The laptop may be mirrored, so it holds no secret."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.dixit.scoring import Reason, outcome
from games.dixit.tally import RoundScore
from workshop.astrology.clues import Chip, ShownClue, shown_clue, term_groups
from workshop.core.screens.race import Race, race
from workshop.core.screens.standings import standings
from workshop.dixit.screens.cards import ShownCard, shown_cards
from workshop.dixit.screens.discussion import Discussion
from workshop.dixit.screens.lines import Said, Word, said_in, words_in
from workshop.dixit.screens.points import SeatPoints, points_of
from workshop.dixit.screens.spreads import Spread, spreads
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.dixit.wording import signed
from workshop.models import Seat

MOST_LURES = 8


class Adjusted(NamedTuple):
    seat: Seat
    signed: str
    reason: str


class PastRound:
    """A past round is revealed or void. Its parts are worked out lazily: a slide needs few."""

    def __init__(self, table: StoredTable, score: RoundScore, said: list[Said], size: str) -> None:
        self._table, self._score, self._said, self._size = table, score, said, size
        self.number = table.round.number
        self.void = table.round.void
        self.note = table.round.note
        self.narrator = table.narrator
        self.narrated_by = table.narrated_by.name
        self.found = len(table.played.finders)
        self.votes = len(table.played.votes)
        self.outcome = None if self.void else outcome(table.played)
        self.adjustments: list[Adjusted] = []

    @cached_property
    def clue(self) -> ShownClue | None:
        return shown_clue(self._table.round, self._table.rules)

    @cached_property
    def cards(self) -> list[ShownCard]:
        return shown_cards(self._table, self._size)

    @property
    def pictured(self) -> bool:
        return any(card.picture for card in self.cards)

    @property
    def noted_cards(self) -> list[ShownCard]:
        return [card for card in self.cards if card.note]

    @cached_property
    def discussion(self) -> Discussion:
        return Discussion(self._table)

    @property
    def spreads(self) -> list[Spread]:
        return [] if self.void else spreads(self.cards, self._said)

    @property
    def picked_lines(self) -> list[Said]:
        return [each for each in self._said if each.place and each.shown]

    @property
    def other_lines(self) -> list[Said]:
        return [each for each in self._said if each.place and not each.shown]

    @property
    def picked_words(self) -> list[Word]:
        return [word for word in words_in(self._said) if word.shown]

    @property
    def other_words(self) -> list[Word]:
        return [word for word in words_in(self._said) if not word.shown]

    @cached_property
    def points(self) -> list[SeatPoints]:
        return [] if self.void else points_of(self._table, self._score)

    @property
    def dots(self) -> list[bool]:
        """A flag for each vote: whether it found the Narrator's card."""
        return [vote < self.found for vote in range(self.votes)]


class ClueRanking(NamedTuple):
    key: str
    name: str
    rounds: list[PastRound]


class Lure(NamedTuple):
    round: PastRound
    card: ShownCard


class Debrief:
    def __init__(self, game: DixitGame, size: str = "thumb") -> None:
        self._game = game
        said = said_in(game.finished)
        self.rounds = [
            PastRound(table, score, said[table.round.number], size)
            for table, score in zip(game.finished, game.tally.scores, strict=True)
        ]
        self.counted = [round_ for round_ in self.rounds if not round_.void]
        self.starting_scores = self._adjusted_after(0)
        for round_ in self.rounds:
            round_.adjustments = self._adjusted_after(round_.number)

    def _adjusted_after(self, number: int) -> list[Adjusted]:
        seats = {seat.name: seat for seat in self._game.room.seats.values()}
        due = self._game.whole.adjustments_after(number)
        return [Adjusted(seats[each.seat], signed(each.points), each.reason) for each in due]

    @property
    def race(self) -> Race | None:
        game, tally = self._game, self._game.tally
        if game.standings_hidden:
            return None
        return race(
            standings(game.room, tally.totals, game.winners),
            {r.number: totals for r, totals in zip(self.counted, tally.track, strict=True)},
            start=game.whole.totals_after(0),
            target=game.rules.target,
        )

    @cached_property
    def readings(self) -> list[ClueRanking]:
        """The clues, grouped by how many read them. Of those that split, the most even lead."""
        rounds = sorted(self.counted, key=lambda r: abs(2 * r.found - r.votes) / r.votes)
        return [
            ClueRanking(key, name, [round_ for round_ in rounds if round_.outcome is reason])
            for key, name, reason in (
                ("everyone", _("Clues that everyone read"), Reason.ALL_FOUND),
                ("split", _("Clues that split the room"), Reason.SOME_FOUND),
                ("nobody", _("Clues that nobody read"), Reason.NONE_FOUND),
            )
        ]

    @cached_property
    def lures(self) -> list[Lure]:
        """Every card that drew a vote away from the Narrator, the strongest first."""
        lures = [
            Lure(round_, card)
            for round_ in self.counted
            for card in round_.cards
            if card.voters and not card.narrators
        ]
        return sorted(lures, key=lambda lure: (-len(lure.card.voters), lure.round.votes))

    @property
    def strongest_lures(self) -> list[Lure]:
        return self.lures[:MOST_LURES]

    @cached_property
    def unplayed(self) -> list[tuple[str, list[Chip]]]:
        """The archetypes that no clue named: bodies, signs and houses."""
        played = {chip.id for r in self.counted if r.clue for chip in r.clue.chips}
        groups = [
            (label, [chip for chip in chips if chip.id not in played])
            for label, chips in term_groups(self._game.rules)[:3]
        ]
        return [(label, chips) for label, chips in groups if chips]


@dataclass(frozen=True)
class OpenRound:
    """An open round holds only what the whole room has heard."""

    number: int
    narrated_by: str
    clue: ShownClue | None
    note: str
    noted_cards: list[ShownCard]
    broken_off: bool  # the game ended in the middle of it


def debrief(game: DixitGame) -> dict[str, Any]:
    past, table = Debrief(game), game.latest
    under_way = None
    if table and not table.round.revealed:
        under_way = _open_round(table, ended=game.session.ended)
    return {
        "debrief": past,
        "race": past.race,
        "standings_hidden": game.standings_hidden,
        "under_way": under_way,
    }


def _open_round(table: StoredTable, *, ended: bool) -> OpenRound:
    """Describe the open round. Its notes may give the card away, so they wait for the end."""
    round_ = table.round
    noted = [ShownCard(place, note=row.note) for place, row in sorted(table.at.items()) if row.note]
    return OpenRound(
        round_.number,
        table.narrated_by.name,
        shown_clue(round_, table.rules),
        note=round_.note if ended else "",
        noted_cards=noted if ended else [],
        broken_off=ended,
    )
