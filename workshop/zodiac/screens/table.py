"""What everyone at the table can see. No card that is still held gets past here."""

from dataclasses import dataclass
from typing import Any

from games.zodiac.cards import PlayingCard
from games.zodiac.hand import Hand, Play
from games.zodiac.scoring import Outcome, value
from workshop.core.screens.standings import Standing, standings
from workshop.models import Seat
from workshop.zodiac.state import ZodiacGame


@dataclass(frozen=True)
class Player:
    seat: Seat
    holds: int | None  # none outside a dealt hand
    to_move: bool
    computer: bool
    stand_in: bool  # the computer plays for someone who is away


@dataclass(frozen=True)
class Pile:
    run: tuple[PlayingCard, ...]  # the last discarded, or the upturned card
    named_suit: str | None
    attack: int
    stock: int


@dataclass(frozen=True)
class Result:
    winner: Seat | None
    points: int
    left: list[tuple[Seat, tuple[PlayingCard, ...], int]]  # with what the cards are worth


def table(game: ZodiacGame) -> dict[str, Any]:
    hand, latest, seats = game.in_play, game.latest, game.room.seats
    rows = ranked(game)
    outcome = latest and not hand and game.counted.get(latest.number)
    return {
        "rules": game.rules,
        "hand_number": latest.number if latest else 0,
        "void": bool(latest and latest.void),
        "players": _players(game, hand),
        "to_move": seats[hand.player] if hand else None,
        "pile": _pile(hand) if hand else None,
        "recent": recent_plays(game),
        "result": result(game, outcome) if outcome else None,
        "next_dealer": seats[game.next_dealer] if game.may_start_hand else None,
        "standings": rows,
        "over": game.over,
        "winners": [row for row in rows if row.winner],
    }


def ranked(game: ZodiacGame) -> list[Standing]:
    winners = [game.room.seats[pk].name for pk in game.winners]
    return standings(game.room, by_name(game, game.match.totals), winners)


def by_name(game: ZodiacGame, totals: dict[int, int]) -> dict[str, int]:
    return {game.room.seats[pk].name: total for pk, total in totals.items()}


def result(game: ZodiacGame, outcome: Outcome) -> Result:
    seats = game.room.seats
    return Result(
        winner=None if outcome.winner is None else seats[outcome.winner],
        points=outcome.points,
        left=[(seats[pk], cards, value(cards)) for pk, cards in outcome.left.items()],
    )


def recent_plays(game: ZodiacGame) -> list[tuple[Seat, Play]]:
    """List the plays once round the table, so that a player who looked away can catch up."""
    hand = game.table
    plays = hand.plays[1 - len(hand.held) :] if hand else []
    return [(game.room.seats[play.player], play) for play in plays]


def _players(game: ZodiacGame, hand: Hand | None) -> list[Player]:
    return [
        Player(
            seat=game.room.seats[pk],
            holds=len(hand.held[pk]) if hand else None,
            to_move=bool(hand and hand.player == pk),
            computer=game.computer_plays(game.room.seats[pk]),
            stand_in=not game.room.present(game.room.seats[pk]),
        )
        for pk in (hand.held if hand else game.next_lineup)
    ]


def _pile(hand: Hand) -> Pile:
    runs = (play.move.run for play in reversed(hand.plays) if play.move.run)
    return Pile(next(runs, (hand.upturned,)), hand.named_suit, hand.attack, len(hand.stock))
