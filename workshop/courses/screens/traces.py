"""Where a member's name stands: as a name, and in free text."""

import zlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from workshop import limits
from workshop.core.alphabet import alphabetical
from workshop.core.mentions import Mention, NameSearch
from workshop.core.names import likeness
from workshop.groups.members import names_beside
from workshop.groups.state import sessions_of
from workshop.models import Adjustment, Keywords, LaidCard, Person, Round, Seat
from workshop.models.courses import Group, Member, PlannedClue
from workshop.models.discussion import LONGEST_WORD, Line
from workshop.models.dixit import ClassRound
from workshop.models.steps import Answer, PlanStep

AROUND = 50  # characters shown on each side of a place


class TextColumn(NamedTuple):
    """A column is one kind of free text that a group has stored."""

    label: str
    rows: QuerySet[Any]
    field: str
    where: tuple[str, ...] = ()  # the lookups of a row's title, and of its round's number
    unique_in: str = ""  # the relation within which no two may be the same
    longest: int = 0  # if that is less than its column holds


@dataclass(frozen=True)
class Trace:
    """A trace is one place in a text that may name the person."""

    column: TextColumn
    pk: int
    text: str
    mention: Mention
    where: list[object]

    @property
    def key(self) -> str:
        """Names the place in a form. It changes with the text, so a tick never moves elsewhere."""
        table, digest = self.column.rows.model._meta.model_name, zlib.crc32(self.text.encode())
        return f"{table}.{self.column.field}.{self.pk}.{self.mention.start}.{digest:x}"

    @property
    def quoted(self) -> tuple[str, str, str]:
        """The words before it, the place itself, and the words after it."""
        start, end, _likely = self.mention
        before, after = self.text[:start], self.text[end:]
        return (
            "…" * (len(before) > AROUND) + before[-AROUND:],
            self.text[start:end],
            after[:AROUND] + "…" * (len(after) > AROUND),
        )


class Traces:
    def __init__(self, member: Member, other_names: Collection[str] = ()) -> None:
        self.member, self.sessions = member, sessions_of(member.group)
        self.names = {
            *member.names,
            *member.people.values_list("name", flat=True),
            *(name for name in other_names if len(name) > 1),
        }
        self.search = NameSearch(self.names, names_beside(member))

    def is_theirs(self, name: str) -> bool:
        return likeness(name) in map(likeness, self.names)

    @cached_property
    def seats(self) -> list[Seat]:
        """The seats that are named after the person, alone or with teammates."""
        came_to = self.sessions.filter(seats__people__member=self.member)
        others = Person.objects.filter(seat__session__in=came_to).exclude(member=self.member)
        namesakes = set(others.values_list("seat__session", "name"))
        own = set(self.member.people.values_list("seat", flat=True))
        return [
            seat
            for seat in Seat.objects.filter(session__in=came_to)
            if seat.pk in own or not seat.team or " + " in seat.name
            if any(
                self.is_theirs(name) and (seat.session_id, name) not in namesakes
                for name in seat.name.split(" + ")
            )
        ]

    @cached_property
    def in_texts(self) -> list[Trace]:
        return [
            Trace(column, pk, text, mention, where)
            for column in self._columns()
            for pk, text, *where in column.rows.exclude(**{column.field: ""})
            .order_by("pk")
            .values_list("pk", column.field, *column.where)
            for mention in self.search.mentions_in(text)
        ]

    def _columns(self) -> Iterator[TextColumn]:
        group, sessions = self.member.group, self.sessions
        in_session, in_round = ("session__title",), ("round__session__title", "round__number")
        yield TextColumn(
            _("The group's name"), Group.objects.filter(pk=group.pk), "name", (), "owner"
        )
        yield TextColumn(_("Title"), sessions, "title")
        teams = Seat.objects.filter(pk__in=self._teams_with_own_names())
        yield TextColumn(_("Team's name"), teams, "name", in_session, "session")

        rounds, numbered = Round.objects.filter(session__in=sessions), (*in_session, "number")
        yield TextColumn(_("Clue"), rounds.filter(clue__isnull=True), "clue_text", numbered)
        called = ClassRound.objects.filter(hall__in=sessions, clue__isnull=True)
        yield TextColumn(_("Clue"), called, "clue_text", ("hall__title", "number"))
        yield TextColumn(_("Note"), rounds, "note", numbered)
        yield TextColumn(_("Note"), LaidCard.objects.filter(round__in=rounds), "note", in_round)
        lines = Line.objects.filter(round__in=rounds).exclude(person__member=self.member)
        said = _("Sent from a phone")
        yield TextColumn(said, lines.exclude(place=None), "text", in_round)
        yield TextColumn(said, lines.filter(place=None), "text", in_round, longest=LONGEST_WORD)
        adjustments = Adjustment.objects.filter(session__in=sessions)
        yield TextColumn(_("Points given by hand"), adjustments, "reason", in_session)

        plan, in_plan = _("Plan"), ("workshop__day",)
        clues = PlannedClue.objects.filter(workshop__group=group)
        yield TextColumn(plan, group.workshops.all(), "title", ("day",))
        yield TextColumn(plan, clues.filter(clue__isnull=True), "clue_text", in_plan, "workshop")
        yield TextColumn(plan, clues, "question", in_plan)
        yield TextColumn(plan, clues, "comment", in_plan)
        for field in ("introduction", "closing_note", "assignment"):
            yield TextColumn(plan, group.workshops.all(), field, ("day",))
        steps = PlanStep.objects.filter(workshop__group=group)
        yield TextColumn(plan, steps, "heading", in_plan)
        yield TextColumn(plan, steps, "text", in_plan, longest=limits.SLIDE)
        yield TextColumn(plan, steps, "comment", in_plan)
        answers = Answer.objects.filter(exercise__step__in=steps).exclude(
            person__member=self.member
        )
        yield TextColumn(_("An answer"), answers, "text", ("exercise__step__workshop__day",))
        yield TextColumn(_("Your own text"), Keywords.objects.filter(owner=group.owner_id), "text")

    def _teams_with_own_names(self) -> set[int]:
        """Find the teams whose names are free text, unlike "Ala + Iga", which lists its people."""
        people = Person.objects.filter(seat__session__in=self.sessions)
        names = set(people.values_list("seat__session", "name"))
        teams = Seat.objects.filter(session__in=self.sessions, team=True)
        return {
            pk
            for pk, session, team in teams.values_list("pk", "session", "name")
            if not all((session, name) in names for name in team.split(" + "))
        } - {seat.pk for seat in self.seats}

    @property
    def elsewhere(self) -> list[str]:
        """The other groups, and the sessions in no group, that have somebody of this name."""
        group = self.member.group
        members = Member.objects.filter(group__owner=group.owner_id).exclude(group=group)
        people = Person.objects.filter(
            seat__session__owner=group.owner_id,
            seat__session__workshop=None,
            seat__session__sample=False,
            seat__session__practice=False,
        )
        found = [
            *members.values_list("name", "group__name"),
            *people.order_by().values_list("name", "seat__session__title").distinct(),
        ]
        return sorted({where for name, where in found if self.is_theirs(name)}, key=alphabetical)
