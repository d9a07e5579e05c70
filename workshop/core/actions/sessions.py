"""A session as a whole, whichever game it plays."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.enrolling import clear_up, put_in_group
from workshop.core.catalogue import game_named, game_of
from workshop.core.changes import announce, announce_each, announcing
from workshop.core.names import one_line
from workshop.core.reading import following, is_changing, taken_over
from workshop.core.showing import Showing
from workshop.core.write_lock import teachers_turn, write_lock
from workshop.models import Deck, Session
from workshop.models.sessions import new_code

LATE = "late"
LONGEST_TIMER = 3600


@contextmanager
def changing(session: Session, round_number: int | None = None) -> Iterator[None]:
    """Run one action's transaction, with the session's row locked and read afresh.

    An action that writes the rows of only one round names it, so that no other is read again.
    """
    with write_lock(), transaction.atomic(), announcing(session.code), _in_its_hall(session):
        row = Session.objects.filter(code=session.code)  # a restore reuses ids
        try:
            session.refresh_from_db(from_queryset=row.select_for_update(no_key=True))
        except Session.DoesNotExist:
            raise Refusal("This session has been deleted.") from None
        with _revising(session, round_number):
            yield
            if session.hall_id:
                game_of(session).after_changing(session)


@contextmanager
def _revising(session: Session, round_number: int | None = None) -> Iterator[None]:
    reading = taken_over(session)
    store(session, revision=session.revision + 1, updated_at=timezone.now())
    with following(session, reading, round_number):
        yield
    announce(session.code)


@contextmanager
def _in_its_hall(session: Session) -> Iterator[None]:
    """Change a table's hall with it, since the hall's screens show every table.

    The hall's row is locked first, and so is the lock that a whole class shares.
    """
    halls = Session.objects.filter(tables__code=session.code)
    is_due = session.hall_id and not is_changing(session.hall_id)
    hall = halls.select_for_update(no_key=True, of=["self"]).first() if is_due else None
    with _revising(hall) if hall else nullcontext():
        yield


@contextmanager
def correcting(session: Session) -> Iterator[None]:
    """Change an old session without making it a recent one."""
    updated_at, hall = session.updated_at, session.hall
    with changing(session):
        yield
        store(session, updated_at=updated_at)
        if hall:
            store(hall, updated_at=hall.updated_at)


def refresh_screens(sessions: QuerySet[Session]) -> None:
    """Lock the sessions, and have their screens show what this transaction changes."""
    rows = Session.objects.filter(pk__in=sessions.values("pk"))
    # Always in one order, or two of these could each wait for the other.
    for code in rows.select_for_update(no_key=True).order_by("pk").values_list("code", flat=True):
        announce(code)
    rows.update(revision=F("revision") + 1)


def too_late() -> Refusal:
    """For a repeated or late action, which only needs the current screen as its answer."""
    return Refusal("The game has already moved on.", code=LATE)


def store(session: Session, **fields: object) -> None:
    """Set some of the session's fields, inside `changing`."""
    for name, value in fields.items():
        setattr(session, name, value)
    session.save(update_fields=list(fields))


def store_at_all_tables(session: Session, **fields: object) -> None:
    """Set fields that a hall shares with its tables, inside `changing`."""
    store(session, **fields)
    if session.is_hall:
        refresh_screens(session.tables.all())
        session.tables.update(**fields)


def table_title(hall: Session, number: int | None) -> str:
    with translation.override(hall.language):
        ending = " · " + _("Table %(number)s") % {"number": number}
    return hall.title[: limits.TITLE - len(ending)] + ending


def tidy_details(title: str, language: str) -> dict[str, str]:
    if language not in dict(settings.LANGUAGES):
        raise Refusal("Choose one of the languages on the list.")
    if not (title := one_line(title, limits.TITLE)):
        raise Refusal("Give the session a title.")
    return {"title": title, "language": language}


def describe(session: Session, title: str, group: str | None, language: str) -> None:
    """Save a session's details. With no group, not even a blank one, it stays where it is."""
    with teachers_turn(session.owner_id), changing(session):
        store(session, **tidy_details(title, language))
        for table in session.its_tables:
            describe(table, table_title(session, table.table_number), None, language)
        if group is not None:
            put_in_group(session, group, to_its_plan=True)


def use_decks(session: Session, decks: Iterable[Deck]) -> None:
    """Replace the session's decks. Other teachers' are left out."""
    with changing(session):
        session.decks.set([deck for deck in decks if deck.owner_id == session.owner_id])


def show(session: Session, showing: Showing) -> None:
    with changing(session):
        store(session, showing=showing.stored)


def set_night_sky(session: Session, night_sky: bool) -> None:
    with changing(session):
        store_at_all_tables(session, night_sky=night_sky)


def set_timer(session: Session, seconds: int) -> None:
    if not 0 <= seconds <= LONGEST_TIMER:
        raise Refusal("The timer can run for an hour at most.")
    with changing(session):
        store(session, timer_seconds=seconds, timer_started_at=timezone.now())


def set_door(session: Session, door: str) -> None:
    if door not in Session.Door.values:
        raise Refusal("Choose who may take a seat.")
    with changing(session):
        store_at_all_tables(session, door=door)


def set_ended(session: Session, ended: bool) -> None:
    with changing(session):
        if ended != session.ended:
            store(session, ended=ended, showing={})
            game_named(session.game).after_ending(session)
            for table in session.its_tables:
                set_ended(table, ended)


def set_archived(session: Session, archived: bool) -> None:
    with correcting(session):  # or putting a game away would make its code work again
        store_at_all_tables(session, archived=archived)


def delete(session: Session) -> None:
    with teachers_turn(session.owner_id), changing(session):
        workshop = session.workshop
        announce_each(session.tables.all())
        Session.objects.filter(pk=session.pk).delete()
        if workshop:
            clear_up(workshop)


def unused_code() -> str:
    while Session.objects.filter(code=(code := new_code())).exists():
        continue
    return code
