"""One person's year."""

from collections import defaultdict
from typing import Any, NamedTuple

from django.core.paginator import Paginator

from games.dixit.rules import Rules
from workshop.astrology.clues import ShownClue, shown_clue
from workshop.courses.screens.chart import chart_section
from workshop.courses.screens.year import Counts, Meeting, counts_of_parts, sky_of
from workshop.dixit.screens.atlas import AtlasCard
from workshop.groups.course import Course, Participation
from workshop.groups.exercises import held as held_exercises
from workshop.groups.running_order import title_of_step
from workshop.groups.state import rules_of, theme_of, title_of
from workshop.models import LaidCard, Round
from workshop.models.courses import Member
from workshop.models.discussion import Line
from workshop.models.steps import Answer, Exercise

WORKSHOPS_A_PAGE = 4


class DiaryEntry(NamedTuple):
    part: Participation
    clue: ShownClue | None
    cards: list[AtlasCard]  # those that their seat laid, where the app knows them
    words: list[str]


class DiaryAnswer(NamedTuple):
    prompt: str
    clue: ShownClue | None  # in a warm-up
    card: AtlasCard | None
    found: bool
    words: list[str]


def member_page(member: Member, page_number: str, private: bool) -> dict[str, Any]:
    course = Course(member.group)
    parts = {part.round_id: part for part in course.parts(member)}
    total = Counts()
    for part in parts.values():
        total.add(part)
    sky = sky_of(counts_of_parts(course, parts.values()))
    came = {workshop for who, workshop in course.attendance if who == member.pk}
    held = [Meeting(each, each.day, title_of(each), theme_of(each)) for each in course.held]
    attended = [meeting for meeting in reversed(held) if meeting.workshop.pk in came]
    page = Paginator(attended, WORKSHOPS_A_PAGE).get_page(page_number)
    rounds = course.rounds.filter(session__workshop__in=[meeting.workshop for meeting in page])
    in_order = rounds.select_related("session").order_by("session", "number")
    played = _played(member, list(in_order), parts)
    answered = _answered(member, list(page))
    return {
        "total": total,
        "attendance": [(meeting, meeting.workshop.pk in came) for meeting in held],
        "attended": attended,
        "sky": [(label, [each for each in all_ if each[1].rounds]) for label, all_ in sky],
        "unmet": [chip for _, all_ in sky for chip, counts in all_ if not counts.rounds],
        "chart": chart_section(member, {pk: part.seat_id for pk, part in parts.items()}, private),
        "page": page,
        "diary": [(m, played[m.workshop.pk], answered[m.workshop.pk]) for m in page],
    }


def _answered(member: Member, meetings: list[Meeting]) -> dict[int, list[DiaryAnswer]]:
    """Give the member's answers to exercises, by workshop."""
    themes = {meeting.workshop.pk: meeting.theme for meeting in meetings}
    theirs = Answer.objects.filter(person__member=member, exercise__step__workshop__in=themes)
    rules, answered = rules_of(member.group), defaultdict(list)
    for exercise in held_exercises(Exercise.objects.filter(pk__in=theirs.values("exercise"))):
        step, own = (
            exercise.step,
            [each for each in exercise.answers if each.member_id == member.pk],
        )
        card = next((card for card in exercise.cards if card.number == own[0].card), None)
        answered[step.workshop_id].append(
            DiaryAnswer(
                title_of_step(step, themes[step.workshop_id]),
                shown_clue(exercise.round, rules) if exercise.round else None,
                card and AtlasCard(0, card.name, card.picture),
                card is not None and card.narrators,
                [each.text for each in own if each.text],
            )
        )
    return answered


def _played(
    member: Member, rounds: list[Round], parts: dict[int, Participation]
) -> dict[int | None, list[DiaryEntry]]:
    """Give the member's rounds by workshop."""
    cards, words = defaultdict(list), defaultdict(list)
    played: dict[int | None, list[DiaryEntry]] = defaultdict(list)
    laid = LaidCard.objects.filter(round__in=rounds, card__isnull=False).order_by("place")
    columns = ("round", "seat", "card", "card__name", "card__picture")
    for pk, seat, card, name, picture in laid.values_list(*columns):
        cards[pk, seat].append(AtlasCard(card, name, picture))
    lines = Line.objects.filter(round__in=rounds, person__member=member)
    for pk, text in lines.values_list("round", "text"):
        words[pk].append(text)
    for round_ in rounds:
        if part := parts.get(round_.pk):
            clue = shown_clue(round_, Rules(**round_.session.rules))
            own = cards[round_.pk, part.seat_id]
            played[round_.session.workshop_id].append(DiaryEntry(part, clue, own, words[round_.pk]))
    return played
