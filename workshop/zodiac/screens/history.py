"""A game of Zodiac, hand by hand and move by move."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Count, prefetch_related_objects

from games.zodiac.cards import read_cards
from games.zodiac.hand import Hand
from workshop.core.screens.history_page import history_page
from workshop.core.screens.race import race
from workshop.models.zodiac import ZodiacHand, ZodiacMove
from workshop.zodiac.screens.table import by_name, ranked, result
from workshop.zodiac.state import ZodiacGame

ROWS_A_SEAT = 6  # the cards that it was dealt, and those that it was left with
ROWS_A_MOVE = 2


def history(game: ZodiacGame, asked: Mapping[str, str]) -> dict[str, Any]:
    part = history_page(_rows(game), asked)
    hands = [hand for hand in game.hands if hand.number in part.numbers]
    prefetch_related_objects(hands, "moves")
    totals = [by_name(game, after) for after in game.match.track]
    track = dict(zip(game.counted, totals, strict=True))
    return {
        "rules": game.rules,
        "race": race(ranked(game), track, target=game.rules.target),
        "hands": [_hand(game, hand) for hand in hands],
        "part": part,
    }


def _rows(game: ZodiacGame) -> list[int]:
    moves = ZodiacMove.objects.filter(hand__session=game.session)
    counts = dict(moves.values_list("hand").annotate(Count("pk")))
    return [
        ROWS_A_SEAT * len(hand.lineup) + ROWS_A_MOVE * counts.get(hand.pk, 0) for hand in game.hands
    ]


def _hand(game: ZodiacGame, hand: ZodiacHand) -> dict[str, Any]:
    seats, outcome = game.room.seats, hand.outcome
    shown: dict[str, Any] = {
        "number": hand.number,
        "void": hand.void,
        "dealer": seats[hand.dealer_id],
        "result": result(game, outcome) if outcome else None,
    }
    if hand.deck:
        table = hand.replay(game.rules)
        computers = {person.seat_id for person in game.room.people.values() if person.computer}
        shown["upturned"] = table.upturned
        shown["moves"] = [
            (seats[play.player], play, move.by_computer and play.player not in computers)
            for play, move in zip(table.plays, hand.moves.all(), strict=True)
        ]
    # An unfinished hand may go on, even a void one, so its deal stays secret.
    if hand.deck and outcome:
        dealt = Hand(game.rules, hand.lineup, hand.dealer_id, read_cards(hand.deck)).held
        shown["deal"] = [(seats[seat], game.rules.sort(cards)) for seat, cards in dealt.items()]
    return shown
