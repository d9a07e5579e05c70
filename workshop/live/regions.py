from collections.abc import Mapping

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from workshop.core.admission import AS_SCORER, WITH_KEY
from workshop.core.catalogue import Context, game_of
from workshop.core.fragments import fragment
from workshop.core.screens.joining import joining
from workshop.core.screens.people import people
from workshop.models import Session


class Regions:
    """The parts of a session's pages that follow the game, in the active language."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.game = game_of(session)
        self.facts = self.game.read(session)

    def board(self) -> SafeString:
        context = {"session": self.session, **self.game.board(self.facts)}
        return render_to_string(f"{self.game.slug}/board.html#regions", context)

    def scoreboard(self) -> SafeString:
        """Render what is the same on every phone."""
        context = self.game.scoreboard(self.facts)
        return self._for_phone(f"{self.game.slug}/phone.html#scoreboard", context)

    def personal(self, phone: str) -> SafeString:
        """Render one phone's own part. Every phone without a seat gets the same."""
        person = self.facts.room.holder_of(phone)
        seat = self._for_phone("pages/phone/seat.html", joining(self.facts.room, phone))
        context = self.game.personal(self.facts, person)
        return seat + self._for_phone(f"{self.game.slug}/phone.html#personal", context)

    def console(self, tab: Mapping[str, str]) -> SafeString:
        return self._for_teacher(f"{self.game.slug}/console.html", self.console_context(tab))

    def console_context(self, tab: Mapping[str, str]) -> Context:
        asked_for = self.facts.room.asked_for
        shared = {"session": self.session, "asked_for": asked_for}
        shared |= {key: key in tab for key in (WITH_KEY, AS_SCORER)}
        return shared | self.game.console(self.facts, tab)

    def people(self) -> SafeString:
        return self._for_teacher(self.game.people_page, self.people_context())

    def people_context(self) -> Context:
        return people(self.facts.room) | self.game.people(self.facts)

    def _for_phone(self, template: str, context: Context) -> SafeString:
        context = {"session": {"code": self.session.code}, **context}
        return fragment(template, context, lambda: render_to_string(template, context))

    def _for_teacher(self, page: str, context: Context) -> SafeString:
        """Render a page's own regions, and the one that every page of the console has."""
        asking = render_to_string("pages/console/asking.html", context)
        return asking + render_to_string(f"{page}#regions", context)
