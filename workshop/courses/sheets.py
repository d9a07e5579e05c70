"""A group as tables."""

from collections import defaultdict

from django.utils.translation import gettext as _

from games.astrology.vocabulary import ARCHETYPES, MAIN_ARCHETYPES
from workshop.astrology.clues import name_of
from workshop.courses.screens.year import counts_of_group, counts_of_parts, in_order
from workshop.groups.course import Course
from workshop.groups.state import title_of
from workshop.models.courses import Member
from workshop.records.game import Cell, Sheet


def sheets(course: Course) -> list[Sheet]:
    members = in_order(course.group.members.exclude(forgotten=True, people=None))
    return [_attendance(course, members), _people(course, members), _archetypes(course)]


def _attendance(course: Course, members: list[Member]) -> Sheet:
    headings = [f"{each.day.isoformat()} {title_of(each)}" for each in course.held]
    rows: list[list[Cell]] = [
        [
            member.name,
            course.came_to[member.pk],
            course.narrations[member.pk],
            *(int((member.pk, each.pk) in course.attendance) for each in course.held),
        ]
        for member in members
    ]
    return Sheet(_("Attendance"), [_("Person"), _("Workshops"), _("Clues given"), *headings], rows)


def _people(course: Course, members: list[Member]) -> Sheet:
    """Build a sheet with a row for each archetype that a person has met."""
    parts = defaultdict(list)
    for part in course.parts():
        parts[part.member_id].append(part)
    rows: list[list[Cell]] = []
    for member in members:
        counts = counts_of_parts(course, parts[member.pk])
        for term in ARCHETYPES:
            if met := counts.get(term):
                votes = (met.votes, met.found, met.team_votes, met.team_found)
                rows.append([member.name, name_of(term), met.rounds, met.narrated, *votes])
    columns = [
        *(_("Person"), _("Archetype"), _("Rounds"), _("Clues given")),
        *(_("Own votes"), _("Found the card"), _("Team's votes"), _("The team found the card")),
    ]
    return Sheet(_("People by archetype"), columns, rows)


def _archetypes(course: Course) -> Sheet:
    counts = counts_of_group(course)
    terms = [term for term in ARCHETYPES if term in MAIN_ARCHETYPES or term in counts]
    return Sheet(
        _("Archetypes"),
        [_("Archetype"), _("Rounds"), _("Votes"), _("Found the card")],
        [[name_of(t), counts[t].rounds, counts[t].votes, counts[t].found] for t in terms],
    )
