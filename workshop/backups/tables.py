"""Which rows a backup holds. A model that is added later is in it without being listed."""

from collections.abc import Iterable
from graphlib import TopologicalSorter
from typing import Any

from django.apps import apps as todays_apps
from django.apps.registry import Apps
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState
from django.db.models import Model, QuerySet

APP = "workshop"
# Sign-ins, and photos under review, whose files are not kept.
LEFT_OUT = {"SignInLink", "Handover", "HandoverRequest", "Device"}

ModelClass = type[Model]
Rows = dict[ModelClass, list[dict[str, Any]]]  # each table's rows, as their columns' values


def tables_in(apps: Apps) -> list[ModelClass]:
    models = apps.get_app_config(APP).get_models(include_auto_created=True)
    return [model for model in models if model.__name__ not in LEFT_OUT]


def parents_first() -> list[ModelClass]:
    ours = tables_in(todays_apps)
    parents = {
        table: [f.related_model for f in relations_of(table) if f.related_model is not table]
        for table in ours
    }
    return list(TopologicalSorter(parents).static_order())


def relations_of(table: ModelClass) -> list[Any]:
    return [field for field in table._meta.fields if field.is_relation and field.name != "owner"]


def parent_of(table: ModelClass) -> Any:
    """Give the relation by which a row belongs to another, or None if it is the teacher's own."""
    if has_owner(table):
        return None
    return next(field for field in relations_of(table) if not field.null)


def state_after(migrations: Iterable[str]) -> ProjectState:
    """Return the models as those migrations left them, which may differ from today's code."""
    return MigrationLoader(None).project_state([(APP, name) for name in migrations])


def known_migrations() -> set[str]:
    return {name for app, name in MigrationLoader(None).disk_migrations if app == APP}


def columns_of(table: ModelClass) -> list[str]:
    """List a table's columns but the owner, since whoever restores a backup owns its rows."""
    return [field.attname for field in table._meta.fields if field.name != "owner"]


def has_owner(table: ModelClass) -> bool:
    return any(field.name == "owner" for field in table._meta.fields)


def owned_by(teacher_id: int, table: ModelClass) -> QuerySet[Any]:
    way, owned = _way_to_owned(table)
    rows = table._base_manager.filter(**{f"{way}owner": teacher_id}).order_by("pk")
    # A backup made before an upgrade may be of tables that know no practice yet.
    if "practice" not in columns_of(table._meta.apps.get_model(APP, "Session")):
        return rows
    return rows.exclude(**{f"{way}pk__in": _of_a_practice(owned)})


def _of_a_practice(table: ModelClass) -> QuerySet[Any]:
    """Find a practice's rows, which no backup holds. Its deck counts unless a real game uses it."""
    rows = table._base_manager
    if table.__name__ == "Session":
        return rows.filter(practice=True)
    if table.__name__ == "Deck":
        decks = rows.filter(removed=True, sessions__practice=True)
        decks = decks.exclude(sessions__practice=False)
        return decks.exclude(cards__plays__round__session__practice=False)
    return rows.none()


def _way_to_owned(table: Any) -> tuple[str, ModelClass]:
    """Return the lookup prefix that leads to a table with an owner, and that table."""
    if (parent := parent_of(table)) is None:
        return "", table
    way, owned = _way_to_owned(parent.related_model)
    return f"{parent.name}__{way}", owned
