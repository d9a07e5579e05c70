"""Whole hands: keeping the score of real cards, and correcting or voiding."""

from collections.abc import Mapping

from games.refusal import Refusal
from games.zodiac.cards import PlayingCard
from games.zodiac.rules import MAX_HANDS, check_player_count
from games.zodiac.scoring import Outcome, reported_outcome
from workshop.core.actions.sessions import changing, too_late
from workshop.models import Session
from workshop.models.zodiac import Did, ZodiacHand
from workshop.zodiac.actions import steps
from workshop.zodiac.state import ZodiacGame

Left = Mapping[int, tuple[PlayingCard, ...]]  # by seat


def next_hand(game: ZodiacGame, number: int) -> ZodiacHand:
    """Make the next hand, not yet saved. Call inside `changing`."""
    if number != game.next_number or game.in_play:
        raise too_late()
    if game.over:
        raise Refusal("The game is over.")
    check_player_count(len(game.next_lineup))
    if number > MAX_HANDS:
        raise Refusal("A game has at most %(most)s hands.", most=MAX_HANDS)
    return ZodiacHand(
        session=game.session, number=number, lineup=game.next_lineup, dealer_id=game.next_dealer
    )


def score_hand(session: Session, number: int, winner: int | None, left: Left) -> None:
    """Score a hand played with real cards. Without a winner, it was blocked."""
    with changing(session):
        game = ZodiacGame(session)
        if game.rules.dealt:
            raise Refusal("The app deals this game, and scores it by itself.")
        hand = next_hand(game, number)
        hand.finish(_checked(game, hand, winner, left))
        hand.save()
        steps.note(session, Did.SCORE, hand)


def correct_hand(session: Session, number: int, winner: int | None, left: Left) -> None:
    with changing(session):
        game = ZodiacGame(session)
        hand = _numbered(game, number)
        if hand.deck:
            raise Refusal("The app dealt this hand, so it can only be voided.")
        if (outcome := _checked(game, hand, winner, left)) != hand.outcome:
            hand.finish(outcome)
            hand.save()
            steps.note(session, Did.CORRECT, hand)


def set_void(session: Session, number: int, void: bool) -> None:
    """Void or restore a hand. One that was broken off can go on until the next is dealt."""
    with changing(session):
        game = ZodiacGame(session)
        hand = _numbered(game, number)
        if hand.void == void:
            return
        hand.set_void(void)
        if hand.open and hand != game.latest:
            raise Refusal("That hand was never finished, so it cannot count.")
        hand.save()
        steps.note(session, Did.VOID if void else Did.RESTORE, hand)


def _numbered(game: ZodiacGame, number: int) -> ZodiacHand:
    if not 1 <= number <= len(game.hands):
        raise too_late()
    return game.hands[number - 1]


def _checked(game: ZodiacGame, hand: ZodiacHand, winner: int | None, left: Left) -> Outcome:
    if winner is None:
        return Outcome(None, {})
    if not {winner, *left} <= set(hand.lineup):
        raise Refusal("That player is not in this hand.")
    for seat in hand.lineup:
        if seat != winner and not left.get(seat):
            raise Refusal("Tap the cards that %(name)s has left.", name=game.room.seats[seat].name)
    return reported_outcome(winner, {seat: game.rules.sort(left[seat]) for seat in left})
