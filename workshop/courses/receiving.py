"""Importing a group's file or a plan's, by adding it to what the teacher has."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import IO

from django.contrib.auth.models import User
from django.db import DataError
from django.utils import timezone
from django.utils.translation import gettext as _

from games.refusal import Refusal
from workshop import limits
from workshop.backups import damage
from workshop.backups.copying import RowCopier
from workshop.backups.members import keys_of, lend_keys
from workshop.backups.reading import DAMAGED, NEWER, Backup, checked
from workshop.backups.returning import GroupCopier, GroupNews
from workshop.backups.scratch import SCRATCH, scratch_as_default_database
from workshop.backups.twins import TwinSearch
from workshop.core.misplaced import ZipKind
from workshop.core.names import free_name, likeness
from workshop.core.roll import group_named
from workshop.core.write_lock import teachers_turn
from workshop.courses.actions.forgetting import forget_in_a_file
from workshop.courses.actions.groups import create_group
from workshop.courses.actions.plans import next_day
from workshop.courses.checking import check_course
from workshop.groups.state import sessions_of
from workshop.models.courses import Group, Member, Workshop


@dataclass
class Arrived:
    row: Group | Workshop
    summary: str
    warnings: list[str] = field(default_factory=list)


def import_group(teacher: User, file: IO[bytes]) -> Arrived:
    with _opened(file, ZipKind.GROUP) as sound:
        theirs = Group.objects.using(SCRATCH).get()
        if ours := _own_copy(teacher, theirs):
            lend_keys(ours, theirs)
        gone = _forgotten_in(ours)
        warnings = _forget_there(theirs, gone)
        search, copier = TwinSearch(teacher), GroupCopier(teacher)
        sound.keep_pictures()
        while True:
            search.read_ours()
            with teachers_turn(teacher.pk):
                if (twins := search.found()) is None:
                    continue
                group = _own_copy(teacher, theirs)
                if _forgotten_in(group) != gone:
                    raise Refusal("Somebody was forgotten meanwhile. Import the file again.")
                group = group or _new_group(teacher, theirs)
                news = copier.copy_into(group, twins)
                break
        warnings += _forgotten_only_there(group, theirs) + _warnings(news)
        warnings.append(damage.not_restored(teacher.pk, sound.lacking))
    return Arrived(group, _summary(group, news), list(filter(None, warnings)))


def import_plan(teacher: User, file: IO[bytes], group_name: str = "") -> Arrived:
    """Add the plan as the group's next workshop, unless one that is still to come has it."""
    with _opened(file, ZipKind.PLAN) as sound:
        theirs = Workshop.objects.using(SCRATCH).get()
        name = group_name or _("Imported plans")
        day = next_day(group) if (group := group_named(teacher.pk, name)) else timezone.localdate()
        fresh = {"created_at": timezone.now(), "day": day, "next_date": None, "prepared": True}
        Workshop.objects.using(SCRATCH).update(**fresh)
        copier, contents = RowCopier(teacher), _contents(theirs)
        sound.keep_pictures()
        with teachers_turn(teacher.pk):
            group = create_group(teacher, name)
            for workshop in group.workshops.filter(sessions=None):
                if _contents(workshop) == contents:
                    return Arrived(workshop, _("The group has this plan already."))
            copier.ids[Group][theirs.group_id] = group.pk
            copier.copy({})
            workshop = group.workshops.get(pk=copier.ids[Workshop][theirs.pk])
    summary = _("The plan is now a workshop of “%(name)s”.") % {"name": group.name}
    warning = damage.not_restored(teacher.pk, sound.lacking)
    return Arrived(workshop, summary, [warning] if warning else [])


@contextmanager
def _opened(file: IO[bytes], kind: ZipKind) -> Iterator[Backup]:
    """Open the file as a backup is opened, and refuse it in its own words."""
    try:
        with checked(file, kind) as sound:
            with scratch_as_default_database():
                check_course(kind)
            yield sound
    except (Refusal, DataError) as error:
        code = error.code if isinstance(error, Refusal) else DAMAGED
        if code == NEWER:
            raise Refusal("This file is from a newer version. Update astrodixit.") from error
        if code == DAMAGED:
            raise Refusal("This file is damaged. Export or copy it again.") from error
        raise


