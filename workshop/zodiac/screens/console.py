"""The facilitator's console: the table, the device that is passed round, and the scorekeeper."""

from collections.abc import Mapping
from typing import Any

from games.zodiac.cards import DECK, SUITS, write_cards
from games.zodiac.rules import MAX_PLAYERS, MAX_TARGET
from games.zodiac.scoring import value
from workshop.core.addresses import phone_origin
from workshop.models.zodiac import ZodiacHand
from workshop.zodiac.screens.personal import own_cards
from workshop.zodiac.screens.table import result, table
from workshop.zodiac.state import ZodiacGame


def console(game: ZodiacGame, tab: Mapping[str, str]) -> dict[str, Any]:
    asked = next((h for h in game.hands if not h.deck and str(h.number) == tab.get("ask")), None)
    keeps_score = asked or (game.may_start_hand and not game.rules.dealt)
    sheet = _score_sheet(game, asked) if keeps_score else None
    shared = _shared_device(game, tab.get("uncovered", ""))
    return table(game) | {
        "phone_origin": phone_origin(),
        "next_number": game.next_number,
        "most_points": MAX_TARGET,
        "without_phones": game.without_phones,
        "may_add_computer": game.rules.dealt and len(game.room.remaining) < MAX_PLAYERS,
        "seat_count": len(game.room.seats),
        "shared": shared,
        "sheet": sheet,
        "step": _step(sheet, shared),
        "undo": game.last_step,
        "reached_early": game.reached_early,
        "past": [
            (hand, result(game, outcome) if (outcome := hand.outcome) else None)
            for hand in reversed(game.hands)
        ],
    }


def people(game: ZodiacGame) -> dict[str, Any]:
    return {"below": "zodiac/parts.html#stand_ins"} if game.rules.dealt else {}


def _step(sheet: Mapping[str, Any] | None, shared: Mapping[str, Any] | None) -> str:
    """Name the console's present task. When the name changes, the page scrolls to it."""
    if sheet:
        return f"{'correct' if sheet['correcting'] else 'score'}-{sheet['number']}"
    if shared:
        return shared["mine"].get("step", "") if shared["mine"] else f"cover-{shared['key']}"
    return ""


def _shared_device(game: ZodiacGame, uncovered: str) -> dict[str, Any] | None:
    """Build the shared device's screen. Others may see it, so cards are sent only on request.

    Asking holds for one turn. Whoever has the device to themselves need ask only once.
    """
    hand = game.in_play
    sharing = [seat for seat in game.without_phones if hand and seat in hand.held]
    if hand and len(sharing) == 1:
        seat, key = sharing[0], f"seat-{sharing[0]}"
    elif hand and hand.player in sharing:
        seat, key = hand.player, f"move-{len(game.hands)}-{len(hand.plays) + 1}"
    else:
        return None
    return {
        "seat": game.room.seats[seat],
        "key": key,
        "alone": len(sharing) == 1,
        "mine": own_cards(game, hand, seat) if uncovered == key else None,
    }


def _score_sheet(game: ZodiacGame, corrected: ZodiacHand | None) -> dict[str, Any]:
    outcome = corrected.outcome if corrected else None
    left = outcome.left if outcome else {}
    cards = game.rules.sort(DECK)
    return {
        "number": corrected.number if corrected else game.next_number,
        "correcting": corrected is not None,
        "winner": outcome.winner if outcome else None,
        "players": [
            (game.room.seats[seat], write_cards(left.get(seat, ())))
            for seat in (corrected.lineup if corrected else game.next_lineup)
        ],
        "suits": [[(card, value([card])) for card in cards if card.suit == s] for s in SUITS],
    }
