"""The day itself: starting a workshop's game, and giving its planned clues."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from random import Random

from django.utils.timezone import localdate
from django.utils.translation import get_language, get_supported_language_variant

from games.astrology.clue import Clue
from games.dixit.rules import GAME, Rules
from games.dixit.teams import MOST_WITHOUT_TEAMS, SOLO_HAND, TEAM_HAND
from games.refusal import Refusal
from workshop import limits
from workshop.astrology.clues import words_of
from workshop.core.actions.seating import NewSeat
from workshop.courses.actions.filing import changing_groups, file_sessions
from workshop.courses.actions.groups import add_members
from workshop.courses.pairing import Teams, new_teams
from workshop.courses.state import Course, last_game_of, title_of
from workshop.dixit.actions import phones, rounds
from workshop.dixit.actions.rounds import ClueData
from workshop.dixit.actions.setup import set_up
from workshop.models import Session
from workshop.models.courses import Attendance, Group, Member, PlannedClue, Workshop

CHANCE = Random()
KEPT = ("night_sky", "timer_seconds")


def start(
    workshop: Workshop, came: Collection[Member], guests: str = "", team_size: int | None = None
) -> Session:
    """With the rules and decks of the group's last game. A second tap finds the first's game."""
    group = workshop.group
    with changing_groups(group.owner_id):
        workshop.refresh_from_db()
        if workshop.session:
            return workshop.session
        names = {each.pk: each.name for each in [*came, *add_members(group, guests, guests=True)]}
        if len(names) > limits.PEOPLE:
            raise Refusal("A session has room for %(most)s people at most.", most=limits.PEOPLE)
        size = team_size or (2 if len(names) > MOST_WITHOUT_TEAMS else 1)
        teams = new_teams(names, size, Course(group).narrations, _earlier_teams(group), CHANCE)
        last = last_game_of(group)
        rules = _rules_after(last, in_teams=len(teams) < len(names))
        session = set_up(
            group.owner,
            title=title_of(workshop),
            group=group.name,
            language=last.language if last else get_supported_language_variant(get_language()),
            rules=replace(rules, theme=workshop.theme or None),
            seats=[NewSeat([names[pk] for pk in team]) for team in teams],
            decks=last.decks.filter(removed=False) if last else (),
        )
        if last:
            Session.objects.filter(pk=session.pk).update(**{n: getattr(last, n) for n in KEPT})
        Workshop.objects.filter(pk=workshop.pk).update(session=session, day=localdate())
        file_sessions(group.owner_id)
        return session


def _rules_after(last: Session | None, in_teams: bool) -> Rules:
    """The size of a hand goes with playing in teams or alone."""
    rules = Rules(**last.rules) if last else Rules()
    if last and last.seats.filter(team=True).exists() == in_teams:
        return rules
    return replace(rules, hand_size=TEAM_HAND if in_teams else SOLO_HAND, one_hand_a_team=False)


def _earlier_teams(group: Group) -> list[Teams]:
    links = Attendance.objects.filter(member__group=group, person__seat__session__game=GAME)
    rows = links.order_by("person__seat__session__created_at", "pk").values_list(
        "person__seat__session", "person__seat", "member"
    )
    workshops: dict[int, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    for session, seat, member in rows:
        workshops[session][seat].add(member)
    return [list(teams.values()) for teams in workshops.values()]


def give_planned(session: Session, number: int, clue_id: int) -> None:
    rounds.give_clue(session, number, *_planned(session, clue_id))


def take_offered(session: Session, phone: str, number: int, clue_id: int) -> None:
    phones.give_clue(session, phone, number, *_planned(session, clue_id))


def _planned(session: Session, clue_id: int) -> tuple[str, ClueData]:
    planned = PlannedClue.objects.filter(workshop__session=session, pk=clue_id).first()
    if planned is None:
        raise Refusal("That clue is no longer in the plan.")
    if not planned.clue:
        return planned.clue_text, None
    return words_of(Clue.from_data(planned.clue), Rules(**session.rules)), planned.clue
