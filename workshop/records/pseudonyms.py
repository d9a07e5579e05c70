"""The same games, played by Player 1 and Team 1."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext as _

from workshop.core.names import likeness
from workshop.records.game import Recorded


def with_pseudonyms(games: Iterable[Recorded]) -> list[Recorded]:
    """Give each name one pseudonym throughout, so a person can be followed across sessions."""
    people: dict[str, int] = {}
    teams: dict[str, int] = {}
    renamed = []
    for recorded in games:
        record, names = recorded.record, {}
        for person in record.people:
            number = people.setdefault(likeness(person), len(people) + 1)
            names[person] = _("Player %(number)s") % {"number": number}
        for team in record.teams:
            if team.name not in names:
                number = teams.setdefault(likeness(team.name), len(teams) + 1)
                names[team.name] = _("Team %(number)s") % {"number": number}
        anonymous = record.model_validate(record.model_dump(), context=names)
        renamed.append(replace(recorded, record=anonymous))
    return renamed
