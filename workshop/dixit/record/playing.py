"""A record as the rules see it, with everything that it may leave unsaid filled in."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from games.dixit.game import Game
from games.dixit.round import PlayedRound
from games.dixit.rules import MAX_CARDS, Rules
from games.dixit.tally import PointsByHand
from games.dixit.turns import Narration
from workshop.dixit.record.model import AnyRound, DixitRecord, RoundRecord
from workshop.records.game import Score


@dataclass(frozen=True)
class RecordedRound:
    """This is one round of a record, with its line-up and its Narrator worked out."""

    number: int
    round: AnyRound
    lineup: dict[str, list[str]]  # each seat, with its people
    narrated_by: str  # blank if nobody sits at the Narrator's seat
    played: PlayedRound

    @cached_property
    def owners(self) -> dict[int, str]:
        return {place: seat for seat, places in self.played.laid.items() for place in places}

    @property
    def narration(self) -> Narration:
        present = frozenset[str]().union(*self.lineup.values())
        finished = self.round if isinstance(self.round, RoundRecord) else None
        return Narration(
            self.narrated_by,
            present,
            self.played.void,
            keeps_turn=bool(finished and finished.void and finished.keeps_turn),
            announced_at=self.round.announced_at,
            revealed_at=finished.revealed_at if finished else None,
        )

    def voters_for(self, place: int) -> list[str]:
        return [seat for seat in self.lineup if self.played.votes.get(seat) == place]


def usual_members(people: list[str], away: list[str]) -> list[str]:
    """List who sat at a seat, for a round that does not say."""
    return [person for person in people if person not in away] or people


def rules_of(record: DixitRecord) -> Rules:
    return Rules(**record.rules.model_dump())


def rounds_of(record: DixitRecord) -> Iterator[RecordedRound]:
    """Yield every round of the record, the open one last."""
    usual = {seat: usual_members(people, record.away) for seat, people in record.seats.items()}
    rules = rules_of(record)
    narrated: Counter[str] = Counter()
    for number, round_ in enumerate(record.all_rounds, start=1):
        lineup = {
            seat: round_.members.get(seat, people)
            for seat, people in usual.items()
            if round_.lineup is None or seat in round_.lineup
        }
        person = round_.narrated_by or min(
            lineup.get(round_.narrator, ()), key=narrated.__getitem__, default=""
        )
        narrated[person] += 1
        full_table = 1 + (len(lineup) - 1) * rules.cards_each(len(lineup))
        played = PlayedRound(
            narrator=round_.narrator,
            cards=round_.cards or rules.open_spread or min(full_table, MAX_CARDS),
            laid=round_.laid,
            votes=round_.votes,
            hints=round_.hints,
            void=isinstance(round_, RoundRecord) and round_.void,
        )
        yield RecordedRound(number, round_, lineup, person, played)


def finished_rounds(record: DixitRecord) -> list[RecordedRound]:
    return list(rounds_of(record))[: len(record.rounds)]


def game_of(record: DixitRecord) -> Game:
    rounds = list(rounds_of(record))
    return Game(
        rules_of(record),
        seats=record.seats,
        rounds=[(each.played, each.narration) for each in rounds[: len(record.rounds)]],
        under_way=rounds[-1].narration if record.open_round else None,
        adjustments=[
            PointsByHand(a.after_round, a.seat, a.points, a.reason) for a in record.adjustments
        ],
        away=[*record.away, *record.removed],
        removed=record.removed,
        ended=record.ended,
    )


def score(record: DixitRecord) -> Score:
    game = game_of(record)
    counted = [number for number, round_ in enumerate(record.rounds, 1) if not round_.void]
    track = dict(zip(counted, game.tally.track, strict=True))
    return Score(game.tally.totals, track, game.winners, start=game.totals_after(0))
