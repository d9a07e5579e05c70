"""Where each of the app's zips belongs, for when one is brought to the wrong page or command."""

from enum import Enum

from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext

from games.refusal import Refusal, gettext_noop


class ZipKind(Enum):
    """Each kind of zip has the page that takes it, that page's message, and a command's."""

    BACKUP = (
        "backup",
        gettext_noop("That zip is a backup. To restore it, choose it again on this page."),
        gettext_noop("This zip is a backup. Restore it with: astrodixit restore FILE"),
    )
    SESSION = (
        "import",
        gettext_noop("That zip holds one session. To import it, choose it again on this page."),
        gettext_noop("This zip holds one session. Import it with: astrodixit import FILE"),
    )
    DECK = (
        "decks",
        gettext_noop("That zip holds a deck. To import it, choose it again on this page."),
        gettext_noop("This zip holds a deck. Add it with: astrodixit deck add NAME FILE"),
    )
    GROUP = (
        "import",
        gettext_noop("That zip holds a group. To import it, choose it again on this page."),
        gettext_noop("This zip holds a group. Import it with: astrodixit import FILE"),
    )
    PLAN = (
        "import",
        gettext_noop("That zip holds a plan. To import it, choose it again on this page."),
        gettext_noop("This zip holds a plan. Import it with: astrodixit import FILE"),
    )

    def __init__(self, page: str, on_page: str, in_command: str) -> None:
        self.page, self.on_page, self.in_command = page, on_page, in_command


class Misplaced(Refusal):
    def __init__(self, kind: ZipKind) -> None:
        super().__init__(kind.in_command, code="misplaced")
        self.kind = kind

    def send_on(self, request: HttpRequest) -> str:
        """Return the right page's address, and leave a message there that says why."""
        messages.warning(request, gettext(self.kind.on_page))
        return reverse(self.kind.page)
