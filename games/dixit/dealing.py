"""The pile, the hands and the discards, derived from what the dealer did.

Cards and people go by their ids. A card on the table still counts as in its owner's hand until
the table is cleared, so laying a card and taking it back need no move.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from random import Random


class CardMoveKind(StrEnum):
    SHUFFLE = "shuffle"  # to the bottom of the pile, in this order
    DEAL = "deal"
    DISCARD = "discard"
    EXCHANGE = "exchange"  # a discard that its owner chose, perhaps of nothing


@dataclass(frozen=True)
class CardMove:
    kind: CardMoveKind
    cards: tuple[int, ...]
    person: int | None = None


class Dealer:
    """A dealer replays the moves so far, and collects its own further moves in `new_moves`."""

    def __init__(self, moves: Iterable[CardMove] = ()) -> None:
        # Moving a card re-inserts it, which keeps every heap in order of arrival.
        self._last_move: dict[int, CardMove] = {}
        self.new_moves: list[CardMove] = []
        for move in moves:
            self._apply(move)

    def after(self, moves: Iterable[CardMove]) -> "Dealer":
        """Return a new dealer who has also made these moves. This dealer is not changed."""
        dealer = Dealer()
        dealer._last_move = dict(self._last_move)
        for move in moves:
            dealer._apply(move)
        return dealer

    @property
    def pile(self) -> list[int]:
        return self._cards(CardMoveKind.SHUFFLE)

    @property
    def discards(self) -> list[int]:
        return self._cards(CardMoveKind.DISCARD, CardMoveKind.EXCHANGE)

    @property
    def hands(self) -> dict[int, list[int]]:
        hands = defaultdict(list)
        for card, move in self._last_move.items():
            if move.kind is CardMoveKind.DEAL and move.person is not None:
                hands[move.person].append(card)
        return dict(hands)

    def shuffle_in(self, cards: Iterable[int], chance: Random) -> None:
        """Shuffle the cards that are not yet in the game, and put them under the pile."""
        self._shuffle([card for card in cards if card not in self._last_move], chance)

    def discard(self, cards: Collection[int]) -> None:
        if cards:
            self._make(CardMove(CardMoveKind.DISCARD, tuple(cards)))

    def exchange(self, person: int, cards: Collection[int], size: int, chance: Random) -> None:
        self._make(CardMove(CardMoveKind.EXCHANGE, tuple(cards), person))
        self.refill([person], size, chance)

    def is_short(self, people: Collection[int], size: int) -> bool:
        """Say whether the pile and the discards are too few to fill these people's hands."""
        hands = self.hands
        needed = sum(max(0, size - len(hands.get(person, ()))) for person in people)
        return needed > len(self.pile) + len(self.discards)

    def refill(self, people: Collection[int], size: int, chance: Random) -> None:
        """Fill the shortest hands first, so that a shortage is shared."""
        hands = self.hands
        held = {person: len(hands.get(person, ())) for person in people}
        if sum(max(0, size - count) for count in held.values()) > len(self.pile):
            self._shuffle(self.discards, chance)
        dealt = defaultdict(list)
        for card in self.pile:
            person = min(held, key=held.__getitem__, default=None)
            if person is None or held[person] >= size:
                break
            held[person] += 1
            dealt[person].append(card)
        for person, cards in dealt.items():
            self._make(CardMove(CardMoveKind.DEAL, tuple(cards), person))

    def _shuffle(self, cards: list[int], chance: Random) -> None:
        if cards:
            self._make(CardMove(CardMoveKind.SHUFFLE, tuple(chance.sample(cards, len(cards)))))

    def _cards(self, *kinds: CardMoveKind) -> list[int]:
        return [card for card, move in self._last_move.items() if move.kind in kinds]

    def _make(self, move: CardMove) -> None:
        self.new_moves.append(move)
        self._apply(move)

    def _apply(self, move: CardMove) -> None:
        for card in move.cards:
            self._last_move.pop(card, None)
            self._last_move[card] = move
