"""From a record to a session's rows, and back."""

from collections.abc import Iterator
from typing import Any

from games.zodiac.cards import read_cards, write_cards
from games.zodiac.scoring import Outcome
from workshop.core.room import Room
from workshop.models import Session
from workshop.models.zodiac import ZodiacHand, ZodiacMove
from workshop.records.record import shared_keys
from workshop.zodiac.record.model import ZodiacRecord
from workshop.zodiac.record.playing import PlayedHand, play_through


def store(record: ZodiacRecord, room: Room) -> None:
    hands = play_through(record)
    rows = ZodiacHand.objects.bulk_create(_hand_row(hand, room) for hand in hands)
    ZodiacMove.objects.bulk_create(
        move for hand, row in zip(hands, rows, strict=True) for move in _move_rows(hand, row)
    )
    # A hand in play can only be finished in the app.
    if hands and (hands[-1].open or "dealt" not in record.rules.model_fields_set):
        room.session.rules["dealt"] = hands[-1].table is not None
        room.session.save(update_fields=["rules"])


def of_session(session: Session) -> ZodiacRecord:
    hands = list(ZodiacHand.objects.filter(session=session).prefetch_related("moves"))
    room = Room(session)
    names = {pk: seat.name for pk, seat in room.seats.items()}
    recorded = [_recorded(hand, names) for hand in hands]
    return ZodiacRecord.model_validate(shared_keys(session, room) | {"hands": recorded})


def _hand_row(hand: PlayedHand, room: Room) -> ZodiacHand:
    seats = list(room.seats)
    row = ZodiacHand(
        session=room.session,
        number=hand.number,
        lineup=[seats[player] for player in hand.lineup],
        dealer=next(seat for seat in room.seats.values() if seat.name == hand.recorded.dealer),
        deck=write_cards(read_cards(hand.recorded.deck or "")),
        void=hand.recorded.void,
        open=hand.open,
    )
    if outcome := hand.outcome:
        winner = None if outcome.winner is None else seats[outcome.winner]
        row.finish(Outcome(winner, {seats[player]: left for player, left in outcome.left.items()}))
    return row


def _move_rows(hand: PlayedHand, row: ZodiacHand) -> Iterator[ZodiacMove]:
    if not hand.table:
        return
    stocks, by_computer = iter(hand.table.reshuffles), set(hand.recorded.by_computer)
    for number, play in enumerate(hand.table.plays, 1):
        yield ZodiacMove(
            hand=row,
            number=number,
            code=play.move.code,
            reshuffle=write_cards(next(stocks)) if play.reshuffled else "",
            by_computer=number in by_computer,
        )


def _recorded(hand: ZodiacHand, names: dict[int, str]) -> dict[str, Any]:
    recorded: dict[str, Any] = {"dealer": names[hand.dealer_id], "void": hand.void}
    if hand.lineup != list(names):
        recorded["lineup"] = [names[seat] for seat in hand.lineup]
    if hand.deck:
        moves = hand.moves.all()
        recorded["deck"] = hand.deck
        recorded["reshuffles"] = [move.reshuffle for move in moves if move.reshuffle]
        recorded["moves"] = [move.code for move in moves]
        recorded["by_computer"] = [move.number for move in moves if move.by_computer]
    elif outcome := hand.outcome:
        recorded["left"] = {}
        if outcome.winner is not None:
            recorded["winner"] = names[outcome.winner]
            recorded["left"] = {names[s]: write_cards(cards) for s, cards in outcome.left.items()}
    return recorded
