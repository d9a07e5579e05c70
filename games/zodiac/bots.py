"""The computer player, and the hint. Both are given a Turn, so neither can see a hidden card."""

from collections.abc import Iterator

from games.zodiac.cards import ACE, EIGHT, SUITS
from games.zodiac.moves import DRAW, Move
from games.zodiac.runs import count_groups, longest_run
from games.zodiac.turn import Turn

# Positions searched for each opening card. It keeps a move within 50 ms whatever the hand.
_EFFORT = 100


def hint(turn: Turn) -> Move:
    """The longest run; failing that a wild eight, or the draw."""
    if turn.attack or not turn.openers:
        return choose_move(turn)
    return Move(longest_run(turn.rules, turn.cards, turn.openers))


def choose_move(turn: Turn) -> Move:
    return max(_candidates(turn), key=lambda move: _merit(turn, move), default=DRAW)


def _candidates(turn: Turn) -> Iterator[Move]:
    for opener in turn.openers:
        run = (opener,) if turn.attack else longest_run(turn.rules, turn.cards, [opener], _EFFORT)
        # Stopping short can keep an eight back, or leave an ace on top.
        yield from (Move(run[:length]) for length in range(1, len(run) + 1))
    for eight in turn.wild_eights:
        yield from (Move((eight,), suit) for suit in SUITS)


def _merit(turn: Turn, move: Move) -> float:
    """Higher for a move that leaves fewer turns to go, and a way to play in each of them."""
    kept = [card for card in turn.cards if card not in move.run]
    if not kept:
        return float("inf")
    plain = [card for card in kept if card.rank != EIGHT]
    suit = move.named_suit or move.run[-1].suit
    return (
        -10 * count_groups(turn.rules, plain)
        + 6 * (len(kept) - len(plain))
        + 8 * (move.run[-1].rank == ACE)
        + 4 * any(card.suit == suit for card in plain)
        + 2 * len({card.suit for card in plain})
        + sum(card.suit == suit for card in plain) / 2
        - len(kept)
    )
