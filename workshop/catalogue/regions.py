from functools import cached_property

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from workshop.catalogue.game import Context
from workshop.catalogue.games import GAMES
from workshop.models import Session
from workshop.screens.joining import joining


class Regions:
    """A session's live fragments in the active language, from one reading of its facts."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.game = GAMES[session.game]
        self.facts = self.game.read(session)

    def board(self) -> SafeString:
        return self._render(f"board/{self.game.slug}.html#regions", self.game.board(self.facts))

    def scoreboard(self) -> SafeString:
        """The same for every phone."""
        context = self.game.scoreboard(self.facts)
        return self._render(f"phone/{self.game.slug}.html#scoreboard", context)

    def personal(self, phone: str) -> SafeString:
        """One phone's own. Every phone without a seat gets the same."""
        person = self.facts.room.holder_of(phone)
        seat = self._render("phone/seat.html", joining(self.facts.room, person))
        context = self.game.personal(self.facts, person)
        return seat + self._render(f"phone/{self.game.slug}.html#personal", context)

    @cached_property
    def seated(self) -> set[str]:
        return {person.phone for person in self.facts.room.people.values() if person.phone}

    def _render(self, template: str, context: Context) -> SafeString:
        return render_to_string(template, {"session": self.session, **context})
