"""Taking a person's name and words out of all that their group has stored."""

import re
from collections.abc import Callable, Collection, Iterable
from functools import cache
from itertools import count
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.astrology import wording
from games.astrology.vocabulary import TERMS
from workshop import limits
from workshop.core.actions.seating import team_name
from workshop.core.names import likeness, one_line
from workshop.core.room import Room
from workshop.courses.actions.filing import changing_groups, names_in
from workshop.courses.actions.members import correcting, people_of
from workshop.courses.state import sessions_of
from workshop.models import Adjustment, LaidCard, Person, Seat, Session, Step
from workshop.models.courses import Group, Member, PlannedClue, ReplayAnswer
from workshop.models.discussion import LONGEST_WORD, Line

SHORTEST_PART = 3  # of a name; a shorter one is an initial, or a word such as "de"

Replace = Callable[[str], str]


def forget(member: Member, other_names: str = "") -> None:
    """Their votes and points stay under a stand-in, so that nobody else's game changes."""
    group = member.group
    with changing_groups(group.owner_id):
        people = people_of(member)
        typed = (one_line(name, limits.NAME) for name in re.split("[,،;\n]", other_names))
        names = {member.name, *(person.name for person in people)}
        spellings = {name for name in typed if len(name) > 1}
        others = names_in(group, but=member)
        stand_in = _stand_in(group)
        Line.objects.filter(person__in=people).delete()
        ReplayAnswer.objects.filter(person__in=people).delete()
        people.update(name=stand_in, phone="", wanted_by="")

        # Leo may be forgotten, but not the workshop on Leo.
        unlike_terms = {name for name in names | spellings if likeness(name) not in _terms()}
        for session in sessions_of(group):
            with correcting(session):
                present = [person.name for person in Room(session).people.values()]
                # Where they came, their name meant them, even if another member shares it.
                absent = set(others) - names if stand_in in present else others
                kept = [*absent, *present]
                _clear_session(session, _replacing(names | spellings, stand_in, kept))
                replace = _replacing(unlike_terms, stand_in, [*kept, *_terms()])
                _rewrite(Session.objects.filter(pk=session.pk), "title", replace)
        _clear_plans(group, _replacing(unlike_terms, stand_in, [*others, *_terms()]))

        if people.exists():
            Member.objects.filter(pk=member.pk).update(name=stand_in, forgotten=True)
        else:
            member.delete()


@cache
def _terms() -> set[str]:
    languages = dict(settings.LANGUAGES)
    return {likeness(wording.name(term, language)) for term in TERMS for language in languages}


def _stand_in(group: Group) -> str:
    seats = Seat.objects.filter(session__in=sessions_of(group))
    people = Person.objects.filter(seat__in=seats)
    names = {*seats.values_list("name", flat=True), *people.values_list("name", flat=True)}
    taken = set(map(likeness, {*names, *names_in(group)}))
    numbered = (_("Person %(number)s") % {"number": number} for number in count(1))
    return next(name for name in numbered if likeness(name) not in taken)


def _replacing(names: Collection[str], stand_in: str, kept: Iterable[str]) -> Replace:
    """Replaces the names, and their first and last names, but not as part of a kept name."""
    kept = set(kept)
    shared = {likeness(part) for name in kept for part in name.split()}
    parts = {part for name in names for part in name.split() if len(part) >= SHORTEST_PART}
    gone = {*names, *(part for part in parts if likeness(part) not in shared)}
    spared = set(map(likeness, kept))
    longest_first = sorted({*gone, *kept, stand_in}, key=len, reverse=True)
    pattern = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", re.I)

    def replacement(found: re.Match[str]) -> str:
        return found[0] if likeness(found[0]) in spared else stand_in

    return lambda text: pattern.sub(replacement, text)


def _clear_session(session: Session, replace: Replace) -> None:
    _rename_seats(session, replace)
    _rewrite(session.rounds.all(), "note", replace)
    _rewrite(session.rounds.filter(clue__isnull=True), "clue_text", replace)
    _rewrite(LaidCard.objects.filter(round__session=session), "note", replace)
    lines = Line.objects.filter(round__session=session)
    _rewrite(lines.exclude(place=None), "text", replace)
    _rewrite(lines.filter(place=None), "text", replace, LONGEST_WORD)
    _rewrite(Adjustment.objects.filter(session=session), "reason", replace)
    # Undo would bring an earlier wording back.
    steps = Step.objects.filter(round__session=session)
    for pk, replaced in steps.values_list("round", "replaced"):
        if any(replace(text) != text for text in _texts_in(replaced)):
            Step.objects.filter(round=pk).delete()


def _texts_in(value: object) -> list[str]:
    if isinstance(value, dict):
        return [text for each in value.values() for text in _texts_in(each)]
    return [value] if isinstance(value, str) else []


def _rename_seats(session: Session, replace: Replace) -> None:
    room = Room(session)
    for seat in room.seats.values():
        people = room.names_at(seat)
        name = people[0] if len(people) == 1 and not seat.team else replace(seat.name)
        if name == seat.name:
            continue
        taken = {likeness(other.name) for other in room.seats.values() if other != seat}
        if len(name) > limits.NAME or likeness(name) in taken:
            name, seat.team = team_name(room, people or [name]), True
        seat.name = name
        seat.save(update_fields=["name", "team"])


def _clear_plans(group: Group, replace: Replace) -> None:
    _rewrite(group.workshops.all(), "title", replace)
    clues = PlannedClue.objects.filter(workshop__group=group)
    for clue in clues.filter(clue__isnull=True):
        twins = clues.filter(workshop=clue.workshop_id, clue_text=replace(clue.clue_text))
        if twins.exclude(pk=clue.pk).exists():
            clue.delete()
        else:
            _rewrite(clues.filter(pk=clue.pk), "clue_text", replace)
    _rewrite(clues, "comment", replace)
    _rewrite(clues, "question", replace)


def _rewrite(rows: QuerySet[Any], field: str, replace: Replace, longest: int = 0) -> None:
    """A stand-in can be longer than the name, and a text past its limit spoils the record."""
    longest = longest or rows.model._meta.get_field(field).max_length or limits.NOTE
    for pk, text in rows.exclude(**{field: ""}).values_list("pk", field):
        if (cleared := replace(text)) != text:
            rows.filter(pk=pk).update(**{field: cleared[:longest]})