def _contents(workshop: Workshop) -> list[object]:
    clues = workshop.clues.values_list("clue_text", "question", "comment")
    steps = workshop.steps.values_list("key", "minutes", "heading", "text", "comment")
    notes = (workshop.introduction, workshop.closing_note, workshop.assignment)
    return [workshop.title, workshop.theme, workshop.rules, notes, list(clues), list(steps)]


def _own_copy(teacher: User, theirs: Group) -> Group | None:
    """Find the group by what it shares with theirs. A name alone may be another class's."""
    with scratch_as_default_database():
        signs, names = _signs_of(theirs), _names_in(theirs)
    own = Group.objects.filter(owner=teacher).order_by("pk")
    shared = {group: len(signs & _signs_of(group)) for group in own}
    if any(shared.values()):
        return max(shared, key=shared.__getitem__)
    if namesake := group_named(teacher.pk, theirs.name):
        here = _names_in(namesake)
        return namesake if 2 * len(here & names) >= len(here) else None
    return None


def _signs_of(group: Group) -> set[object]:
    return {
        *(key for member in group.members.all() for key in keys_of(member)),
        *group.workshops.values_list("created_at"),
        *sessions_of(group).values_list("created_at", "title"),
    }


def _names_in(group: Group) -> set[str]:
    return {likeness(member.name) for member in group.members.filter(forgotten=False)}


def _new_group(teacher: User, theirs: Group) -> Group:
    taken = Group.objects.filter(owner=teacher).values_list("name", flat=True)
    group = Group.objects.using(SCRATCH).get()
    group.pk, group.owner_id = None, teacher.pk
    group.name = free_name(theirs.name, taken, limits.GROUP)
    group.save(using="default")
    return group


def _forgotten_in(group: Group | None) -> dict[str, str]:
    """Give the stand-ins' names, by each of their keys."""
    members = group.members.filter(forgotten=True) if group else ()
    return {key: member.name for member in members for key in keys_of(member)}


def _forget_there(theirs: Group, gone: dict[str, str]) -> list[str]:
    """Forget in the file's rows whoever was forgotten here, before any of those is copied."""
    stand_ins = []
    with scratch_as_default_database():
        for member in Member.objects.filter(group=theirs.pk, forgotten=False):
            if keys := keys_of(member) & gone.keys():
                stand_ins.append(gone[min(keys)])
                forget_in_a_file(member, stand_ins[-1])
    text = _("The file named people whom you have forgotten. They came in as: %(names)s.")
    return [_naming(text, stand_ins)]


def _forgotten_only_there(group: Group, theirs: Group) -> list[str]:
    gone = _forgotten_in(theirs).keys()
    named = [each.name for each in group.members.filter(forgotten=False) if keys_of(each) & gone]
    text = _("These people were forgotten on the other computer, but not here: %(names)s.")
    return [_naming(text, named)]


def _warnings(news: GroupNews) -> list[str]:
    played_on = _("These sessions went on there, and are now up to date here: %(names)s.")
    disputed = _(
        "These sessions differ on the two computers, and yours are kept: %(names)s. "
        "To have the other version too, ask for its zip."
    )
    deleted = _("These sessions were deleted here, so they are left out: %(names)s.")
    return [
        _naming(played_on, news.played_on),
        _naming(disputed, news.disputed),
        _naming(deleted, news.deleted),
    ]


def _naming(text: str, names: list[str]) -> str:
    return text % {"names": ", ".join(names)} if names else ""


def _summary(group: Group, news: GroupNews) -> str:
    if not news.changes:
        return _("“%(name)s” is here, and the file has nothing more for it.") % {"name": group.name}
    return _(
        "“%(name)s” is imported. New workshops: %(workshops)s, sessions: %(sessions)s, "
        "people: %(people)s."
    ) % {"name": group.name, **vars(news)}
