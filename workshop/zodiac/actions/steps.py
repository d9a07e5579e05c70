"""Noting what the facilitator does, and taking the last of it back."""

from workshop.core.actions.sessions import changing, store, too_late
from workshop.models import Session
from workshop.models.zodiac import Did, ZodiacHand, ZodiacStep
from workshop.zodiac.state import ZodiacGame


def note(
    session: Session, did: Did, hand: ZodiacHand | None = None, target: int | None = None
) -> None:
    """Store a step for Undo. Call inside `changing`."""
    ZodiacStep.objects.create(session=session, did=did, hand=hand, target=target)


def note_ending(session: Session) -> None:
    """Note the game's ending as a step. Playing on deletes that step, as Undo would."""
    ZodiacStep.objects.filter(session=session, did=Did.END).delete()
    if session.ended:
        note(session, Did.END)


def forget(session: Session) -> None:
    """Delete all steps: a deal cannot be taken back, so neither can what came before it."""
    ZodiacStep.objects.filter(session=session).delete()


def undo(session: Session, key: str) -> None:
    """Take back the last step, if it is still the one that `key` names."""
    with changing(session):
        step = ZodiacGame(session).last_step
        if step is None or step.key != key:
            raise too_late()
        if step.pk:
            step.delete()
        _take_back(session, step)


def _take_back(session: Session, step: ZodiacStep) -> None:
    match step.did, step.hand:
        case Did.END, _:
            store(session, ended=False, showing={})
        case Did.TARGET, _:
            store(session, rules=session.rules | {"target": step.target})
        case Did.SCORE, ZodiacHand() as hand:
            hand.delete()
        case Did.CORRECT, ZodiacHand() as hand:
            hand.reports.pop()
            hand.save()
        case _, ZodiacHand() as hand:
            hand.set_void(step.did == Did.RESTORE)
            hand.save()
