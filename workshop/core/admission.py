"""Who may lead a session, and who may watch it. Pages, polling and sockets all ask here."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from workshop.core.snapshot import snapshot
from workshop.core.unfinished import is_over
from workshop.models import Person, Session

CODE_LIFE = timedelta(days=1)  # after a finished game's last change
WITH_KEY = "with_key"  # in a console's tab, and in a template's context
AS_SCORER = "as_scorer"  # likewise


@dataclass(frozen=True)
class SignedIn:
    """This is what a sign-in cookie proves: nothing, a teacher, or a teacher's key.

    A scorer's key is proved by the phone's own cookie, and is narrowed to one table.
    """

    teacher: int | None = None
    key_until: datetime | None = None
    scorer_at: str = ""  # the code of the only session that the key opens

    def or_scorer(self, session: Session, phone: str) -> "SignedIn":
        """Give the table's key instead, if this phone keeps its score and nothing wider does."""
        if self.leads(session) or not keeps_score(session, phone):
            return self
        return SignedIn(session.owner_id, session.scorer_until, session.code)

    def leads(self, session: Session) -> bool:
        if self.teacher != session.owner_id or self.scorer_at not in ("", session.code):
            return False
        if self.key_until is None:
            return True
        return timezone.now() < self.key_until and not code_expired(session)

    def watches(self, session: Session, phone: str) -> bool:
        if not is_idle(session) or self.leads(session) or holds_a_seat(session, phone):
            return True
        return not code_expired(session)


def holds_a_seat(session: Session, phone: str) -> bool:
    seated = Q(seat__session=session) | Q(seat__session__hall=session)
    return bool(phone) and Person.objects.filter(seated, phone=phone).exists()


def scorer_of(session: Session) -> str:
    """Give the phone that was made a table's scorer, or blank once its key has run out."""
    return session.scorer if session.scorer_until and timezone.now() < session.scorer_until else ""


def keeps_score(session: Session, phone: str) -> bool:
    return phone == scorer_of(session) and holds_a_seat(session, phone)


def idle_from(session: Session) -> datetime:
    return session.updated_at + CODE_LIFE


def is_idle(session: Session) -> bool:
    """Say whether the code can have expired. Unlike `code_expired`, this reads no rows."""
    return idle_from(session) <= timezone.now()


def code_expired(session: Session) -> bool:
    if not is_idle(session):
        return False
    with snapshot():
        return session.archived or is_over(session)
