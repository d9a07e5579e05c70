"""The transaction in which a plan changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from workshop.core.actions.sessions import changing, refresh_screens
from workshop.core.unfinished import is_over
from workshop.core.write_lock import teachers_turn
from workshop.dixit.actions.length import fit_length
from workshop.groups.running_order import sessions_following
from workshop.models.courses import Workshop


@contextmanager
def changing_plan(workshop: Workshop) -> Iterator[None]:
    """Open an action's transaction. Games that are under way then follow the changed plan."""
    with teachers_turn(workshop.group.owner_id):
        sessions = sessions_following(workshop.pk)
        refresh_screens(sessions)  # locks them, so that no class moves on meanwhile
        yield
        if workshop.steps.exists():
            Workshop.objects.filter(pk=workshop.pk).update(prepared=True)
        for session in sessions.filter(plays_the_plan=True):
            if not is_over(session):
                with changing(session):
                    fit_length(session)
