"""A teacher's sessions, searched and cut into pages."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from django.contrib.auth.models import User
from django.core.paginator import Page, Paginator
from django.db.models import Q
from django.db.models.functions import Coalesce

from games.astrology.lexicon import fold
from workshop.models import Person, Seat, Session

A_PAGE = 25
LISTED_UNDER = Coalesce("seat__session__hall", "seat__session")  # a class is listed once


class SessionList(NamedTuple):
    page: Page[int]
    rows: list[tuple[Session, list[str]]]  # each with its people's names
    # How many match the search:
    current: int
    archived: int


def session_list(owner: User, search: str, archived: bool, page_number: str) -> SessionList:
    """List a page of the teacher's sessions that match the search, the newest first."""
    sessions = Session.objects.filter(owner=owner, practice=False, rehearses=None, hall=None)
    sessions = sessions.order_by("-created_at", "-pk")
    listed = list(sessions.values_list("pk", "archived"))
    if search.strip():
        found = _matching(owner, search)
        listed = [row for row in listed if row[0] in found]
    ids = [pk for pk, is_archived in listed if is_archived == archived]
    page = Paginator(ids, A_PAGE).get_page(page_number)

    names = defaultdict(list)
    on_the_page = Session.objects.filter(Q(pk__in=page.object_list) | Q(hall__in=page.object_list))
    people = Person.objects.filter(seat__session__in=on_the_page)
    people = people.order_by("seat__session", "seat__position", "position", "pk")
    for pk, name in people.values_list(LISTED_UNDER, "name"):
        names[pk].append(name)
    shown = sessions.filter(pk__in=page.object_list).select_related("workshop__group")
    rows = [(session, names[session.pk]) for session in shown]
    put_away = sum(is_archived for _, is_archived in listed)
    return SessionList(page, rows, current=len(listed) - put_away, archived=put_away)


def _matching(owner: User, search: str) -> set[int]:
    """Find the sessions that hold every word. SQL won't do: SQLite folds neither “Ż” nor “ł”."""
    folded = cache(fold)  # the same people come again and again
    texts: dict[int, list[str]] = defaultdict(list)
    for rows in (
        Session.objects.filter(owner=owner).values_list("pk", "title", "sample_group", "code"),
        Session.objects.filter(workshop__group__owner=owner).values_list(
            "pk", "workshop__group__name"
        ),
        Seat.objects.filter(session__owner=owner, team=True).values_list("session", "name"),
        Person.objects.filter(seat__session__owner=owner).values_list(LISTED_UNDER, "name"),
    ):
        for pk, *fields in rows.order_by():
            texts[pk] += map(folded, fields)
    words = {fold(word) for word in search.split()}
    joined = {pk: "\n".join(fields) for pk, fields in texts.items()}
    return {pk for pk, text in joined.items() if all(word in text for word in words)}
