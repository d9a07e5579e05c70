"""Points given by hand."""

from django.utils import translation
from django.utils.translation import gettext as _

from games.refusal import Refusal
from workshop import limits
from workshop.core.actions import seating
from workshop.core.actions.sessions import changing, too_late
from workshop.core.names import one_line
from workshop.core.room import Room
from workshop.dixit.actions.steps import note_adjustment
from workshop.models import Adjustment, Phase, Round, Session


def adjust(session: Session, seat_id: int, points: int, reason: str, earlier: int) -> None:
    """Give or take points. `earlier` counts the adjustments so far, so a double click adds one."""
    with changing(session):
        seat = seating.seat_in(Room(session), seat_id)
        if Adjustment.objects.filter(session=session).count() != earlier:
            raise too_late()
        if not 0 < abs(points) <= limits.POINTS:
            raise Refusal("Give or take away 1 to %(most)s points.", most=limits.POINTS)
        if not (reason := one_line(reason, limits.REASON)):
            raise Refusal("Give a reason: the history shows it.")
        adjustment = Adjustment.objects.create(
            session=session,
            seat=seat,
            points=points,
            reason=reason,
            after_round=Round.objects.filter(session=session, phase=Phase.REVEALED).count(),
        )
        note_adjustment(adjustment)


def withdraw(session: Session, adjustment_id: int) -> None:
    with changing(session):
        if adjustment := session.adjustments.filter(pk=adjustment_id).first():
            note_adjustment(adjustment, withdrawn=True)
            adjustment.delete()


def add_latecomer(session: Session, name: str, seat_id: int | None, points: int | None) -> None:
    """Add a latecomer to a team, or to a seat of their own that starts on these points."""
    with seating.reseating(session) as room:
        if points and (points < 0 or seat_id is not None):
            raise Refusal("Only a new seat can have a starting score, of 0 or more.")
        person = seating.seat_newcomer(room, name, seat_id)
        if points:
            with translation.override(session.language):
                earlier = session.adjustments.count()
                adjust(session, person.seat_id, points, _("Starting score"), earlier)
