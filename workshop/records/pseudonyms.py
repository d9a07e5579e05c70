"""The same games, played by Player 1 and Team 1."""

import re
from collections.abc import Iterable
from dataclasses import replace

from django.utils.translation import gettext as _

from games.astrology.parser import parse
from games.refusal import Refusal
from workshop.core.mentions import Name, NameSearch
from workshop.core.names import spelling
from workshop.records.game import Recorded
from workshop.records.record import Record, Renaming

LEFT_OUT = "…"


class Pseudonyms(Renaming):
    """This renaming also reaches the names in one record's free text."""

    def __init__(self, record: Record, pseudonyms: dict[str, str]) -> None:
        super().__init__(pseudonyms)
        self._group = record.group
        self._parts = {person: Name(person).parts.keys() for person in record.people}
        self._search = NameSearch(record.people, ()) if record.people else None

    def prose(self, typed: str) -> str:
        text = typed
        if self._group:
            text = re.sub(rf"(?<!\w){re.escape(self._group)}(?!\w)", LEFT_OUT, text)
        mentions = list(self._search.mentions_in(text)) if self._search else []
        for start, end, likely in reversed(mentions):
            if likely:
                text = text[:start] + self._meant_by(text[start:end]) + text[end:]
        return typed if text != typed and _is_astrology(typed) else text

    def _meant_by(self, mention: str) -> str:
        said = Name(mention).parts.keys()
        exactly = [person for person, parts in self._parts.items() if said == parts]
        meant = exactly or [person for person, parts in self._parts.items() if said <= parts]
        return self.names[meant[0]] if len(meant) == 1 else LEFT_OUT


def _is_astrology(text: str) -> bool:
    """A clue names nobody, even if a player is called Luna or the group Leo."""
    try:
        parse(text)
    except Refusal:
        return False
    return True


def with_pseudonyms(games: Iterable[Recorded], *, all_lines: bool = False) -> list[Recorded]:
    """Give each name one pseudonym throughout, so a person can be followed across sessions."""
    people: dict[str, int] = {}
    teams: dict[str, int] = {}
    renamed = []
    for recorded in games:
        record = recorded.record if all_lines else recorded.record.as_the_room_saw_it()
        names = {}
        for person in record.people:
            number = people.setdefault(spelling(person), len(people) + 1)
            names[person] = _("Player %(number)s") % {"number": number}
        for team in record.teams:
            if team.name not in names:
                number = teams.setdefault(spelling(team.name), len(teams) + 1)
                names[team.name] = _("Team %(number)s") % {"number": number}
        renaming = Pseudonyms(record, names)
        anonymous = record.model_validate(record.model_dump() | {"group": ""}, context=renaming)
        questions = {at: renaming.prose(text) for at, text in recorded.own_questions.items()}
        renamed.append(replace(recorded, record=anonymous, own_questions=questions))
    return renamed
