"""One hand of Zodiac, from the deal to the last card."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from games.refusal import Refusal
from games.zodiac.cards import ACE, DECK, PlayingCard, read_cards, refuse_repeats
from games.zodiac.moves import Move, read_move
from games.zodiac.rules import CARDS_PER_ACE, HAND_SIZE, TableOptions, check_player_count
from games.zodiac.scoring import Outcome
from games.zodiac.turn import Turn

# Is given the pile under its top card, and returns the new stock, top first.
Shuffle = Callable[[Sequence[PlayingCard]], Sequence[PlayingCard]]


@dataclass(frozen=True)
class Play:
    """A play is a move with what came of it, as the whole table saw it."""

    player: int
    move: Move
    drawn: int = 0
    reshuffled: bool = False
    attack: int = 0


class Hand:
    """A hand's players are numbers of the caller's choosing, listed clockwise."""

    def __init__(
        self, rules: TableOptions, players: Sequence[int], dealer: int, deck: Sequence[PlayingCard]
    ) -> None:
        check_player_count(len(players))
        refuse_repeats(deck)
        if missing := [str(card) for card in DECK if card not in deck]:
            raise Refusal("The deck lacks %(cards)s.", cards=" ".join(missing))
        first = players.index(dealer) + 1
        self._order = [*players[first:], *players[:first]]
        dealt = HAND_SIZE * len(players)
        self.rules = rules
        self.held = {
            player: list(deck[self._order.index(player) : dealt : len(players)])
            for player in players
        }
        self.upturned = deck[dealt]
        self.pile = [self.upturned]
        self.stock = list(deck[dealt + 1 :])
        self.named_suit: str | None = None
        self.attack = 0
        self.plays: list[Play] = []
        self.reshuffles: list[tuple[PlayingCard, ...]] = []
        self.outcome: Outcome | None = None
        self._passes = 0

    @property
    def player(self) -> int:
        """Return the player whose turn it is. Every move passes the turn on, even a draw."""
        return self._order[len(self.plays) % len(self._order)]

    @property
    def turn(self) -> Turn:
        next_player = self._order[(len(self.plays) + 1) % len(self._order)]
        return Turn(
            self.rules,
            cards=self.rules.sort(self.held[self.player]),
            top=self.pile[-1],
            named_suit=self.named_suit,
            attack=self.attack,
            nothing_to_draw=not self.stock and len(self.pile) == 1,
            next_player_holds=len(self.held[next_player]),
        )

    def play(self, move: Move, shuffle: Shuffle) -> None:
        """Make the move for the player whose turn it is, or refuse it and change nothing."""
        if self.outcome:
            raise Refusal("The hand is already over.")
        self.turn.check(move)
        play = self._discard(move) if move.run else self._draw(move, shuffle)
        self.plays.append(play)
        self._passes = 0 if move.run or play.drawn else self._passes + 1
        left = {player: self.rules.sort(cards) for player, cards in self.held.items() if cards}
        if play.player not in left:
            self.outcome = Outcome(play.player, left)
        elif self._passes == len(self.held):
            self.outcome = Outcome(None, left)

    def _discard(self, move: Move) -> Play:
        cards = self.held[self.player]
        for card in move.run:
            cards.remove(card)
        self.pile += move.run
        self.named_suit = move.named_suit if cards else None
        self.attack = self.attack + CARDS_PER_ACE if cards and move.run[-1].rank == ACE else 0
        return Play(self.player, move, attack=self.attack)

    def _draw(self, move: Move, shuffle: Shuffle) -> Play:
        owed = self.attack or 1
        under = self.pile[:-1]
        reshuffled = owed > len(self.stock) and bool(under)
        if reshuffled:
            new_stock = tuple(shuffle(under))
            if sorted(new_stock) != sorted(under):
                raise Refusal("The new stock is not the cards from under the top of the pile.")
            self.reshuffles.append(new_stock)
            self.stock += new_stock
            del self.pile[:-1]
        drawn, self.stock = self.stock[:owed], self.stock[owed:]
        self.held[self.player] += drawn
        self.attack = 0
        return Play(self.player, move, drawn=len(drawn), reshuffled=reshuffled)


def replay(hand: Hand, moves: Iterable[str], reshuffles: Iterable[str]) -> Hand:
    """Play written moves on a fresh deal, taking each new stock from `reshuffles`."""
    stocks = filter(None, map(read_cards, reshuffles))

    def next_stock(under: Sequence[PlayingCard]) -> Sequence[PlayingCard]:
        if stock := next(stocks, None):
            return stock
        raise Refusal("The stock has run out, and the record gives no reshuffle.")

    for number, text in enumerate(moves, 1):
        try:
            hand.play(read_move(text), next_stock)
        except Refusal as cause:
            raise Refusal("Move %(number)s: %(cause)s", number=number, cause=cause) from cause
    return hand
