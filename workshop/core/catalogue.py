"""How shared code finds a game without importing it: `settings.GAMES` names each one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from django.conf import settings
from django.utils.module_loading import import_string

from workshop.core.room import Room
from workshop.models import Person, Session

if TYPE_CHECKING:
    from workshop.records.game import GameRecord


class HasRoom(Protocol):
    @property
    def room(self) -> Room: ...


class InHistory(NamedTuple):
    """The ids that a game's history mentions. Those are marked when they leave, not deleted."""

    seats: set[int]
    people: set[int]


Facts = TypeVar("Facts", bound=HasRoom)
Context = dict[str, Any]


@dataclass(frozen=True)
class GameKind(Generic[Facts]):
    """All that shared code knows of a game. Each screen turns its facts into a context."""

    slug: str  # its templates are {slug}/board.html, phone.html, console.html and history.html
    name: str  # in English, to be translated where it is shown
    read: Callable[[Session], Facts]
    board: Callable[[Facts], Context]
    scoreboard: Callable[[Facts], Context]
    personal: Callable[[Facts, Person | None], Context]
    console: Callable[[Facts, Mapping[str, str]], Context]  # with the state of one browser tab
    history: Callable[[Facts, Mapping[str, str]], Context]  # with the address's query
    most_seats: int
    in_history: Callable[[Session], InHistory]
    after_reseating: Callable[[Session], None]  # updates the game in play, or refuses the change
    record: "GameRecord[Any]"
    again: str = ""  # the URL name of a set-up page that takes ?from=CODE
    # For the list of people, which includes any templates named `adding`, `editing` and `below`.
    people: Callable[[Facts], Context] = lambda facts: {}
    # Whether a phone that took this person's seat would learn a hand, a vote, a card or a line.
    has_secret: Callable[[Facts, Person], bool] = lambda facts, person: False
    is_over: Callable[[Facts], bool] = lambda facts: facts.room.session.ended
    after_ending: Callable[[Session], None] = lambda session: None  # also after playing on
    people_page: str = "pages/console/people.html"
    # A game that a class can play at several tables has a kind for the hall and one for a table.
    in_a_hall: "GameKind[Any] | None" = None
    at_a_table: "GameKind[Any] | None" = None
    after_changing: Callable[[Session], None] = lambda session: None  # only at a hall's table


def game_named(name: str) -> GameKind[Any]:
    """By `Session.game`, which is also the record's "game"."""
    game: GameKind[Any] = import_string(settings.GAMES[name])
    return game


def game_of(session: Session) -> GameKind[Any]:
    """Give the session's game in the form that suits its place: alone, as a hall or in one."""
    game = game_named(session.game)
    form = game.in_a_hall if session.is_hall else game.at_a_table if session.hall_id else None
    return form or game
