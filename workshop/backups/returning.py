"""Adding a group's file to a group that may have lived on, here and there, since it was sent."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.contrib.auth.models import User

from workshop.backups import tables
from workshop.backups.copying import IN_THE_RECORD, NOT_CARRIED, RowCopier
from workshop.backups.marks import Marks, is_marked, marks_of, remember, revisable
from workshop.backups.scratch import SCRATCH
from workshop.backups.tables import ModelClass
from workshop.core.actions.enrolling import clear_rehearsal
from workshop.core.changes import announce
from workshop.models import Deck, Person, Round, Session
from workshop.models.courses import Group, Member, TravelMark, Workshop

Values = dict[str, Any]


@dataclass
class GroupNews:
    workshops: int = 0  # new ones, and those that were planned here and held there
    sessions: int = 0
    people: int = 0
    changes: int = 0  # any row that was added or revised
    played_on: list[str] = field(default_factory=list)  # sessions' titles, as are the next two
    disputed: list[str] = field(default_factory=list)  # changed on both computers
    deleted: list[str] = field(default_factory=list)


class GroupCopier(RowCopier):
    """This copier leaves out what was deleted here, and follows what was changed only there."""

    def __init__(self, teacher: User) -> None:
        super().__init__(teacher)
        self.news = GroupNews()
        self._marks = Marks(
            {
                table: list(table._base_manager.using(SCRATCH).order_by("pk").values())
                for table in filter(is_marked, tables.parents_first())
            }
        )
        self._seen_there = set(TravelMark.objects.using(SCRATCH).values_list("mark", flat=True))
        self._seen: set[str] = set()
        self._refused: set[str] = set()  # the marks of values that were changed here too
        self._needed: dict[Any, set[int]] = defaultdict(set)  # by model: the file's ids

    def copy_into(self, group: Group, twins: Mapping[int, int]) -> GroupNews:
        self._seen, people = marks_of(group), set(group.members.values_list("pk", flat=True))
        self._find_needed()
        self._decks.met = {
            pk for pk, mark in self._marks.of_row[Deck].items() if mark in self._seen
        }
        [theirs] = self._marks.rows[Group]
        self.ids[Group][theirs["id"]] = group.pk
        self._revise(group, theirs)
        outdated = self._pair_sessions(group, twins)
        self._pair_workshops(group)
        self.news.sessions = self.copy({}) - len(outdated)
        for pk, old in outdated.items():
            _take_over(old, Session.objects.get(pk=self.ids[Session][pk]))
        new = group.members.exclude(pk__in=people).filter(forgotten=False)
        new.filter(listed=False, people=None).delete()  # they were only in what was deleted
        self.news.people = new.count()
        self.news.changes += self.news.people + self.news.sessions + len(outdated)
        remember(group, set(self._marks) - self._refused)
        return self.news

    def _find_needed(self) -> None:
        """Find the rows that are new, and those without which they could not be stored."""
        for table, rows in reversed(self._marks.rows.items()):
            needed, marks = self._needed[table], self._marks.of_row[table]
            needed |= {pk for pk, mark in marks.items() if mark not in self._seen}
            for relation in tables.relations_of(table):
                parents = {row[relation.attname] for row in rows if row["id"] in needed}
                self._needed[relation.related_model] |= parents

    def _pair_sessions(self, group: Group, twins: Mapping[int, int]) -> dict[int, Session]:
        """Match sessions by when they began, and return ours that were played on there."""
        same, outdated, deleted = dict(twins), {}, set()
        others = Session.objects.filter(owner=self.teacher).exclude(pk__in=twins.values())
        for row in (row for row in self._marks.rows[Session] if row["id"] not in twins):
            begun = others.filter(created_at=row["created_at"], game=row["game"]).order_by("pk")
            begun = begun.exclude(pk__in=same.values())
            ours = begun.filter(title=row["title"]).first()
            if ours := ours or begun.filter(workshop__group=group).first():
                same[row["id"]] = ours.pk
                version = self._marks.of_value(Session, row["id"], "updated_at", row["updated_at"])
                if self._is_newer(ours, row, "updated_at") and _stands_alone(ours):
                    outdated[row["id"]] = ours
                    self.news.played_on.append(ours.title)
                elif version not in self._seen and ours.updated_at != row["updated_at"]:
                    self._refused.add(version)
                    self.news.disputed.append(ours.title)
            elif row["id"] not in self._needed[Session]:
                deleted.add(row["id"])
                self.news.deleted.append(row["title"])
        self._pair(same)
        for pk, old in outdated.items():
            del self.ids[Session][pk]  # so it is added again
            self.new[Session].add(pk)
            Session.objects.filter(pk=old.pk).update(workshop=None)
        self._theirs[Session] = [row for row in self._theirs[Session] if row[0] not in deleted]
        return outdated

    def _pair_workshops(self, group: Group) -> None:
        """Match the rest by when they were prepared. One that was held on both sides is two."""
        own, paired = group.workshops.in_bulk(), self.ids[Workshop]
        for pk in [pk for pk in paired if paired[pk] not in own]:  # it has moved to another group
            del paired[pk]
        arriving = {row[0] for row in self._theirs[Session]} - self.ids[Session].keys()
        held = {row["workshop_id"] for row in self._marks.rows[Session] if row["id"] in arriving}
        self._needed[Workshop] |= held
        for columns in (("created_at", "day"), ("created_at",)):
            for row in (row for row in self._theirs[Workshop] if row["id"] not in paired):
                for ours in own.values():
                    is_same = all(getattr(ours, name) == row[name] for name in columns)
                    if not is_same or ours.pk in paired.values():
                        continue
                    if row["id"] in held:
                        if ours.sessions.exists():
                            continue
                        clear_rehearsal(ours)
                        self.news.workshops += 1
                    paired[row["id"]] = ours.pk
                    break

    def _merge(self, table: ModelClass, backed_up: list[Values]) -> None:
        if table is Workshop:
            self._merge_workshops(backed_up)
        else:
            if table._meta.auto_created:
                self._give_way(table, backed_up)
            super()._merge(table, backed_up)
        if table is not Member:
            self.news.changes += len(self.new[table])

    def _merge_workshops(self, backed_up: list[Values]) -> None:
        for values in backed_up:
            if pk := self.ids[Workshop].get(values["id"]):
                self._revise(Workshop.objects.get(pk=pk), values)
            elif self._is_wanted(Workshop, values) and (row := self._as_ours(Workshop, values)):
                row.save()
                self.ids[Workshop][values["id"]] = row.pk
                self.new[Workshop].add(values["id"])
                self.news.workshops += 1

    def _give_way(self, table: ModelClass, links: list[Values]) -> None:
        """Take a step's cards or a plan's decks whole, if they were chosen anew there."""
        owner = tables.relations_of(table)[0]
        chosen = {link[owner.attname] for link in links if link["id"] in self._needed[table]}
        ours = [self.ids[owner.related_model].get(pk) for pk in chosen]
        table._base_manager.filter(**{f"{owner.name}__in": ours}).delete()
        self._needed[table] |= {link["id"] for link in links if link[owner.attname] in chosen}

    def _is_wanted(self, table: ModelClass, values: Values) -> bool:
        if table not in self._marks.rows or values["id"] in self._needed[table]:
            return True
        parent = tables.parent_of(table)
        return bool(parent and values[parent.attname] in self.new[parent.related_model])

    def _revise(self, ours: Any, theirs: Values) -> None:
        table = type(ours)
        names = revisable(table) if table in self._marks.rows else []
        if newer := {name: theirs[name] for name in names if self._is_newer(ours, theirs, name)}:
            table._base_manager.filter(pk=ours.pk).update(**newer)
            self.news.changes += 1

    def _is_newer(self, ours: Any, theirs: Values, name: str) -> bool:
        """Say whether their value is new here, and replaces a blank or one that they have seen."""
        here, there = getattr(ours, name), theirs[name]
        if not there or there == here:
            return False
        old, new = (self._marks.of_value(type(ours), theirs["id"], name, v) for v in (here, there))
        if new in self._seen:
            return False
        if here and old not in self._seen_there:
            self._refused.add(new)
        return new not in self._refused


def _stands_alone(session: Session) -> bool:
    """Say whether it can be replaced by itself: it is no part of a session, and has no parts."""
    links = (f for f in tables.relations_of(Session) if f.related_model is Session)
    return not any(
        getattr(session, f.attname) or Session.objects.filter(**{f.name: session}) for f in links
    )


def _take_over(old: Session, new: Session) -> None:
    """Put a session in the place of its earlier self, to which answers and warm-ups may refer."""
    parts: list[tuple[Any, str, tuple[str, ...]]] = [
        (Round, "session", ("number",)),
        (Person, "seat__session", ("member", "name")),
    ]
    others = [t for t in tables.parents_first() if t.__name__ not in IN_THE_RECORD | NOT_CARRIED]
    for part, way, columns in parts:
        links = [
            f for table in others for f in tables.relations_of(table) if f.related_model is part
        ]
        for column in columns:
            now = dict(part.objects.filter(**{way: new}).values_list(column, "pk"))
            for key, pk in part.objects.filter(**{way: old}).values_list(column, "pk"):
                for link in links if key and key in now else ():
                    link.model.objects.filter(**{link.name: pk}).update(**{link.name: now[key]})
    old.refresh_from_db()
    Session.objects.filter(pk=old.pk).delete()
    kept = {"code": old.code, "revision": old.revision + 1, "archived": old.archived}
    Session.objects.filter(pk=new.pk).update(**kept)
    announce(old.code)
