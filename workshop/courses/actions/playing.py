"""Starting a workshop's game from the roll call."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from random import Random

from django.utils.timezone import localdate
from django.utils.translation import get_language, get_supported_language_variant

from games.dixit.rules import GAME, Rules
from games.dixit.teams import MOST_WITHOUT_TEAMS, SOLO_HAND, TEAM_HAND
from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.enrolling import join_workshop
from workshop.core.actions.seating import NewSeat
from workshop.core.roll import Roll
from workshop.core.write_lock import teachers_turn
from workshop.courses.actions.groups import names_on
from workshop.courses.pairing import Teams, new_teams
from workshop.dixit.actions.setup import set_up
from workshop.groups.state import Course, last_game_of, title_of
from workshop.models import Person, Session
from workshop.models.courses import Group, Member, Workshop

CHANCE = Random()
KEPT = ("night_sky", "timer_seconds")


def start(
    workshop: Workshop, came: Collection[Member], guests: str = "", team_size: int | None = None
) -> Session:
    """Start a game with the group's last rules and decks. A second tap finds the same game."""
    with teachers_turn(workshop.group.owner_id):
        workshop.refresh_from_db()
        if workshop.first_session:
            return workshop.first_session
        group = workshop.group
        present = list(group.members.filter(pk__in=[each.pk for each in came], forgotten=False))
        names = {each.pk: each.name for each in [*present, *_guests(group, guests, present)]}
        if len(names) > limits.PEOPLE:
            raise Refusal("A session has room for %(most)s people at most.", most=limits.PEOPLE)
        size = team_size or (2 if len(names) > MOST_WITHOUT_TEAMS else 1)
        teams = new_teams(names, size, Course(group).narrations, _earlier_teams(group), CHANCE)
        last = last_game_of(group)
        rules = _rules_after(last, in_teams=len(teams) < len(names))
        session = set_up(
            group.owner,
            title=title_of(workshop),
            language=last.language if last else get_supported_language_variant(get_language()),
            rules=replace(rules, theme=workshop.theme or None),
            seats=[NewSeat([names[pk] for pk in team]) for team in teams],
            decks=last.decks.filter(removed=False) if last else (),
        )
        if last:
            Session.objects.filter(pk=session.pk).update(**{n: getattr(last, n) for n in KEPT})
        Workshop.objects.filter(pk=workshop.pk).update(day=localdate())
        join_workshop(session, workshop)
        return session


def _guests(group: Group, typed: str, present: list[Member]) -> list[Member]:
    """Find or admit the typed guests. A name that is a member's is refused, not guessed at."""
    roll, guests = Roll(group.pk), list[Member]()
    for name in names_on(typed):
        known = roll.find(name)
        if known is None or known.forgotten:
            guests.append(roll.admit(Member(name=name, guest=True, listed=True)))
        elif known.guest and known not in (*present, *guests):
            guests.append(known)
        else:
            raise Refusal(
                "The group knows “%(name)s” as %(member)s, on the list. Tick them there, "
                "or add an initial if the guest is somebody else.",
                name=name,
                member=known.name,
            )
    return guests


def _rules_after(last: Session | None, in_teams: bool) -> Rules:
    """Return the last game's rules, with a hand size that suits playing in teams or alone."""
    rules = Rules(**last.rules) if last else Rules()
    if last and last.seats.filter(team=True).exists() == in_teams:
        return rules
    return replace(rules, hand_size=TEAM_HAND if in_teams else SOLO_HAND, one_hand_a_team=False)


def _earlier_teams(group: Group) -> list[Teams]:
    people = Person.objects.filter(member__group=group, seat__session__game=GAME)
    rows = people.order_by("seat__session__created_at", "pk").values_list(
        "seat__session__workshop", "seat", "member"
    )
    workshops: dict[int, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    for workshop, seat, member in rows:
        workshops[workshop][seat].add(member)
    return [list(teams.values()) for teams in workshops.values()]
