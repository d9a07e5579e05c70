"""The same games, played by Player 1 and Team 1."""

import re
from collections.abc import Collection, Iterable
from copy import copy
from dataclasses import replace

from django.utils.translation import gettext as _

from games.astrology.parser import parse
from games.refusal import Refusal
from workshop.core.mentions import Name, NameSearch
from workshop.core.names import spelling
from workshop.groups.exercises import HeldExercise
from workshop.groups.plan_words import NO_LETTER
from workshop.records.game import Recorded
from workshop.records.record import Renaming

LEFT_OUT = "…"


class Pseudonyms(Renaming):
    """This renaming also reaches the group's name and these people's in free text."""

    def __init__(self, group: str, people: Collection[str], pseudonyms: dict[str, str]) -> None:
        super().__init__(pseudonyms)
        self._group = group
        self._parts = {person: Name(person).parts.keys() for person in people}
        self._search = NameSearch(people, ()) if people else None

    def prose(self, typed: str) -> str:
        text = typed
        if self._group:
            text = re.sub(rf"(?<!\w){re.escape(self._group)}(?!\w)", LEFT_OUT, text)
        mentions = list(self._search.mentions_in(text)) if self._search else []
        for start, end, likely in reversed(mentions):
            if likely:
                text = text[:start] + self._meant_by(text[start:end]) + text[end:]
        return typed if text != typed and _is_astrology(typed) else text

    def exercise(self, held: HeldExercise) -> HeldExercise:
        step, round_ = copy(held.step), copy(held.round)
        step.heading = self.prose(step.heading)
        if round_:
            round_.clue_text = self.prose(round_.clue_text)
        return held._replace(step=step, round=round_).reworded(
            lambda said: said._replace(
                name=self.names.get(said.name, ""), text=self.prose(said.text)
            )
        )

    def _meant_by(self, mention: str) -> str:
        said = Name(mention).parts.keys()
        exactly = [person for person, parts in self._parts.items() if said == parts]
        meant = exactly or [person for person, parts in self._parts.items() if said <= parts]
        return self.names.get(meant[0], LEFT_OUT) if len(meant) == 1 else LEFT_OUT


def _is_astrology(text: str) -> bool:
    """A clue names nobody, even if a player is called Luna or the group Leo."""
    try:
        parse(text)
    except Refusal:
        return False
    return True


def with_pseudonyms(
    games: Iterable[Recorded], members: Collection[str], *, all_lines: bool = False
) -> list[Recorded]:
    """Give each name one pseudonym throughout, so a person can be followed across sessions.

    An exercise may name any of the group's `members`. The workshop's letter is left out: it speaks
    to people by name, in forms that no search would find.
    """
    everyone: dict[str, str] = {}
    people: dict[str, int] = {}
    teams: dict[str, int] = {}
    renamed = []
    for recorded in games:
        record = recorded.record if all_lines else recorded.record.as_the_room_saw_it()
        names = {}
        for person in record.people:
            number = people.setdefault(spelling(person), len(people) + 1)
            names[person] = _("Player %(number)s") % {"number": number}
        everyone |= names
        for team in record.teams:
            if team.name not in names:
                number = teams.setdefault(spelling(team.name), len(teams) + 1)
                names[team.name] = _("Team %(number)s") % {"number": number}
        renaming = Pseudonyms(record.group, record.people, names)
        anonymous = record.model_validate(record.model_dump() | {"group": ""}, context=renaming)
        questions = {at: renaming.prose(text) for at, text in recorded.own_questions.items()}
        hidden = replace(recorded, record=anonymous, own_questions=questions, letter=NO_LETTER)
        renamed.append((record.group, hidden))
    # Only now do the people at a hall's tables have their pseudonyms.
    return [_with_exercises(*each, members, everyone) for each in renamed]


def _with_exercises(
    group: str, recorded: Recorded, members: Collection[str], pseudonyms: dict[str, str]
) -> Recorded:
    if not recorded.exercises:
        return recorded
    answered = {answer.name for each in recorded.exercises for answer in each.answers}
    renaming = Pseudonyms(group, {*members, *answered} - {""}, pseudonyms)
    return replace(recorded, exercises=list(map(renaming.exercise, recorded.exercises)))
