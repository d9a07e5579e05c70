"""The computer player and the hint are given only a Turn, so neither sees a hidden card."""

from collections.abc import Iterator

from games.zodiac.cards import ACE, EIGHT, SUITS, PlayingCard
from games.zodiac.moves import DRAW, Move
from games.zodiac.runs import count_groups, longest_run
from games.zodiac.scoring import value
from games.zodiac.turn import Turn

# Positions searched for each opening card. It keeps a move within 50 ms whatever the hand.
_EFFORT = 100


def hint(turn: Turn) -> tuple[PlayingCard, ...]:
    """Return the longest run that can be played, or no cards if none can."""
    if turn.attack:
        return turn.openers[:1]
    return longest_run(turn.rules, turn.cards, turn.openers)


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
    """Rate a move higher if it leaves fewer turns to go, and a way to play in each of them.

    The weights were fitted in simulated games against random moves.
    """
    kept = [card for card in turn.cards if card not in move.run]
    if not kept:
        return float("inf")
    plain = [card for card in kept if card.rank != EIGHT]
    top = move.run[-1]
    suit = move.named_suit or top.suit
    danger = 1 / turn.next_player_holds
    return (
        -9 * count_groups(turn.rules, plain)
        - 0.75 * len({card.rank for card in plain})
        # A card that joins a group costs no turn, and is one more way into it.
        + 4 * len(kept)
        + 7 * sum(card.rank in (ACE, EIGHT) for card in kept)
        + 4.5 * any(card.suit == suit or card.rank == top.rank for card in plain)
        + 9 * (top.rank == ACE) * (1 + danger)
        - 0.6 * value(kept) * danger
    )
