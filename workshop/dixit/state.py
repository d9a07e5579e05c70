"""A Dixit session's facts, read once and handed to the rules."""

from datetime import UTC, datetime
from typing import Any

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.functional import cached_property

from games.dixit import tally, turns
from games.dixit.dealing import Dealer
from games.dixit.game import Game, Summary
from games.dixit.rules import MAX_ROUNDS, Rules
from games.dixit.teams import Hands
from workshop.core.reading import kept, kept_rows
from workshop.core.room import FirstNameRoom, Room
from workshop.core.showing import Showing
from workshop.dixit.table import StoredTable, dealer_moves, only, read_table, read_tables
from workshop.groups.running_order import RunningOrder
from workshop.models import Adjustment, Card, DealerMove, Person, Phase, Round, Seat, Session, Step


class DixitGame:
    """Each part is read when first asked for, so an action pays only for what it looks at.

    Python 3.11's own `cached_property` has one lock for all instances, so rooms would take turns.
    """

    def __init__(self, session: Session) -> None:
        self.session = session
        self.rules = Rules(**session.rules)

    @cached_property
    def room(self) -> Room:
        return FirstNameRoom(self.session)

    @property
    def showing(self) -> Showing:
        return Showing.of(self.session)

    @cached_property
    def order(self) -> RunningOrder:
        return RunningOrder(self.session, game_begun=bool(self._recent) or self.session.ended)

    @cached_property
    def tables(self) -> list[StoredTable]:
        rounds = list(Round.objects.filter(session=self.session))
        return read_tables(self.room, self.rules, rounds)

    def table_of(self, round_: Round) -> StoredTable:
        return read_table(self.room, self.rules, round_)

    def round_numbered(self, number: int) -> Round | None:
        recent = (round_ for round_ in _last_two_rounds(self.session) if round_.number == number)
        return next(recent, None) or self.session.rounds.filter(number=number).first()

    @cached_property
    def _recent(self) -> list[Round]:
        """The last two rounds, the latest first. The live screens show no other."""
        return _last_two_rounds(self.session)

    @cached_property
    def latest(self) -> StoredTable | None:
        return self.table_of(self._recent[0]) if self._recent else None

    @cached_property
    def latest_finished(self) -> StoredTable | None:
        if self.latest is None or self.latest.round.revealed:
            return self.latest
        return self.table_of(self._recent[1]) if self._recent[1:] else None

    @property
    def round_count(self) -> int:
        return self._recent[0].number if self._recent else 0

    @cached_property
    def finished(self) -> list[StoredTable]:
        """The rounds that were revealed or voided."""
        return [table for table in self.tables if table.round.revealed]

    @cached_property
    def adjustments(self) -> list[Adjustment]:
        return _adjustments(self.session)

    @property
    def named_adjustments(self) -> list[tally.PointsByHand]:
        return [
            tally.PointsByHand(a.after_round, self.room.seats[a.seat_id].name, a.points, a.reason)
            for a in self.adjustments
        ]

    @cached_property
    def whole(self) -> Game:
        earlier = range(1, self.round_count)
        summary = _summary(self.session, earlier, self.rules) if earlier else None
        return self.game_of([self.latest] if self.latest else [], summary)

    def game_of(self, tables: list[StoredTable], earlier: Summary | None) -> Game:
        room = self.room
        return Game(
            self.rules,
            seats={seat.name: room.names_at(seat) for seat in room.seats.values()},
            rounds=[(table.played, table.narration) for table in tables if table.round.revealed],
            under_way=next((table.narration for table in tables if not table.round.revealed), None),
            adjustments=self.named_adjustments,
            away={person.name for person in room.people.values() if person.away},
            ended=self.session.ended,
            earlier=earlier,
            removed={person.name for person in room.people.values() if person.removed},
        )

    @property
    def tally(self) -> tally.Tally:
        return self.whole.tally

    @property
    def laps(self) -> turns.Laps:
        return self.whole.laps

    @property
    def winners(self) -> list[str]:
        return self.whole.winners

    @property
    def over(self) -> bool:
        return self.whole.over

    @property
    def standings_hidden(self) -> bool:
        return self.whole.standings_hidden

    @property
    def time_up_at(self) -> datetime | None:
        deadline = self.whole.deadline
        return None if deadline is None else datetime.fromtimestamp(deadline, UTC)

    @property
    def rounds_to_come(self) -> int | None:
        """As the rules say, which have no clock: once time is up, the next reveal is the last."""
        end = self.time_up_at
        if end and not self.over and end <= timezone.now():
            return 0 if self.whole.under_way else 1
        return self.whole.rounds_to_come

    def narrators_after(self, number: int) -> list[Person]:
        people = {person.name: person for person in self.room.people.values()}
        return [people[name] for name in self.whole.narrators_after(number)]

    @cached_property
    def next_narrators(self) -> list[Person]:
        return self.narrators_after(self.round_count)

    @cached_property
    def turns_to_come(self) -> dict[int, int]:
        """In how many rounds each person narrates."""
        return {person.pk: turn for turn, person in enumerate(self.next_narrators, start=1)}

    @cached_property
    def dealer_moves(self) -> list[DealerMove]:
        return list(DealerMove.objects.filter(round__session=self.session))

    @cached_property
    def dealer(self) -> Dealer:
        # The dealer acts only in the latest round, or in one that is being opened.
        settled = range(1, self.round_count)
        moves = dealer_moves(self.session, range(settled.stop, MAX_ROUNDS + 1))
        return _dealer(self.session, settled).after(moves)

    def yet_to_exchange(self, table: StoredTable) -> list[Person]:
        return [person for person in self.room.everyone_present if person.pk not in table.exchanged]

    def awaited(self, table: StoredTable) -> list[Seat]:
        """The seats that the round is waiting for."""
        match table.round.phase:
            case Phase.EXCHANGE:
                return list(dict.fromkeys(person.seat for person in self.yet_to_exchange(table)))
            case Phase.LAYING:
                return table.yet_to_lay
        return table.yet_to_vote if table.round.phase == Phase.VOTING else []

    @cached_property
    def deck(self) -> dict[int, str]:
        """The pictures of the cards that the session's decks hold now, by card id."""
        return dict(cards_of(self.session).values_list("pk", "picture"))

    @property
    def cards_available(self) -> int:
        return self.rules.box if self.rules.from_a_box else len(set(self.deck.values()))

    @property
    def cards_short(self) -> int:
        hands = Hands(self.rules.hand_size, self.rules.one_hand_a_team)
        needed = hands.cards_needed(len(self.room.everyone_present), len(self.room.playing))
        return max(0, (self.rules.open_spread or needed) - self.cards_available)

    @cached_property
    def step_to_undo(self) -> Step | None:
        """The last thing that the facilitator did, unless the game or a phone has built on it."""
        last = next(iter(_last_step(self.session)), None)
        if last is None or (round_ := self.round_numbered(last.round_number)) is None:
            return None
        step: Step = last
        step.round = round_
        if step.beside_the_rounds:
            return step
        if step.phase != step.round.phase:
            return None
        if step.replaced is not None and "phase" not in step.replaced:
            return step
        table = self.latest
        if table is None or table.round != round_ or self.session.ended:
            return None
        entered = self._latest_phone_entry(table)
        if step.replaced is None:
            noted = round_.note or round_.held_clue or any(row.note for row in table.laid)
            return None if entered or noted or round_.lines.exists() else step
        back_to = Phase.values.index(step.replaced["phase"])
        return None if entered and back_to < Phase.values.index(entered) else step

    def _latest_phone_entry(self, table: StoredTable) -> Phase | None:
        if table.claims or any(vote.by_phone for vote in table.votes.values()):
            return Phase.VOTING
        if layers := {row.laid_by_id for row in table.laid if row.laid_by_id}:
            return Phase.CLUE if layers == {table.round.narrated_by_id} else Phase.LAYING
        if table.exchanged:
            return Phase.EXCHANGE
        return None

    @cached_property
    def pictures(self) -> dict[int, str]:
        """Of the cards in people's hands, which may since have been removed from their deck."""
        held = [card for hand in self.dealer.hands.values() for card in hand]
        return dict(Card.objects.filter(pk__in=held).values_list("pk", "picture"))


