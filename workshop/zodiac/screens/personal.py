"""One player's own cards, and the moves that they offer."""

from dataclasses import dataclass
from typing import Any

from games.zodiac.bots import hint
from games.zodiac.cards import SUITS, PlayingCard, write_cards
from games.zodiac.hand import Hand
from workshop.models import Person
from workshop.zodiac.state import ZodiacGame


@dataclass(frozen=True)
class HeldCard:
    """A held card has all that the page needs to build a run, so no rule is written twice."""

    card: PlayingCard
    opens: bool = False
    wild: bool = False
    followers: str = ""
    new: bool = False


def personal(game: ZodiacGame, person: Person | None) -> dict[str, Any]:
    if person is None:
        return {}
    hand = game.in_play
    dealt_in = hand is not None and person.seat_id in hand.held
    return {
        "me": person,
        "dealt": game.rules.dealt and not game.over,
        "mine": own_cards(game, hand, person.seat_id) if hand and dealt_in else None,
        "joins_next_hand": hand and not dealt_in,
        "may_deal": game.rules.dealt and game.may_start_hand and bool(game.hands),
        "next_number": game.next_number,
    }


def own_cards(game: ZodiacGame, hand: Hand, seat_id: int) -> dict[str, Any]:
    last = next((play for play in reversed(hand.plays) if play.player == seat_id), None)
    drawn = hand.held[seat_id][-last.drawn :] if last and last.drawn else []
    if hand.player != seat_id or game.computer_plays(game.room.seats[seat_id]):
        cards = game.rules.sort(hand.held[seat_id])
        return {"cards": [HeldCard(card, new=card in drawn) for card in cards]}
    turn = hand.turn
    openers = turn.openers
    return {
        "cards": [
            HeldCard(
                card,
                opens=card in openers,
                wild=card in turn.wild_eights and len(turn.cards) > 1,
                followers=write_cards(turn.followers(card)),
                new=card in drawn,
            )
            for card in turn.cards
        ],
        "turn": turn,
        "step": f"turn-{len(game.hands)}.{len(hand.plays) + 1}",
        "hand_number": len(game.hands),
        "move_number": len(hand.plays) + 1,
        "can_discard": bool(openers or turn.wild_eights),
        "hint": write_cards(hint(turn)) if game.rules.hints and not turn.attack else "",
        "suits": SUITS,
    }
