"""One person's game: what they laid, what they voted for, and what came of it."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.astrology.clue import Clue
from workshop.astrology.checks import texts_in
from workshop.astrology.meanings import reading_of
from workshop.astrology.texts import Text, Texts
from workshop.core.screens.standings import Standing, standings
from workshop.dixit.screens.cards import ShownCard
from workshop.dixit.screens.debrief import Adjusted, Debrief, PastRound
from workshop.dixit.screens.lines import said_in
from workshop.dixit.screens.points import SeatPoints
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.groups.charts import OwnPlacement, charts_at, placements_to_take_home
from workshop.groups.plan import own_questions
from workshop.groups.plan_words import from_plan
from workshop.models import Person


@dataclass(frozen=True)
class RecapCard:
    shown: ShownCard
    picture: str  # its hash, if the file is here
    own: bool
    teams: bool  # laid by their team, and not known to be their own
    voted_for: bool
    in_team: bool

    @property
    def roles(self) -> list[str]:
        roles = {
            _("The Narrator's card"): self.shown.narrators and not self.own,
            _("Your card"): self.own,
            _("Your team's card"): self.teams,
            _("Your vote"): self.voted_for and not self.in_team,
            _("Your team's vote"): self.voted_for and self.in_team,
        }
        votes = _("Votes: %(count)s") % {"count": len(self.shown.voters)}
        return [*(role for role, holds in roles.items() if holds), votes]


class RecapReading(NamedTuple):
    reading: list[Text]  # the plain sentence and the reading; neither for a free clue
    question: Text | str  # the one that the room was asked


@dataclass(frozen=True)
class RecapRound:
    round: PastRound
    narrated: bool
    teammate_narrated: bool
    in_team: bool  # so the vote is the team's
    found: bool | None  # none without a vote
    cards: list[RecapCard]  # the Narrator's, their own, and the one they voted for
    points: SeatPoints
    reading: RecapReading | None
    lines: list[str]  # what they sent from their phone

    @property
    def story(self) -> str:
        counts = {"found": self.round.found, "votes": self.round.votes}
        room = _("%(found)s of %(votes)s found the card.") % counts
        if self.narrated:
            return _("This clue was yours.") + " " + room
        if self.teammate_narrated:
            return _("This clue was your teammate's.") + " " + room
        if self.found is None:
            return room
        if self.in_team:
            hit = _("Your team found the Narrator's card.")
            miss = _("Your team saw it in another card.")
        else:
            hit, miss = _("You found the Narrator's card."), _("You saw it in another card.")
        return f"{hit if self.found else miss} {room}"

    @property
    def reasons(self) -> list[str]:
        reasons = [
            _("%(reason)s (rule %(rule)s)") % {"reason": why.words, "rule": why.rule}
            for why in self.points.reasons
        ]
        return reasons + [_("stopped at 0")] * self.points.stopped_at_zero


@dataclass(frozen=True)
class Recap:
    name: str
    standing: Standing
    rounds: list[RecapRound]
    adjustments: list[Adjusted]
    total_hidden: bool
    placements: list[OwnPlacement]

    @property
    def texts(self) -> list[Text]:
        return list(texts_in([[each.reading for each in self.rounds], self.placements]))

    @property
    def figures(self) -> list[tuple[str, str]]:
        """The recap's headline numbers, each with its label."""
        votes = [round_.found for round_ in self.rounds if round_.found is not None]
        found = _("%(part)s of %(whole)s") % {"part": sum(votes), "whole": len(votes)}
        who_found = _("Narrators' cards you found")
        if any(round_.in_team for round_ in self.rounds):
            who_found = _("Narrators' cards your team found")
        return [
            *([] if self.total_hidden else [(str(self.standing.total), _("Points"))]),
            (str(sum(round_.narrated for round_ in self.rounds)), _("Clues you gave")),
            (found, who_found),
            self._votes_drawn,
        ]

    @property
    def _votes_drawn(self) -> tuple[str, str]:
        """The votes that their cards drew, or their team's: nobody notes who laid a real card."""
        lures = [card for r in self.rounds for card in r.cards if not card.shown.narrators]
        counted, label = [card for card in lures if card.own], _("Votes your cards drew away")
        if not counted and (teams := [card for card in lures if card.teams]):
            counted, label = teams, _("Votes your team's cards drew away")
        return str(sum(len(card.shown.voters) for card in counted)), label