def cards_of(session: Session) -> QuerySet[Card]:
    return Card.objects.filter(deck__sessions=session, deck__removed=False, removed=False)


@kept_rows
def _last_two_rounds(session: Session) -> QuerySet[Round]:
    return Round.objects.filter(session=session).reverse()[:2]


@kept_rows
def _adjustments(session: Session) -> QuerySet[Adjustment]:
    return Adjustment.objects.filter(session=session)


@kept_rows
def _last_step(session: Session) -> QuerySet[Any]:
    steps = Step.objects.filter(round__session=session).annotate(round_number=F("round__number"))
    return steps.reverse()[:1]


@kept
def _summary(session: Session, numbers: range, rules: Rules) -> Summary:
    """Sum up a game's first rounds. Usually all but the last have been summed up already."""
    earlier = _summary.if_kept(session, numbers[:-1], rules)
    first, game = numbers[-1] if earlier else 1, DixitGame(session)
    rounds = list(Round.objects.filter(session=session, number__range=(first, numbers[-1])))
    return game.game_of(read_tables(game.room, rules, rounds), earlier).summary


@kept
def _dealer(session: Session, numbers: range) -> Dealer:
    """Replay the moves of a game's first rounds, or of only the last if the rest are kept."""
    if numbers and (earlier := _dealer.if_kept(session, numbers[:-1])):
        return earlier.after(dealer_moves(session, only(numbers[-1])))
    return Dealer(dealer_moves(session, numbers))
