from django.template.loader import render_to_string
from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from workshop.core.catalogue import Context, game_named
from workshop.core.fragments import fragment
from workshop.core.room import Room
from workshop.core.screens.joining import joining
from workshop.models import Session


class Regions:
    """A session's live fragments in the active language, from one reading of its facts."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.game = game_named(session.game)
        self.facts = self.game.read(session)

    def board(self) -> SafeString:
        context = {"session": self.session, **self.game.board(self.facts)}
        return render_to_string(f"{self.game.slug}/board.html#regions", context)

    def scoreboard(self) -> SafeString:
        """The same for every phone."""
        context = self.game.scoreboard(self.facts)
        return self._for_phone(f"{self.game.slug}/phone.html#scoreboard", context)

    def personal(self, phone: str) -> SafeString:
        """One phone's own. Every phone without a seat gets the same."""
        person = self.facts.room.holder_of(phone)
        seat = self._for_phone("pages/phone/seat.html", joining(self.facts.room, phone))
        context = self.game.personal(self.facts, person)
        game = self._for_phone(f"{self.game.slug}/phone.html#personal", context)
        return seat + game

    @cached_property
    def seated(self) -> set[str]:
        room: Room = self.facts.room
        return room.phones

    def _for_phone(self, template: str, context: Context) -> SafeString:
        return fragment(template, {"session": {"code": self.session.code}, **context})
