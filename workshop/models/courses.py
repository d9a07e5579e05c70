"""A group that meets again and again: its people, its workshops and their plans."""

import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from workshop import limits
from workshop.models.decks import Deck
from workshop.models.sessions import Session


class Group(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=limits.GROUP)
    known = models.JSONField(null=True, blank=True)  # the terms taught so far; none for all
    # How its charts are cast: see charts/ephemeris.py.
    houses = models.CharField(max_length=20, default="placidus")
    node = models.CharField(max_length=20, default="true")

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["owner", "name"], name="one_group_a_name")]

    def __str__(self) -> str:
        return self.name


class TravelMark(models.Model):
    """A mark is a hash of a row that has been in one of the group's files: see backups/marks.py."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="marks")
    mark = models.CharField(max_length=16)

    def __str__(self) -> str:
        return self.mark


def first_keys() -> list[str]:
    return [secrets.token_hex(8)]


class Member(models.Model):
    """A member is one human being, who is a new `Person` in each session."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="members")
    name = models.CharField(max_length=limits.NAME)
    guest = models.BooleanField(default=False)  # is not expected at each workshop
    forgotten = models.BooleanField(default=False)  # the name is a stand-in
    # The teacher put them on the list. Anyone else is there only for having sat at a table.
    listed = models.BooleanField(default=False)
    # Random, so a file finds them under any name, or under none. A merge keeps both people's.
    keys = models.JSONField(default=first_keys)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["group", "name"], name="one_member_a_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def names(self) -> list[str]:
        """The member's present name, and then the earlier ones."""
        return [self.name, *(earlier.name for earlier in self.earlier_names.all())]


class EarlierName(models.Model):
    """A member is still found by a name that they had before a correction or a merge."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="earlier_names")
    name = models.CharField(max_length=limits.NAME)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["member", "name"], name="one_earlier_name")]

    def __str__(self) -> str:
        return self.name


class Workshop(models.Model):
    """A workshop is one meeting of a group, with its plan and the sessions played at it."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="workshops")
    day = models.DateField()
    title = models.CharField(max_length=limits.TITLE, blank=True)
    theme = models.CharField(max_length=20, blank=True)
    prepared = models.BooleanField(default=False)  # by the teacher, so it outlives its sessions
    created_at = models.DateTimeField(default=timezone.now)

    introduction = models.TextField(blank=True)
    closing_note = models.TextField(blank=True)
    assignment = models.TextField(blank=True)  # the teacher's own homework
    next_date = models.DateField(null=True, blank=True)

    # With no rules, its game takes those of the group's last one, and its decks and language too.
    rules = models.JSONField(null=True, blank=True)
    decks = models.ManyToManyField(Deck, related_name="workshops", blank=True)
    language = models.CharField(max_length=8, blank=True)

    class Meta:
        ordering = ["day", "id"]

    def __str__(self) -> str:
        return self.title

    @property
    def first_session(self) -> Session | None:
        """The workshop's first session, if any, whose title and theme are then the ones shown."""
        return min(self.sessions.all(), key=lambda session: session.pk, default=None)


class PlannedClue(models.Model):
    workshop = models.ForeignKey(Workshop, models.CASCADE, related_name="clues")
    position = models.PositiveSmallIntegerField()
    clue_text = models.CharField(max_length=limits.CLUE)  # as typed
    clue = models.JSONField(null=True, blank=True)  # its structure; none for a free clue
    comment = models.TextField(blank=True)  # for the teacher alone
    question = models.TextField(blank=True)  # for the room

    class Meta:
        ordering = ["position", "id"]
        constraints = [
            models.UniqueConstraint(fields=["workshop", "clue_text"], name="one_clue_a_text")
        ]

    def __str__(self) -> str:
        return self.clue_text
