"""Who may lead a session, and who may watch it. Pages, polling and sockets all ask here."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from workshop.core.snapshot import snapshot
from workshop.core.unfinished import is_over
from workshop.models import Person, Session

CODE_LIFE = timedelta(days=1)  # after a finished game's last change
WITH_KEY = "with_key"  # in a console's tab, and in a template's context


@dataclass(frozen=True)
class SignedIn:
    """This is what a sign-in cookie proves: nothing, a teacher, or a teacher's key."""

    teacher: int | None = None
    key_until: datetime | None = None

    def leads(self, session: Session) -> bool:
        if self.teacher != session.owner_id:
            return False
        if self.key_until is None:
            return True
        return timezone.now() < self.key_until and not code_expired(session)

    def watches(self, session: Session, phone: str) -> bool:
        if not is_idle(session) or self.leads(session) or holds_a_seat(session, phone):
            return True
        return not code_expired(session)


def holds_a_seat(session: Session, phone: str) -> bool:
    return bool(phone) and Person.objects.filter(seat__session=session, phone=phone).exists()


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
