"""One set-up form makes one session, however often it is sent."""

import hashlib
import json
from collections.abc import Callable, Mapping
from contextlib import suppress

from django.contrib.auth.models import User

from games.refusal import Refusal
from workshop.core.actions import joining, seating
from workshop.core.actions.enrolling import drop_unlisted
from workshop.core.actions.sessions import changing, delete, store
from workshop.core.catalogue import game_of
from workshop.core.hall import room_of
from workshop.core.unfinished import is_over
from workshop.core.write_lock import teachers_turn
from workshop.models import Session


def start_once(
    owner: User, form_key: str, answers: Mapping[str, object], open_new: Callable[[], Session]
) -> Session:
    """Open one session a form. After Back, the same answers find it, and mended ones replace it.

    A game that has begun is never replaced. Without a key, every call opens a session.
    """
    if not form_key:
        return open_new()
    # `Session.set_up_key` is the form, its answers, and the last person whom it listed.
    key = f"{_digest(form_key)}:{_digest(json.dumps(answers, sort_keys=True))}"
    with teachers_turn(owner.pk):
        made = Session.objects.filter(owner=owner, set_up_key__startswith=_digest(form_key))
        earlier = made.filter(ended=False).order_by("pk").last()
        if earlier and earlier.set_up_key.startswith(key) and not is_over(earlier):
            return earlier
        if earlier and not game_of(earlier).in_history(earlier).seats:
            return _replace(earlier, key, open_new)
        return _open(key, open_new)


def _open(key: str, open_new: Callable[[], Session]) -> Session:
    session = open_new()
    last_listed = max(room_of(session).people, default=0)
    Session.objects.filter(pk=session.pk).update(set_up_key=f"{key}:{last_listed}")
    return session


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _replace(earlier: Session, key: str, open_new: Callable[[], Session]) -> Session:
    """Open a session that takes over the code and the latecomers, so that the room carries on."""
    last_listed = int(earlier.set_up_key.split(":")[-1])
    people = [person for person in room_of(earlier).people.values() if not person.computer]
    members = [person.member for person in people]
    replaced = [earlier, *earlier.its_tables]
    delete(earlier)
    drop_unlisted(members)
    session = _open(key, open_new)
    for new, old in zip([session, *session.its_tables], replaced, strict=False):
        with changing(new):
            store(new, code=old.code, revision=max(new.revision, old.revision + 1))
    for person in people:
        if person.pk > last_listed:
            with suppress(Refusal):  # listed now, or no room
                seating.admit_latecomer(session, person.name)
        if person.phone:
            with suppress(Refusal):  # the name is no longer on the list
                joining.join(session, person.phone, person.name)
    return session
