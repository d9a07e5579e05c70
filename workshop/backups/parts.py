"""Which rows a group's file or a plan's holds. A model that is added later travels unlisted."""

from collections.abc import Mapping
from typing import Any

from django.db.models import SET_NULL, QuerySet

from workshop.backups import tables
from workshop.backups.copying import AFRESH, UNDO
from workshop.backups.tables import ModelClass, Rows
from workshop.models import Card, DealerMove, Deck, Session
from workshop.models.courses import Group, Member, Workshop
from workshop.models.sessions import new_code
from workshop.models.steps import Exercise, PlanStep


def rows_of_group(group: Group) -> Rows:
    held = Workshop.objects.filter(group=group, sessions__isnull=False)
    roots = {
        Group: Group.objects.filter(pk=group.pk),
        Session: Session.objects.filter(workshop__group=group),
        Exercise: Exercise.objects.filter(step__workshop__in=held),  # and not a rehearsal's
    }
    return _rows_under(roots)


def rows_of_plan(workshop: Workshop) -> Rows:
    nobody: dict[Any, Any] = {table: table.objects.none() for table in (Member, Session, Exercise)}
    rows = _rows_under({Workshop: Workshop.objects.filter(pk=workshop.pk), **nobody})
    for row in rows[Group]:
        row |= {"name": "", "known": None}
    if session := workshop.first_session:
        rows[Workshop][0] |= {"title": session.title, "theme": session.rules.get("theme") or ""}
    return rows


def _rows_under(roots: Mapping[Any, QuerySet[Any]]) -> Rows:
    """Read these rows, all that belong to them, and the decks and cards that they refer to."""
    chosen = dict(roots)
    for table in tables.parents_first():
        parent = tables.parent_of(table)
        if table not in chosen and parent and parent.related_model in chosen:
            within = {f"{parent.name}__in": chosen[parent.related_model].values("pk")}
            chosen[table] = table._base_manager.filter(**within)
    rows: Rows = {table: [] for table in tables.parents_first()}
    for table, found in chosen.items():
        if table.__name__ not in UNDO:
            rows[table] = _read(table, found)
    _drop_loose_ends(rows, within=set(chosen))

    whole = _referred_to(Deck, rows)
    dealt = {card for move in rows[DealerMove] for card in move["cards"]}
    for table in reversed(rows):
        if table not in chosen:
            found = table._base_manager.filter(pk__in=_referred_to(table, rows))
            if table is Card:
                found |= Card.objects.filter(pk__in=dealt) | Card.objects.filter(deck__in=whole)
            rows[table] = _read(table, found)
    for deck in rows[Deck]:
        if deck["id"] not in whole:  # it holds only the cards that were used, so is in no library
            deck |= {"removed": True, "starter": False}
    _put_aside(rows)
    return rows


def _read(table: ModelClass, found: QuerySet[Any]) -> list[dict[str, Any]]:
    return list(found.order_by("pk").values(*tables.columns_of(table)))


def _referred_to(target: ModelClass, rows: Rows) -> set[int]:
    fields = [f for table in rows for f in tables.relations_of(table) if f.related_model is target]
    return {row[field.attname] for field in fields for row in rows[field.model]} - {None}


def _drop_loose_ends(rows: Rows, within: set[Any]) -> None:
    """Treat a row that stays behind, such as another group's round, as one that was deleted."""
    for table in rows:
        for field in tables.relations_of(table):
            if field.related_model in within:
                there = {None, *(row["id"] for row in rows[field.related_model])}
                if field.remote_field.on_delete is not SET_NULL:
                    rows[table] = [row for row in rows[table] if row[field.attname] in there]
                for row in rows[table]:
                    if row[field.attname] not in there:
                        row[field.attname] = None


def _put_aside(rows: Rows) -> None:
    """Take out what would open a board or a seat here, and how far a rehearsal has got."""
    held = {session["workshop_id"] for session in rows[Session]}
    for step in rows[PlanStep]:
        if step["workshop_id"] not in held:
            step |= {"page": None, "begun_at": None}
    for table in rows:
        afresh = AFRESH.get(table, {})
        for field in table._meta.fields:
            if field.name in afresh or field.default is new_code:
                for row in rows[table]:
                    row[field.attname] = field.get_default()
