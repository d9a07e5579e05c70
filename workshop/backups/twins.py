"""Checking a backup's sessions by their records, and finding those that the teacher has already."""

import json
from hashlib import sha256

from django.contrib.auth.models import User

from games.refusal import Refusal
from workshop.backups.reading import DAMAGE, DAMAGED
from workshop.backups.scratch import scratch_as_default_database
from workshop.core.catalogue import game_named
from workshop.core.snapshot import snapshot
from workshop.models import Session
from workshop.records.reading import check_record
from workshop.records.record import Record


class TwinSearch:
    """A twin is the same session here. A game that has moved on since is no twin."""

    def __init__(self, teacher: User) -> None:
        self._own = Session.objects.filter(owner=teacher).order_by("-pk")
        with scratch_as_default_database():
            sessions = Session.objects.select_related("workshop__group").order_by("pk")
            self._theirs = {session.pk: _digest(_checked_record(session)) for session in sessions}
        self._classes = {session.pk: session.hall_id or session.pk for session in sessions}
        self._starts = {session.created_at for session in sessions}
        self._ours: dict[tuple[str, int], bytes] = {}  # by code and revision

    def read_ours(self) -> None:
        """Read the sessions that may be twins. It is slow, so call it outside any transaction."""
        for code, _revision in self._candidates().keys() - self._ours.keys():
            with snapshot():
                for session in self._own.filter(code=code).select_related("workshop__group"):
                    record = game_named(session.game).record.of_session(session)
                    self._ours[code, session.revision] = _digest(record)

    def found(self) -> dict[int, int] | None:
        """Give the twins' ids by the backup's, or None if ours must be read again."""
        candidates = self._candidates()
        if candidates.keys() - self._ours.keys():
            return None
        here = {self._ours[key]: pk for key, pk in candidates.items()}
        # A class at several tables is a twin only as a whole.
        differing = {self._classes[pk] for pk, digest in self._theirs.items() if digest not in here}
        theirs = self._theirs.items()
        return {pk: here[digest] for pk, digest in theirs if self._classes[pk] not in differing}

    def _candidates(self) -> dict[tuple[str, int], int]:
        own = self._own.values_list("code", "revision", "pk", "created_at")
        return {(code, revision): pk for code, revision, pk, start in own if start in self._starts}


def _checked_record(session: Session) -> Record:
    try:
        record: Record = game_named(session.game).record.of_session(session)
        check_record(record)
    except (Refusal, AttributeError, *DAMAGE) as error:
        raise Refusal(
            "The session “%(title)s” in this backup is damaged. Nothing has been changed.",
            DAMAGED,
            title=session.title[:120],
        ) from error
    return record


def _digest(record: Record) -> bytes:
    return sha256(json.dumps(record.as_played(), sort_keys=True).encode()).digest()
