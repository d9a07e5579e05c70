"""Hands that the app deals: dealing, and moving for a phone, a shared device or the computer."""

from collections.abc import Sequence
from random import SystemRandom
from typing import NamedTuple

from games.refusal import Refusal
from games.zodiac.bots import choose_move
from games.zodiac.cards import DECK, PlayingCard, write_cards
from games.zodiac.hand import Hand
from games.zodiac.moves import Move
from games.zodiac.rules import MAX_MOVES
from workshop.core.actions.joining import holder
from workshop.core.actions.sessions import changing, too_late
from workshop.models import Person, Session
from workshop.models.zodiac import ZodiacMove
from workshop.zodiac.actions import steps
from workshop.zodiac.actions.hands import next_hand
from workshop.zodiac.state import ZodiacGame


class MoveNumber(NamedTuple):
    """An action names the move that it is for, so a repeated or late one changes nothing."""

    hand: int
    move: int


def shuffle(cards: Sequence[PlayingCard]) -> Sequence[PlayingCard]:
    return SystemRandom().sample(cards, len(cards))


def deal(session: Session, number: int, phone: str | None = None) -> None:
    """Deal a hand. The facilitator deals the first, and after that any player's phone may."""
    with changing(session):
        game = ZodiacGame(session)
        if phone is not None:
            holder(game.room, phone)
            if not game.hands:
                raise Refusal("The facilitator deals the first hand.")
        if not game.rules.dealt:
            raise Refusal("This game is played with real cards.")
        hand = next_hand(game, number)
        hand.deck, hand.open = write_cards(shuffle(DECK)), True
        hand.save()
        steps.forget(session)


def play_on_phone(session: Session, phone: str, moment: MoveNumber, move: Move) -> None:
    with changing(session):
        game = ZodiacGame(session)
        person, table = holder(game.room, phone), _table_at(game, moment)
        if person.seat_id != table.player:
            raise Refusal("It is not your turn.")
        if person.away:
            raise Refusal("The computer is playing for you. Take your cards back first.")
        _play(game, table, move)


def play_on_shared_device(session: Session, moment: MoveNumber, move: Move) -> None:
    with changing(session):
        game = ZodiacGame(session)
        table = _table_at(game, moment)
        if table.player not in game.without_phones:
            name = game.room.seats[table.player].name
            raise Refusal("%(name)s does not play on this device.", name=name)
        _play(game, table, move)


def computers_moment(game: ZodiacGame) -> MoveNumber | None:
    """Return the move that waits for the computer, if there is one."""
    table = game.in_play
    if table and game.computer_plays(game.room.seats[table.player]):
        return MoveNumber(len(game.hands), len(table.plays) + 1)
    return None


def play_for_computer(session: Session, moment: MoveNumber) -> None:
    with changing(session):
        game = ZodiacGame(session)
        table = _table_at(game, moment)
        if computers_moment(game) != moment:
            raise too_late()
        _play(game, table, choose_move(table.turn), by_computer=True)


def step_away(session: Session, phone: str, away: bool) -> None:
    """Hand one's cards to the computer, or take them back."""
    with changing(session):
        Person.objects.filter(pk=holder(ZodiacGame(session).room, phone).pk).update(away=away)


def _table_at(game: ZodiacGame, moment: MoveNumber) -> Hand:
    table = game.in_play
    if not table or moment != (len(game.hands), len(table.plays) + 1):
        raise too_late()
    return table


def _play(game: ZodiacGame, table: Hand, move: Move, by_computer: bool = False) -> None:
    if len(table.plays) >= MAX_MOVES:
        raise Refusal("This hand has gone on too long. Ask the facilitator to void it.")
    table.play(move, shuffle)
    hand = game.hands[-1]
    ZodiacMove.objects.create(
        hand=hand,
        number=len(table.plays),
        code=move.code,
        reshuffle=write_cards(table.reshuffles[-1]) if table.plays[-1].reshuffled else "",
        by_computer=by_computer,
    )
    if table.outcome:
        hand.finish(table.outcome)
        hand.save()
