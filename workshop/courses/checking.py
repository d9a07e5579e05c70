"""Checking the rows of a group's file or a plan's, which no form has seen."""

from typing import Any

from games.astrology.clue import Clue
from games.astrology.vocabulary import ARCHETYPES, TERMS
from games.dixit.teams import SOLO_HAND
from games.refusal import Refusal
from workshop.backups import tables
from workshop.backups.copying import IN_THE_RECORD, NOT_CARRIED
from workshop.backups.reading import DAMAGE, damaged
from workshop.charts.ephemeris import HOUSE_SYSTEMS, NODES
from workshop.core.misplaced import ZipKind
from workshop.dixit.record.model import DixitRules
from workshop.models import Session
from workshop.models.courses import Group, Member, PlannedClue, Workshop
from workshop.models.steps import PlanStep


def check_course(kind: ZipKind) -> None:
    """Refuse what would break a page later. Sessions are checked by their records."""
    try:
        _check_columns()
        for clue in PlannedClue.objects.filter(clue__isnull=False):
            Clue.from_data(clue.clue)
        for workshop in Workshop.objects.filter(rules__isnull=False):
            _check_rules(workshop.rules)
        is_sound = _holds_one(kind) and _has_known_terms(Group.objects.get())
    except (Refusal, AttributeError, *DAMAGE) as error:
        raise damaged() from error
    if not is_sound:
        raise damaged()


def _check_rules(rules: Any) -> None:
    # A plan may leave the size of a hand until it is known who has come.
    DixitRules.model_validate(rules | {"hand_size": rules.get("hand_size") or SOLO_HAND})


def _check_columns() -> None:
    for table in tables.parents_first():
        if table.__name__ not in IN_THE_RECORD | NOT_CARRIED:
            for field in table._meta.fields:
                if not (field.is_relation or field.primary_key):
                    for value in table._base_manager.values_list(field.name, flat=True):
                        if value not in field.empty_values:
                            field.clean(value, None)


def _holds_one(kind: ZipKind) -> bool:
    if Group.objects.count() != 1 or Session.objects.filter(workshop=None).exists():
        return False
    if kind is ZipKind.GROUP:
        return not Group.objects.filter(name="").exists()
    return Workshop.objects.count() == 1 and not (
        Member.objects.exists() or Session.objects.exists()
    )


def _has_known_terms(group: Group) -> bool:
    themes = {
        *Workshop.objects.values_list("theme", flat=True),
        *PlanStep.objects.values_list("term", flat=True),
    }
    is_cast = group.houses in HOUSE_SYSTEMS and group.node in NODES
    return is_cast and themes <= {"", *ARCHETYPES} and set(group.known or ()) <= set(TERMS)
