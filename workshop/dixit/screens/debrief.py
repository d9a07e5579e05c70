"""A session as the group looks back on it. The laptop may be mirrored, so it holds no secret."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import Count
from django.utils.translation import gettext as _

from games.astrology import wording
from games.astrology.clue import Clue
from games.dixit.scoring import Reason, outcome
from games.dixit.tally import RoundScore
from workshop.astrology.clues import Chip, ShownClue, shown_clue, term_groups
from workshop.core.screens.history_page import history_page
from workshop.core.screens.race import Race, race
from workshop.core.screens.standings import standings
from workshop.core.words import Word, gathered
from workshop.dixit.screens.cards import ShownCard, shown_cards
from workshop.dixit.screens.discussion import Discussion
from workshop.dixit.screens.lines import Said, said_in, words_in
from workshop.dixit.screens.points import SeatPoints, points_of
from workshop.dixit.screens.spreads import Spread, spreads
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable, read_tables
from workshop.dixit.wording import signed
from workshop.models import Seat
from workshop.models.discussion import Line
from workshop.models.dixit import COUNTED

MOST_LURES = 8
ROWS_A_SEAT = 4  # its card and its points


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
    def narrators_card(self) -> ShownCard:
        """Only a round that counts is sure to have one."""
        return next(card for card in self.cards if card.narrators)

    @property
    def imbalance(self) -> float:
        """This is 0 if half the voters found the Narrator's card, and 1 if all or none did."""
        return abs(2 * self.found - self.votes) / self.votes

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
        has_reading = bool(self.clue and not self.clue.free)
        return [] if self.void else spreads(self.cards, self._said, has_reading=has_reading)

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
    """A debrief may be of some rounds only. Its race and unplayed archetypes are of them all."""

    def __init__(self, game: DixitGame, size: str = "thumb", numbers: range | None = None) -> None:
        self._game = game
        tables = game.finished if numbers is None else _tables(game, numbers)
        said, scores = said_in(tables), game.tally.scores
        self.rounds = [
            PastRound(table, scores[table.round.number - 1], said[table.round.number], size)
            for table in tables
        ]
        self.counted = [round_ for round_ in self.rounds if not round_.void]
        self.starting_scores = [] if numbers and numbers.start > 1 else self._adjusted_after(0)
        for round_ in self.rounds:
            round_.adjustments = self._adjusted_after(round_.number)

    def _adjusted_after(self, number: int) -> list[Adjusted]:
        seats = {seat.name: seat for seat in self._game.room.seats.values()}
        due = self._game.whole.adjustments_after(number)
        return [Adjusted(seats[each.seat], signed(each.points), each.reason) for each in due]

    @cached_property
    def _clues(self) -> dict[int, Any]:
        """The stored clue of every round that counts, by the round's number."""
        return dict(self._game.session.rounds.filter(COUNTED).values_list("number", "clue"))

    @property
    def race(self) -> Race | None:
        game, tally = self._game, self._game.tally
        if game.standings_hidden:
            return None
        return race(
            standings(game.room, tally.totals, game.winners),
            dict(zip(self._clues, tally.track, strict=True)),
            start=game.whole.totals_after(0),
            target=game.rules.target,
        )

    @cached_property
    def readings(self) -> list[ClueRanking]:
        """The clues, grouped by how many read them. Of those that split, the most even lead."""
        rounds = sorted(self.counted, key=lambda round_: round_.imbalance)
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

    @property
    def picked_words(self) -> list[Word]:
        """The words that were on the board in any round, the most frequent first."""
        return gathered(word for round_ in self.counted for word in round_.picked_words)

    @cached_property
    def unplayed(self) -> list[tuple[str, list[Chip]]]:
        """The archetypes that no clue named: bodies, signs and houses."""
        clues = map(Clue.from_data, filter(None, self._clues.values()))
        played = {term for clue in clues for term in wording.glyph_ids(clue)}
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


def _tables(game: DixitGame, numbers: range) -> list[StoredTable]:
    rounds = game.session.rounds.filter(number__gte=numbers.start, number__lt=numbers.stop)
    return read_tables(game.room, game.rules, list(rounds))


def _rows(game: DixitGame) -> list[int]:
    """Count the rows that each finished round would take on the page."""
    # Counting places leaves out the words, which take little.
    lines = Line.objects.filter(round__session=game.session).values_list("round__number")
    said = dict(lines.annotate(Count("place")))
    seats, finished = len(game.room.seats), len(game.tally.scores)
    return [ROWS_A_SEAT * seats + said.get(number, 0) for number in range(1, finished + 1)]


def debrief(game: DixitGame, asked: Mapping[str, str]) -> dict[str, Any]:
    part = history_page(_rows(game), asked)
    past, table = Debrief(game, numbers=part.numbers), game.latest
    under_way = None
    if table and not table.round.revealed and not part.page.has_next():
        under_way = _open_round(table, ended=game.session.ended)
    return {
        "debrief": past,
        "part": part,
        "any_counted": bool(game.tally.track),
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
