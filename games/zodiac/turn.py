"""One turn as its player sees it: what may be played, and why anything else may not."""

from dataclasses import dataclass
from itertools import pairwise

from games.refusal import Refusal
from games.zodiac.cards import ACE, EIGHT, SUIT_SIGNS, PlayingCard, refuse_repeats
from games.zodiac.moves import Move
from games.zodiac.rules import HAND_SIZE, TableOptions


@dataclass(frozen=True)
class Turn:
    """A turn holds no hidden card, so it is safe to hand to a phone or a computer player."""

    rules: TableOptions
    cards: tuple[PlayingCard, ...]
    top: PlayingCard
    named_suit: str | None = None
    attack: int = 0
    nothing_to_draw: bool = False
    next_player_holds: int = HAND_SIZE

    def matches(self, card: PlayingCard) -> bool:
        """Say whether the card may go on the pile without being played as a wild eight."""
        if self.attack:
            return card.rank == ACE
        # A suit is only ever named on an eight, so matching the rank lets the other eights in.
        return card.rank == self.top.rank or card.suit == (self.named_suit or self.top.suit)

    @property
    def openers(self) -> tuple[PlayingCard, ...]:
        """List the held cards that may start a run. A last eight is wild without naming a suit."""
        if len(self.cards) == 1 and self.wild_eights:
            return self.cards
        return tuple(card for card in self.cards if self.matches(card))

    @property
    def wild_eights(self) -> tuple[PlayingCard, ...]:
        return () if self.attack else tuple(card for card in self.cards if card.rank == EIGHT)

    def followers(self, previous: PlayingCard) -> tuple[PlayingCard, ...]:
        """List the held cards that may come after the given card in a run."""
        if self.attack:
            return ()
        return tuple(card for card in self.cards if self.rules.follows(card, previous))

    @property
    def may_draw(self) -> bool:
        if self.attack or not (self.openers or self.wild_eights):
            return True
        return self.rules.free_draw and not self.nothing_to_draw

    def check(self, move: Move) -> None:
        if not move.run:
            self._check_draw()
            return
        refuse_repeats(move.run)
        for card in move.run:
            if card not in self.cards:
                raise Refusal("%(card)s is not in this player's hand.", card=str(card))
        lone_rank = move.run[0].rank if len(move.run) == 1 else None
        if self.attack and lone_rank != ACE:
            raise Refusal("Only a lone ace answers an attack. Otherwise, take the cards.")
        if move.named_suit and lone_rank != EIGHT:
            raise Refusal("Only an eight played alone names a suit.")
        if not move.named_suit:
            self._check_run(move.run)

    def _check_draw(self) -> None:
        if self.may_draw:
            return
        card = str((self.openers or self.wild_eights)[0])
        if self.rules.free_draw:
            raise Refusal("There is nothing to draw, and %(card)s can be played.", card=card)
        raise Refusal("Whoever can discard must, and %(card)s can be played.", card=card)

    def _check_run(self, run: tuple[PlayingCard, ...]) -> None:
        if run[0] not in self.openers:
            if self.named_suit:
                raise Refusal(
                    "%(card)s is neither an eight nor of the named suit, %(suit)s.",
                    card=str(run[0]),
                    suit=SUIT_SIGNS[self.named_suit],
                )
            raise Refusal(
                "%(card)s matches %(top)s in neither suit nor rank.",
                card=str(run[0]),
                top=str(self.top),
            )
        for previous, card in pairwise(run):
            if not self.rules.follows(card, previous):
                raise Refusal(
                    "%(card)s does not follow %(previous)s.", card=str(card), previous=str(previous)
                )
