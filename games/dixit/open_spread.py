"""Drawing the cards that an open spread lays face up."""

from collections.abc import Collection, Sequence
from random import Random


def draw(deck: Collection[int], laid: Sequence[int], count: int, chance: Random) -> list[int]:
    """Draw cards that were never laid, and then any of the half that has rested longest.

    `laid` lists the cards of the earlier rounds, the oldest first. Taking them strictly in that
    order would bring the same spreads back.
    """
    fresh = sorted(set(deck) - set(laid))
    cards = chance.sample(fresh, min(count, len(fresh)))
    rested = [card for card in dict.fromkeys(reversed(laid)) if card in deck][::-1]
    missing = count - len(cards)
    cards += chance.sample(rested[: max(missing, len(rested) // 2)], missing)
    chance.shuffle(cards)
    return cards
