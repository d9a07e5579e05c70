"""A record's hands, played through by the rules. Players are their positions in `players`."""

from dataclasses import dataclass

from games.refusal import Refusal
from games.zodiac.cards import read_cards
from games.zodiac.hand import Hand, replay
from games.zodiac.match import score_match
from games.zodiac.rules import MIN_PLAYERS, TableOptions, check_player_count
from games.zodiac.scoring import Outcome, reported_outcome
from workshop.records.game import Score
from workshop.records.reading import check_distinct, check_known
from workshop.zodiac.record import model

MOST_MOVES = 200_000  # in one record


@dataclass(frozen=True)
class PlayedHand:
    number: int
    recorded: model.HandRecord
    lineup: list[int]
    table: Hand | None  # none with real cards
    outcome: Outcome | None  # none if unfinished

    @property
    def open(self) -> bool:
        return not (self.outcome or self.recorded.void)

    def winner(self, names: list[str]) -> str | None:
        player = self.outcome.winner if self.outcome else None
        return None if player is None else names[player]


def check(record: model.ZodiacRecord) -> None:
    remaining = len(record.players) - len(set(record.removed))
    # Removals may leave a table short, and their replacements make it longer than a full one.
    check_player_count(max(remaining, MIN_PLAYERS) if record.removed else remaining)
    if record.teams:
        raise Refusal("Zodiac is not played in teams.")
    if sum(len(hand.moves or ()) for hand in record.hands) > MOST_MOVES:
        raise Refusal("A record holds at most %(most)s moves.", most=MOST_MOVES)
    play_through(record)


def play_through(record: model.ZodiacRecord) -> list[PlayedHand]:
    rules, names = TableOptions(**record.rules.model_dump()), list(record.seats)
    hands = []
    for number, recorded in enumerate(record.hands, 1):
        try:
            hands.append(_play(number, recorded, rules, names))
            if hands[-1].open and number < len(record.hands):
                raise Refusal("Only the last hand may be unfinished.")
        except Refusal as cause:
            raise Refusal("Hand %(number)s: %(cause)s", number=number, cause=cause) from cause
    return hands


def score(record: model.ZodiacRecord) -> Score:
    return score_played(record, play_through(record))


def score_played(record: model.ZodiacRecord, hands: list[PlayedHand]) -> Score:
    names = list(record.seats)
    counted = {
        hand.number: hand.outcome for hand in hands if hand.outcome and not hand.recorded.void
    }
    rules = TableOptions(**record.rules.model_dump())
    withdrawn = [player for player, name in enumerate(names) if name in record.removed]
    match = score_match(rules, range(len(names)), counted.values(), record.ended, withdrawn)

    def named(totals: dict[int, int]) -> dict[str, int]:
        return {names[player]: total for player, total in totals.items()}

    return Score(
        totals=named(match.totals),
        track=dict(zip(counted, map(named, match.track), strict=True)),
        winners=[names[player] for player in match.winners],
    )


def _play(
    number: int, recorded: model.HandRecord, rules: TableOptions, names: list[str]
) -> PlayedHand:
    playing = names if recorded.lineup is None else recorded.lineup
    check_known(playing, names)
    check_distinct(playing)
    check_player_count(len(playing))
    check_known(filter(None, [recorded.dealer, recorded.winner, *(recorded.left or ())]), playing)
    lineup = [names.index(name) for name in playing]
    reported = recorded.winner is not None or recorded.left is not None
    if recorded.deck is not None and not reported:
        dealt = Hand(rules, lineup, names.index(recorded.dealer), read_cards(recorded.deck))
        table = replay(dealt, recorded.moves or (), recorded.reshuffles or ())
        return PlayedHand(number, recorded, lineup, table, table.outcome)
    if recorded.deck or recorded.moves or not _names_its_winner(recorded):
        raise Refusal("A hand has either “deck” and “moves”, or “winner” and “left”.")
    left = {names.index(name): read_cards(cards) for name, cards in (recorded.left or {}).items()}
    winner = None if recorded.winner is None else names.index(recorded.winner)
    outcome = reported_outcome(winner, left)
    if winner is not None and (silent := set(lineup) - {winner, *left}):
        raise Refusal("“left” lacks the cards of %(name)s.", name=names[min(silent)])
    return PlayedHand(number, recorded, lineup, None, outcome)


def _names_its_winner(recorded: model.HandRecord) -> bool:
    """Say whether a hand states its winner. A blocked one does by null, or by listing no cards."""
    return "winner" in recorded.model_fields_set or recorded.left == {}
