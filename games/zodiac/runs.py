"""Finding the longest run without listing runs: 25 cards of adjacent ranks make billions.

A set of cards is an integer here, with four bits for each rank, one for each suit. A step along
a suit is then a shift by four, and a few operations move every card of a set at once.
"""

from collections.abc import Iterable, Iterator, Sequence

from games.zodiac.cards import RANKS, SUITS, PlayingCard
from games.zodiac.rules import TableOptions

_FIRST_SUIT = int("0001" * len(RANKS), 2)


def longest_run(
    rules: TableOptions,
    cards: Sequence[PlayingCard],
    openers: Iterable[PlayingCard],
    effort: int = 20_000,
) -> tuple[PlayingCard, ...]:
    """Find the longest run that starts with one of `openers`.

    A search that has tried `effort` positions settles for the longest that it has found.
    """
    bits = {card: _bit(rules, card) for card in cards}
    best: tuple[int, ...] = ()
    longest_arrival: dict[tuple[int, int], int] = {}

    def extend(run: tuple[int, ...], choices: int, unused: int) -> None:
        nonlocal best, effort
        best = max(best, run, key=len)
        ceiling = len(run) + _most_usable(choices, unused)
        # Cards with few ways on come first, since they are the ones that get stranded.
        for card in sorted(_each(choices), key=lambda bit: (_beside(bit) & unused).bit_count()):
            if len(best) >= ceiling or effort <= 0:
                return
            effort -= 1
            rest = _reach(card, unused) ^ card
            if longest_arrival.get((card, rest), -1) < len(run):
                longest_arrival[card, rest] = len(run)
                extend((*run, card), _beside(card) & rest, rest)

    starts = sum(bits[card] for card in openers)
    extend((), starts, _reach(starts, sum(bits.values())))
    cards_by_bit = {bit: card for card, bit in bits.items()}
    return tuple(cards_by_bit[bit] for bit in best)


def count_groups(rules: TableOptions, cards: Iterable[PlayingCard]) -> int:
    """Count the sets of linked cards. Each set takes at least one turn to discard."""
    rest, groups = sum(_bit(rules, card) for card in cards), 0
    while rest:
        rest ^= _reach(rest & -rest, rest)
        groups += 1
    return groups


def _bit(rules: TableOptions, card: PlayingCard) -> int:
    return 1 << 4 * rules.height(card) + SUITS.index(card.suit)


def _each(cards: int) -> Iterator[int]:
    while cards:
        yield cards & -cards
        cards &= cards - 1


def _beside(cards: int) -> int:
    """Return these cards together with every card that may follow one of them."""
    ranks = (cards | cards >> 1 | cards >> 2 | cards >> 3) & _FIRST_SUIT
    return ranks * 0b1111 | cards << 4 | cards >> 4


def _reach(start: int, cards: int) -> int:
    while (wider := _beside(start) & cards) != start:
        start = wider
    return start


def _most_usable(choices: int, cards: int) -> int:
    """Return an upper bound on the length of a run that starts with one of `choices`.

    A run that enters a dead end finishes there, so of all dead ends only the deepest counts.
    """
    depth = 0
    while dead_ends := cards & ~choices & ~_with_two_neighbours(cards):
        cards ^= dead_ends
        depth += 1
    return cards.bit_count() + depth


def _with_two_neighbours(cards: int) -> int:
    in_rank = sum(cards >> suit & _FIRST_SUIT for suit in range(4))
    pairs = (in_rank + 2 * _FIRST_SUIT >> 2 & _FIRST_SUIT) * 0b1111
    triples = (in_rank + _FIRST_SUIT >> 2 & _FIRST_SUIT) * 0b1111
    above, below = cards >> 4, cards << 4
    return triples | pairs & (above | below) | above & below
