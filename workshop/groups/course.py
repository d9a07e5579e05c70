"""What a group has played, read in a fixed number of queries."""

import json
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple

from django.db.models import Count, F, QuerySet, TextField
from django.db.models.functions import Cast

from games.dixit.rules import GAME
from workshop.groups.state import sessions_of
from workshop.models import LaidCard, Person, Round, Vote
from workshop.models.courses import Group, Member, Workshop
from workshop.models.dixit import COUNTED


def archetypes_of(rounds: QuerySet[Round]) -> dict[int, frozenset[str]]:
    """Give each round's archetypes by its id. Clues repeat, so each is decoded once."""

    @cache
    def read(clue: str | None) -> frozenset[str]:
        structure = json.loads(clue or "null")
        return frozenset(structure["archetypes"] if structure else ())

    return {pk: read(clue) for pk, clue in rounds.values_list("pk", Cast("clue", TextField()))}


class VoteCount(NamedTuple):
    votes: int = 0
    found: int = 0  # the votes for the Narrator's card

    @property
    def missed(self) -> float:
        return 1 - self.found / self.votes if self.votes else 0


class Participation(NamedTuple):
    """A participation is one member's part in one round."""

    member_id: int
    round_id: int
    seat_id: int
    in_team: bool
    narrated: bool
    found: bool | None = None  # none if their seat cast no vote


@dataclass
class Course:
    group: Group

    @property
    def rounds(self) -> QuerySet[Round]:
        """The group's rounds that were revealed and not voided."""
        return Round.objects.filter(COUNTED, session__in=sessions_of(self.group)).order_by()

    @cached_property
    def workshops(self) -> list[Workshop]:
        return list(self.group.workshops.prefetch_related("sessions").order_by("day", "pk"))

    @cached_property
    def held(self) -> list[Workshop]:
        return [workshop for workshop in self.workshops if workshop.first_session]

    @cached_property
    def archetypes(self) -> dict[int, frozenset[str]]:
        return archetypes_of(self.rounds)

    @property
    def _narrators_cards(self) -> QuerySet[LaidCard]:
        return LaidCard.objects.filter(round__in=self.rounds, seat=F("round__narrator"))

    @property
    def _votes(self) -> QuerySet[Vote]:
        return Vote.objects.filter(round__in=self.rounds, place__isnull=False)

    @cached_property
    def outcomes(self) -> dict[int, VoteCount]:
        """How the votes fell, by round."""
        votes = _count(self._votes, "round")
        found = _count(self._narrators_cards.filter(round__votes__place=F("place")), "round")
        return {pk: VoteCount(votes[pk], found[pk]) for pk in self.archetypes}

    @cached_property
    def narrations(self) -> Counter[int]:
        """How many clues each member gave."""
        return _count(self.rounds, "narrated_by__member")

    @cached_property
    def attendance(self) -> set[tuple[int, int]]:
        """Who came to what, as pairs of a member's id and a workshop's.

        Somebody who was on a game's list but sat out every round did not come.
        """
        dixit = sessions_of(self.group).filter(game=GAME)
        away = Person.objects.filter(seat__session__in=dixit, away=True).order_by()
        lineups = Round.objects.filter(session__in=away.values("seat__session"))
        absent = set(away.values_list("pk", flat=True))
        for lineup in lineups.values_list("lineup", flat=True):
            absent.difference_update(*lineup.values())
        came = Person.objects.filter(member__group=self.group).exclude(pk__in=absent).order_by()
        return set(came.values_list("member", "seat__session__workshop"))

    @cached_property
    def came_to(self) -> Counter[int]:
        """How many workshops each member came to."""
        return Counter(member for member, _ in self.attendance)

    @cached_property
    def turnout(self) -> Counter[int]:
        """How many people came to each workshop."""
        return Counter(workshop for _, workshop in self.attendance)

    def parts(self, member: Member | None = None) -> list[Participation]:
        """List everybody's parts in the rounds, or one member's."""
        people = member.people if member else Person.objects
        member_of = dict(people.filter(member__group=self.group).values_list("pk", "member"))
        parts = [
            Participation(member_of[person], pk, int(seat), len(people) > 1, person == narrator)
            for pk, narrator, lineup in self.rounds.values_list("pk", "narrated_by", "lineup")
            for seat, people in lineup.items()
            for person in people
            if person in member_of
        ]
        sought = set(self._narrators_cards.values_list("round", "place"))
        votes = self._votes.filter(seat__in={p.seat_id for p in parts}) if member else self._votes
        found = {
            (pk, seat): (pk, place) in sought
            for pk, seat, place in votes.values_list("round", "seat", "place")
        }
        return [part._replace(found=found.get((part.round_id, part.seat_id))) for part in parts]


def _count(rows: QuerySet[Any], by: str) -> Counter[int]:
    return Counter(dict(rows.order_by().values_list(by).annotate(Count("pk"))))
