"""Which games can be carried on. Being over is derived, so a game must be read to tell."""

from itertools import islice

from django.db.models import QuerySet

from workshop.core.catalogue import game_of
from workshop.core.snapshot import snapshot
from workshop.models import Session

MOST_READ = 10


def is_over(session: Session) -> bool:
    game = game_of(session)
    return session.ended or game.is_over(game.read(session))


def latest_unfinished(sessions: QuerySet[Session], most: int) -> list[Session]:
    """List the unfinished sessions among those last played, the latest first."""
    with snapshot():
        latest = sessions.filter(archived=False, ended=False).order_by("-updated_at")[:MOST_READ]
        return list(islice((session for session in latest if not is_over(session)), most))
