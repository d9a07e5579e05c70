"""What every PDF that people take home has: the teacher's letterhead, and a colophon."""

import base64
from collections.abc import Mapping
from datetime import date

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from workshop.astrology.checks import Checks
from workshop.core.typeset import typeset
from workshop.decks.faces import Face
from workshop.records.letterhead import letterhead_of


class Stationery:
    """Stationery typesets one teacher's files, whose sources import stationery.typ."""

    def __init__(self, owner_id: int) -> None:
        self._letterhead = letterhead_of(owner_id)
        self._checks = Checks(owner_id)

    def typeset(
        self,
        source: str,
        data: Mapping[str, object],
        files: Mapping[str, Face],
        *,
        tagged: bool = True,
    ) -> bytes:
        """Leave each `Text` in the data as it is: the colophon finds the unchecked ones there."""
        head = self._letterhead
        authorship = _(
            "An AI model wrote some of these texts, and no astrologer has reviewed those. "
            "They speak of symbols, not of anyone’s future."
        )
        stationery = {
            "name": head.name,
            "contact": [line for line in head.contact.splitlines() if line.strip()],
            "logo": bool(head.logo),
            "authorship": "" if self._checks.cover(data) else authorship,
        }
        files = {**files, "logo.jpg": base64.b64decode(head.logo)}
        return typeset(source, {**data, "stationery": stationery}, files, tagged=tagged)


def next_meeting(day: date | None) -> str:
    return f"{_('We meet again')}: {date_format(day, 'j E Y')}" if day else ""
