"""Who has sat with whom at a teacher's tables."""

from collections import defaultdict

from django.db.models.functions import Coalesce

from workshop.core.names import likeness
from workshop.core.roll import group_named
from workshop.groups.state import last_game_of
from workshop.models import Person, Session
from workshop.models.courses import Group

MEETINGS = 12  # that are remembered


def earlier_tables(owner_id: int, group_name: str) -> list[list[set[str]]]:
    """List the tables of a group's latest classes, oldest first, by the likeness of each name.

    With no group's name, they are those of the teacher's classes that were in none.
    """
    group = group_named(owner_id, group_name) if group_name else None
    halls = Session.objects.filter(owner=owner_id, is_hall=True, workshop__group=group)
    latest = list(halls.order_by("-created_at").values_list("pk", flat=True)[:MEETINGS])
    people = Person.objects.filter(seat__session__hall__in=latest)
    meetings: dict[int, dict[int, set[str]]] = {pk: defaultdict(set) for pk in reversed(latest)}
    for hall, table, name in people.values_list(
        "seat__session__hall", "seat__session", Coalesce("member__name", "name")
    ):
        meetings[hall][table].add(likeness(name))
    return [list(tables.values()) for tables in meetings.values()]


def last_table_count(group: Group) -> int | None:
    """Give the number of tables in the group's last game, if it had several."""
    last = last_game_of(group)
    return Session.objects.filter(hall=last.hall_id).count() if last and last.hall_id else None
