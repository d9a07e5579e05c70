"""Looking up a group's sessions and workshops, and what the next takes from the last."""

from datetime import date

from django.contrib.auth.models import User
from django.db.models import Count, QuerySet
from django.utils.timezone import localdate

from games.dixit.rules import GAME, Rules
from games.dixit.teams import form_teams, usual_team_size
from workshop.astrology.clues import name_of
from workshop.core.alphabet import alphabetical
from workshop.models import Seat, Session
from workshop.models.courses import Group, Workshop


def sessions_of(group: Group) -> QuerySet[Session]:
    return Session.objects.filter(workshop__group=group)


def group_names(owner: User) -> list[str]:
    names = Group.objects.filter(owner=owner).values_list("name", flat=True)
    return sorted(names, key=alphabetical)


def upcoming_workshop(owner: User) -> Workshop | None:
    """Find the soonest workshop that the teacher has prepared, in any group."""
    waiting = Workshop.objects.filter(group__owner=owner, sessions=None, day__gte=localdate())
    return waiting.select_related("group").first()


def last_game_of(group: Group) -> Session | None:
    """Find the game whose rules and decks the next workshop keeps."""
    return sessions_of(group).filter(game=GAME).order_by("created_at", "pk").last()


def last_team_size(group: Group) -> int | None:
    """Give the size of the teams in the group's last game, unless its numbers called for them."""
    seats = Seat.objects.filter(session=last_game_of(group)).annotate(n=Count("people"))
    counts = list(seats.values_list("n", flat=True))
    size, people = min((n for n in counts if n > 1), default=None), sum(counts)
    usual = min(map(len, form_teams(range(people), usual_team_size(people))))
    return None if size == usual else size


def rules_of(group: Group) -> Rules:
    return Rules(**last.rules) if (last := last_game_of(group)) else Rules()


def theme_of(workshop: Workshop) -> str:
    session = workshop.first_session
    return (session.rules.get("theme") or "") if session else workshop.theme


def title_of(workshop: Workshop) -> str:
    if session := workshop.first_session:
        return session.title
    return workshop.title or (name_of(workshop.theme) if workshop.theme else workshop.group.name)


def next_date_of(workshop: Workshop) -> date | None:
    """Give the date that the teacher typed, or else that of the group's next workshop."""
    later = Workshop.objects.filter(group=workshop.group_id, day__gt=workshop.day)
    return workshop.next_date or later.values_list("day", flat=True).first()
