"""Zodiac's taps, from phones and from the console."""

from django.http import HttpRequest

from games.refusal import Refusal
from games.zodiac.cards import read_cards
from games.zodiac.moves import read_move
from games.zodiac.rules import GAME
from workshop.core.forms import FLAG, NUMBER, TEXT, calling
from workshop.core.views import as_number, in_game, posted_flag, posted_number_or_none
from workshop.models import Session
from workshop.pages.views.console import console_action
from workshop.pages.views.phone import phone_action
from workshop.zodiac.actions import hands, playing, steps, table

on_phone = in_game(GAME, phone_action)
on_console = in_game(GAME, console_action)

step_away = on_phone(calling(playing.step_away, away=FLAG))
deal = on_console(calling(playing.deal))
undo = on_console(calling(steps.undo, step=TEXT))
void = on_console(calling(hands.set_void, void=FLAG))
add_computer = on_console(calling(table.add_computer, seats=NUMBER))
options = on_console(calling(table.set_options, target=NUMBER, hints=FLAG))


@on_phone
def deal_on_phone(request: HttpRequest, session: Session, phone: str, number: int) -> None:
    playing.deal(session, number, phone)


def _play_on_phone(session: Session, phone: str, hand: int, number: int, move: str) -> None:
    playing.play_on_phone(session, phone, playing.MoveNumber(hand, number), read_move(move))


def _play_on_console(session: Session, hand: int, number: int, move: str) -> None:
    playing.play_on_shared_device(session, playing.MoveNumber(hand, number), read_move(move))


move_on_phone = on_phone(calling(_play_on_phone, number=NUMBER, move=TEXT))
move = on_console(calling(_play_on_console, number=NUMBER, move=TEXT))


@on_console
def score(request: HttpRequest, session: Session, number: int) -> None:
    hands.score_hand(session, number, *_reported(request))


@on_console
def correct(request: HttpRequest, session: Session, number: int) -> None:
    hands.correct_hand(session, number, *_reported(request))


def _reported(request: HttpRequest) -> tuple[int | None, hands.Left]:
    """Read the posted winner's seat, and the cards in each `left-SEAT` field."""
    if posted_flag(request, "blocked"):
        return None, {}
    if (winner := posted_number_or_none(request, "winner")) is None:
        raise Refusal("Tap the player who went out.")
    return winner, {
        as_number(name.removeprefix("left-")): read_cards(cards)
        for name, cards in request.POST.dict().items()
        if name.startswith("left-")
    }
