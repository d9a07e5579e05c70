"""A group's year: its workshops, its people, and the archetypes that it has met."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.db.models import Count

from games.astrology.vocabulary import MAIN_ARCHETYPES, SIGNS
from workshop.astrology.clues import Chip, term_groups
from workshop.core.alphabet import alphabetical, by_name
from workshop.groups.course import Course, Participation
from workshop.groups.state import theme_of, title_of
from workshop.models.courses import Group, Member, PlannedClue, Workshop

WORKSHOPS_A_PAGE = 12  # one round of the zodiac


@dataclass
class Counts:
    """Counts sum up the rounds that named one archetype, with team and own votes apart."""

    rounds: int = 0
    narrated: int = 0
    votes: int = 0
    found: int = 0
    team_votes: int = 0
    team_found: int = 0

    def add(self, part: Participation) -> None:
        self.rounds += 1
        self.narrated += part.narrated
        if part.found is not None and part.in_team:
            self.team_votes += 1
            self.team_found += part.found
        elif part.found is not None:
            self.votes += 1
            self.found += part.found

    @property
    def ring(self) -> int:
        """How much of the medallion's ring is filled, out of 100."""
        votes = self.votes + self.team_votes
        return round(100 * (self.found + self.team_found) / votes) if votes else 0


Sky = list[tuple[str, list[tuple[Chip, Counts]]]]


class Meeting(NamedTuple):
    workshop: Workshop
    day: date
    title: str
    theme: str
    people: int = 0
    clues: int = 0  # in its plan


def sky_of(counts: Mapping[str, Counts]) -> Sky:
    """List every archetype with its counts, grouped by kind, the signs first."""
    bodies, signs, houses = term_groups()[:3]
    return [
        (label, [(chip, counts.get(chip.id, Counts())) for chip in chips])
        for label, chips in (signs, bodies, houses)
    ]


def counts_of_group(course: Course) -> dict[str, Counts]:
    counts: dict[str, Counts] = defaultdict(Counts)
    for pk, terms in course.archetypes.items():
        for term in terms:
            counts[term].rounds += 1
            counts[term].votes += course.outcomes[pk].votes
            counts[term].found += course.outcomes[pk].found
    return counts


def counts_of_parts(course: Course, parts: Iterable[Participation]) -> dict[str, Counts]:
    counts: dict[str, Counts] = defaultdict(Counts)
    for part in parts:
        for term in course.archetypes[part.round_id]:
            counts[term].add(part)
    return counts


def meetings_of(course: Course) -> list[Meeting]:
    people = course.turnout
    planned = PlannedClue.objects.filter(workshop__group=course.group).order_by()
    clues = dict(planned.values_list("workshop").annotate(Count("pk")))
    return [
        Meeting(w, w.day, title_of(w), theme_of(w), people[w.pk], clues.get(w.pk, 0))
        for w in course.workshops
    ]


def people_of(course: Course) -> list[tuple[Member, int, int]]:
    """List the members, each with how many workshops they came to and clues they gave."""
    members = course.group.members.filter(forgotten=False)
    return [
        (member, course.came_to[member.pk], course.narrations[member.pk])
        for member in in_order(members)
    ]


def in_order(members: Iterable[Member]) -> list[Member]:
    """Sort members by name, with guests and the forgotten last."""
    return sorted(members, key=lambda each: (each.forgotten, each.guest, alphabetical(each.name)))


def year(course: Course, page_number: str = "") -> dict[str, Any]:
    meetings, counts = meetings_of(course), counts_of_group(course)
    held = [meeting for meeting in reversed(meetings) if meeting.workshop.first_session]
    return {
        "coming": [meeting for meeting in meetings if not meeting.workshop.first_session],
        "held": Paginator(held, WORKSHOPS_A_PAGE).get_page(page_number),
        "workshops": len(meetings),
        "people": people_of(course),
        "sky": sky_of(counts),
        "met": len(counts.keys() & MAIN_ARCHETYPES),
        "archetypes": len(MAIN_ARCHETYPES),
    }


def group_list(owner: User) -> list[dict[str, Any]]:
    members = Member.objects.filter(group__owner=owner, forgotten=False, guest=False)
    people = dict(members.order_by().values_list("group").annotate(Count("pk")))
    workshops = defaultdict(list)
    own = Workshop.objects.filter(group__owner=owner).select_related("group")
    for each in own.prefetch_related("sessions"):
        workshops[each.group_id].append(each)

    def entry(group: Group) -> dict[str, Any]:
        held = [each for each in workshops[group.pk] if each.first_session]
        coming = next((each for each in workshops[group.pk] if not each.first_session), None)
        themes = set(map(theme_of, held))
        return {
            "group": group,
            "people": people.get(group.pk, 0),
            "held": len(held),
            "signs": [(sign, sign in themes) for sign in SIGNS],
            "coming": coming and {"day": coming.day, "title": title_of(coming)},
        }

    return list(map(entry, by_name(Group.objects.filter(owner=owner))))
