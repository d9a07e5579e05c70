"""Starting a workshop's game from the roll call, and rehearsing its plan."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from games.dixit.rules import GAME
from games.dixit.teams import form_teams, usual_team_size
from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.enrolling import clear_rehearsal, join_workshop
from workshop.core.actions.seating import NewSeat
from workshop.core.actions.sessions import store_at_all_tables
from workshop.core.roll import Roll
from workshop.core.write_lock import teachers_turn
from workshop.courses.actions.groups import names_on
from workshop.courses.game_plan import GamePlan, game_plan_of
from workshop.courses.pairing import Teams, new_teams
from workshop.dixit.actions.setup import set_up
from workshop.dixit.actions.tables import set_up_class
from workshop.groups.course import Course
from workshop.groups.state import last_game_of, title_of
from workshop.models import Person, Session
from workshop.models.courses import Group, Member, Workshop

CHANCE = Random()
KEPT = ("night_sky", "timer_seconds")

Seating = Sequence[Sequence[str]]  # the names in each team


def start(
    workshop: Workshop,
    came: Collection[Member],
    guests: str = "",
    team_size: int | None = None,
    teams: Seating = (),
    tables: Sequence[list[NewSeat]] = (),
) -> Session:
    """Start the game that the plan describes, perhaps at tables. A second tap finds the same."""
    with teachers_turn(workshop.group.owner_id):
        workshop.refresh_from_db()
        if workshop.first_session:
            return workshop.first_session
        group = workshop.group
        teams = seating(group, came, guests, team_size, teams)
        for guest in _present(group, came, guests):
            if guest.pk is None:
                Roll(group.pk).admit(guest)
        session = _set_up(workshop, game_plan_of(workshop), teams, tables)
        Workshop.objects.filter(pk=workshop.pk).update(day=localdate())
        join_workshop(session, workshop)
        return session


def rehearse(workshop: Workshop) -> Session:
    """Run the plan from its start with four made-up people, in place of any earlier rehearsal."""
    with teachers_turn(workshop.group.owner_id):
        workshop.refresh_from_db()
        if workshop.first_session:
            raise Refusal("The workshop has begun, so it cannot be rehearsed.")
        clear_rehearsal(workshop)
        plan = game_plan_of(workshop)
        # Made-up people have no phones to be dealt to.
        plan = plan._replace(rules=replace(plan.rules, dealt=False))
        session = _set_up(workshop, plan, [[_("Ben")], [_("Alex")], [_("Clara")], [_("Finn")]])
        Session.objects.filter(pk=session.pk).update(sample=True, rehearses=workshop)
        session.refresh_from_db()
        return session


def _set_up(
    workshop: Workshop, plan: GamePlan, teams: Seating, tables: Sequence[list[NewSeat]] = ()
) -> Session:
    last, seats = last_game_of(workshop.group), [NewSeat(list(team)) for team in teams]
    open_new = partial(set_up_class, tables=tables) if tables else partial(set_up, seats=seats)
    seats = max(tables, key=_head_count, default=seats)  # each table has its own cards
    session = open_new(
        workshop.group.owner,
        title=title_of(workshop),
        language=plan.language,
        rules=plan.rules_for(_head_count(seats), len(seats)),
        decks=plan.decks,
    )
    kept = {name: getattr(last, name) for name in KEPT} if last else {}
    store_at_all_tables(session, plays_the_plan=plan.plays_the_plan, **kept)
    session.refresh_from_db()
    return session


def _head_count(seats: list[NewSeat]) -> int:
    return sum(len(seat.people) for seat in seats)


def seating(
    group: Group,
    came: Collection[Member],
    guests: str = "",
    team_size: int | None = None,
    teams: Seating = (),
) -> Seating:
    """Form the teams, storing nothing. Those that the teacher has seen stay, if they still fit."""
    present = _present(group, came, guests)
    if len(present) > limits.PEOPLE:
        raise Refusal("A session has room for %(most)s people at most.", most=limits.PEOPLE)
    names = {member.pk or -number: member.name for number, member in enumerate(present, 1)}
    size = team_size or usual_team_size(len(names))
    same_people = sorted(name for team in teams for name in team) == sorted(names.values())
    if same_people and list(map(len, teams)) == list(map(len, form_teams(present, size))):
        return teams
    formed = new_teams(names, size, Course(group).narrations, _earlier_teams(group), CHANCE)
    return [[names[pk] for pk in team] for team in formed]


def _present(group: Group, came: Collection[Member], typed: str) -> list[Member]:
    """List who came, with new guests unsaved. A guest with a member's name is refused."""
    present = list(group.members.filter(pk__in=[each.pk for each in came], forgotten=False))
    roll = Roll(group.pk)
    for name in names_on(typed):
        known = roll.find(name)
        if known is None or known.forgotten:
            present.append(Member(name=name, guest=True, listed=True))
        elif known.guest and known not in present:
            present.append(known)
        else:
            raise Refusal(
                "The group knows “%(name)s” as %(member)s, on the list. Tick them there, "
                "or add an initial if the guest is somebody else.",
                name=name,
                member=known.name,
            )
    return present


def _earlier_teams(group: Group) -> list[Teams]:
    people = Person.objects.filter(member__group=group, seat__session__game=GAME)
    rows = people.order_by("seat__session__created_at", "pk").values_list(
        "seat__session__workshop", "seat", "member"
    )
    workshops: dict[int, dict[int, set[int]]] = defaultdict(lambda: defaultdict(set))
    for workshop, seat, member in rows:
        workshops[workshop][seat].add(member)
    return [list(teams.values()) for teams in workshops.values()]
