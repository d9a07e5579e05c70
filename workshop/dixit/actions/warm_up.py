"""Leading a warm-up, and answering it. Nothing here touches a score."""

from django.utils import timezone

from games.refusal import Refusal
from workshop.core.actions.joining import holder
from workshop.core.actions.sessions import changing, store, too_late
from workshop.core.room import Room
from workshop.core.showing import Showing
from workshop.groups.warm_up import VIEW, WarmUp, choose_replays
from workshop.models import Session


def show_step(session: Session, step: int) -> None:
    """Show a warm-up's step. The first chooses the rounds, and past the last the game returns."""
    with changing(session):
        replays = list(session.replays.all()) or choose_replays(session)
        if not 0 <= step < 2 * len(replays):
            store(session, showing={})
            return
        session.replays.filter(pk=replays[step // 2].pk).update(shown_at=timezone.now())
        store(session, showing=Showing(VIEW, step).stored)


def answer(session: Session, phone: str, number: int, card: int) -> None:
    with changing(session):
        person = holder(Room(session), phone)
        warm_up = WarmUp.of(session)
        if warm_up is None or warm_up.revealed or warm_up.number != number:
            raise too_late()
        places = {each.number: each.place for each in warm_up.cards}
        if card not in places:
            raise Refusal("Pick one of the cards shown.")
        warm_up.replay.answers.update_or_create(person=person, defaults={"place": places[card]})
