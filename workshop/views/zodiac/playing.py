"""Zodiac's taps, from phones and from the console."""

from django.http import HttpRequest

from games.refusal import Refusal
from games.zodiac.cards import read_cards
from games.zodiac.moves import read_move
from workshop.actions.zodiac import hands, playing, table
from workshop.models import Session
from workshop.views.common import (
    as_number,
    check_game,
    posted_flag,
    posted_number,
    posted_number_or_none,
)
from workshop.views.console.page import console_action
from workshop.views.phone.page import phone_action


@phone_action
def deal_on_phone(request: HttpRequest, session: Session, phone: str, number: int) -> None:
    check_game(session, table.GAME)
    playing.deal(session, number, phone)


@phone_action
def move_on_phone(request: HttpRequest, session: Session, phone: str, number: int) -> None:
    check_game(session, table.GAME)
    moment = playing.Moment(number, posted_number(request, "number"))
    playing.play_on_phone(session, phone, moment, read_move(request.POST.get("move", "")))


@phone_action
def step_away(request: HttpRequest, session: Session, phone: str) -> None:
    check_game(session, table.GAME)
    playing.step_away(session, phone, posted_flag(request, "away"))


@console_action
def deal(request: HttpRequest, session: Session, number: int) -> None:
    check_game(session, table.GAME)
    playing.deal(session, number)


@console_action
def move(request: HttpRequest, session: Session, number: int) -> None:
    check_game(session, table.GAME)
    moment = playing.Moment(number, posted_number(request, "number"))
    playing.play_on_shared_device(session, moment, read_move(request.POST.get("move", "")))


@console_action
def score(request: HttpRequest, session: Session, number: int) -> None:
    check_game(session, table.GAME)
    hands.score_hand(session, number, *_reported(request))


@console_action
def correct(request: HttpRequest, session: Session, number: int) -> None:
    check_game(session, table.GAME)
    hands.correct_hand(session, number, *_reported(request))


@console_action
def undo(request: HttpRequest, session: Session, number: int) -> None:
    check_game(session, table.GAME)
    hands.undo(session, number, posted_number(request, "reports"))


@console_action
def void(request: HttpRequest, session: Session, number: int) -> None:
    check_game(session, table.GAME)
    hands.set_void(session, number, posted_flag(request, "void"))


@console_action
def add_computer(request: HttpRequest, session: Session) -> None:
    check_game(session, table.GAME)
    table.add_computer(session, posted_number(request, "seats"))


@console_action
def options(request: HttpRequest, session: Session) -> None:
    check_game(session, table.GAME)
    table.set_options(session, posted_number(request, "target"), posted_flag(request, "hints"))


def _reported(request: HttpRequest) -> tuple[int | None, hands.Left]:
    """The winner's seat, and each `left-SEAT`."""
    if posted_flag(request, "blocked"):
        return None, {}
    if (winner := posted_number_or_none(request, "winner")) is None:
        raise Refusal("Tap the player who went out.")
    return winner, {
        as_number(name.removeprefix("left-")): read_cards(cards)
        for name, cards in request.POST.dict().items()
        if name.startswith("left-")
    }