class Recaps:
    """Recaps reads one game once, however many people's recaps are asked for."""

    def __init__(self, game: DixitGame) -> None:
        self._game, self._past = game, Debrief(game)
        self._texts = Texts(game.session.owner_id)
        self._said = said_in(game.finished)
        self._charts = charts_at(game.session)
        self._questions = own_questions(game.session)
        self._readings = {table.round.number: self._reading(table) for table in game.finished}

    def of(self, person: Person) -> Recap:
        """Build a person's recap, telling each round from the seat that they had in it."""
        game, past = self._game, self._past
        ranked = standings(game.room, game.tally.totals, game.winners)
        adjustments = past.starting_scores + [a for r in past.rounds for a in r.adjustments]
        return Recap(
            name=person.name,
            standing=next(row for row in ranked if row.id == person.seat_id),
            rounds=[
                self._round(table, round_, person)
                for table, round_ in zip(game.finished, past.rounds, strict=True)
                if not round_.void and person.pk in table.seat_of
            ],
            adjustments=[each for each in adjustments if each.seat == person.seat],
            total_hidden=game.standings_hidden,
            placements=placements_to_take_home(
                self._charts.get(person.member_id or 0), game.rules, self._texts
            ),
        )

    def of_everyone(self) -> list[Recap]:
        """List the recaps of all who have played a round, with a phone or without."""
        recaps = map(self.of, self._game.room.people.values())
        return [recap for recap in recaps if recap.rounds]

    def _round(self, table: StoredTable, round_: PastRound, person: Person) -> RecapRound:
        seat = table.seat_of[person.pk]
        cards = [_card(table, card, person) for card in round_.cards]
        cards = [c for c in cards if c.shown.narrators or c.own or c.teams or c.voted_for]
        points = next(points for points in round_.points if points.seat == seat)
        narrated = table.narrated_by.pk == person.pk
        return RecapRound(
            round=round_,
            narrated=narrated,
            teammate_narrated=seat == table.narrator and not narrated,
            in_team=len(table.people_at(seat)) > 1,
            found=None if table.vote_of(seat) is None else seat.name in table.played.finders,
            cards=sorted(cards, key=lambda c: (not c.shown.narrators, not c.own, not c.teams)),
            points=points.without_totals() if self._game.standings_hidden else points,
            reading=self._readings[round_.number],
            lines=[said.text for said in self._said[round_.number] if said.person_id == person.pk],
        )

    def _reading(self, table: StoredTable) -> RecapReading | None:
        asked = self._questions.get(table.round.number)
        if not table.round.clue:
            return RecapReading([], from_plan(asked)) if asked else None
        read = reading_of(Clue.from_data(table.round.clue), self._texts)
        return RecapReading(
            [read.plain, read.reading], from_plan(asked) if asked else read.question
        )


def _card(table: StoredTable, card: ShownCard, person: Person) -> RecapCard:
    seat = table.seat_of[person.pk]
    own = _laid_by(table, card) == person.pk
    teams = card.owner == seat and not own
    voted_for, in_team = card.place == table.vote_of(seat), len(table.people_at(seat)) > 1
    picture = table.at[card.place].picture if card.picture else ""
    return RecapCard(card, picture, own, teams, voted_for, in_team)


def _laid_by(table: StoredTable, card: ShownCard) -> int | None:
    """Return the id of the person who laid the card, where that is known."""
    if (row := table.at.get(card.place)) and row.laid_by_id:
        return row.laid_by_id
    if card.narrators:
        return table.narrated_by.pk
    people = table.people_at(card.owner) if card.owner else []
    return people[0].pk if len(people) == 1 else None
