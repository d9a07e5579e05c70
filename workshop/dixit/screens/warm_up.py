"""The warm-up, as the console, the board and each phone show it."""

from typing import NamedTuple

from games.astrology.clue import Clue
from workshop.astrology.clues import shown_clue
from workshop.astrology.meanings import reading_of
from workshop.astrology.texts import Texts
from workshop.core.catalogue import Context
from workshop.core.screens.invitation import invitation
from workshop.decks.pictures import url_of
from workshop.dixit.state import DixitGame
from workshop.groups.warm_up import WarmUp
from workshop.models import Person


class WarmUpCard(NamedTuple):
    number: int
    picture: str  # its address
    # The rest stays blank until the answer is shown.
    narrators: bool = False
    then: int = 0
    today: int = 0


def heading(game: DixitGame) -> Context:
    if (warm_up := game.warm_up) is None:
        return {}
    return {
        "step": warm_up.step,
        "number": warm_up.number,
        "count": warm_up.count,
        "revealed": warm_up.revealed,
        "clue": shown_clue(warm_up.replay.round, game.rules),
    }


def on_board(game: DixitGame) -> Context:
    if (warm_up := game.warm_up) is None:
        return {}
    round_, reading = warm_up.replay.round, ""
    if warm_up.revealed and round_.clue:
        clue = Clue.from_data(round_.clue)
        reading = str(reading_of(clue, Texts(game.session.owner_id, about=clue)).plain)
    return heading(game) | {
        "cards": _cards(warm_up, "large", game.session.code),
        "answered": len(warm_up.answers),
        "played_on": round_.session.created_at,
        "reading": reading,
        "invitation": invitation(game.session),
    }


def on_phone(game: DixitGame, person: Person | None) -> Context:
    if (warm_up := game.warm_up) is None:
        return {}
    place = warm_up.answers.get(person.pk) if person else None
    return heading(game) | {
        "cards": _cards(warm_up, "phone", game.session.code),
        "seated": person is not None,
        "chosen": next((card.number for card in warm_up.cards if card.place == place), None),
    }


def _cards(warm_up: WarmUp, size: str, code: str) -> list[WarmUpCard]:
    today, shown = warm_up.votes_today, []
    for card in warm_up.cards:
        answer = (card.narrators, card.votes, today[card.place]) if warm_up.revealed else ()
        shown.append(WarmUpCard(card.number, url_of(card.picture, size, code), *answer))
    return shown
