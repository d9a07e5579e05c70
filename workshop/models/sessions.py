import secrets

from django.conf import settings
from django.db import models
from django.utils import timezone

from workshop import limits
from workshop.models.decks import Deck

# No vowels, so no words; and nothing that is misread from the back of a room.
CODE_LETTERS = "BCDFGHJKMNPRSTWXZ2345679"
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Session(models.Model):
    """A session is one game at one table, or the hall of a class that plays at several.

    A hall has the class's code, board and console, and no seats of its own.
    """

    class Door(models.TextChoices):
        OPEN = "open"  # a phone may add a name
        LISTED = "listed"  # a phone may take a name that is on the list
        CLOSED = "closed"

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    game = models.CharField(max_length=20)
    title = models.CharField(max_length=limits.TITLE)
    workshop = models.ForeignKey(
        "Workshop", models.SET_NULL, null=True, blank=True, related_name="sessions"
    )
    # A rehearsal follows a workshop's plan, but is a `sample`, and so counts for nothing.
    rehearses = models.ForeignKey(
        "Workshop", models.CASCADE, null=True, blank=True, related_name="rehearsals"
    )
    is_hall = models.BooleanField(default=False)
    hall = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="tables")
    table_number = models.PositiveSmallIntegerField(null=True, blank=True)  # in its hall
    scorer = models.CharField(max_length=64, blank=True)  # the phone that keeps a table's score
    scorer_until = models.DateTimeField(null=True, blank=True)
    plays_the_plan = models.BooleanField(default=False)  # lasts until the planned clues are given
    language = models.CharField(max_length=8)
    rules = models.JSONField(default=dict)
    decks = models.ManyToManyField(Deck, related_name="sessions", blank=True)
    door = models.CharField(max_length=8, choices=Door, default=Door.LISTED)
    ended = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)
    practice = models.BooleanField(default=False)  # "Try it alone": in no list, atlas or backup
    sample = models.BooleanField(default=False)  # a made-up game: in no group or atlas
    sample_group = models.CharField(max_length=limits.GROUP, blank=True)  # only for its record
    set_up_key = models.CharField(max_length=100, blank=True)  # see core/actions/starting.py

    showing = models.JSONField(default=dict, blank=True)  # see core/showing.py
    night_sky = models.BooleanField(default=False)
    timer_seconds = models.PositiveSmallIntegerField(default=0)
    timer_started_at = models.DateTimeField(default=timezone.now)

    revision = models.PositiveBigIntegerField(default=0)  # counts changes, for the live pages
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.title

    @property
    def plan_id(self) -> int | None:
        """The id of the workshop whose plan the session follows."""
        return self.workshop_id or self.rehearses_id

    @property
    def its_tables(self) -> list["Session"]:
        """A hall's tables in order, read afresh. Any other session has none."""
        return list(self.tables.order_by("table_number")) if self.is_hall else []

    @property
    def group_name(self) -> str:
        return self.workshop.group.name if self.workshop else self.sample_group


class Seat(models.Model):
    """A seat is whatever has a pawn on the track: one player, or one team."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=limits.NAME)
    position = models.PositiveSmallIntegerField()
    pawn = models.PositiveSmallIntegerField()
    team = models.BooleanField(default=False)

    class Meta:
        ordering = ["position", "id"]
        constraints = [models.UniqueConstraint(fields=["session", "name"], name="one_seat_a_name")]

    def __str__(self) -> str:
        return self.name


class Person(models.Model):
    """A person has a phone, a hand and turns to narrate. One who plays alone has a seat too."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="people")
    # Who they are in the session's group. None outside a group, and for the computer.
    member = models.ForeignKey(
        "Member", models.SET_NULL, null=True, blank=True, related_name="people"
    )
    name = models.CharField(max_length=limits.NAME)
    position = models.PositiveSmallIntegerField(default=0)
    phone = models.CharField(max_length=64, blank=True)  # the hash of its cookie
    wanted_by = models.CharField(max_length=64, blank=True)  # a phone that waits to be let in
    away = models.BooleanField(default=False)  # sits out, or has left
    removed = models.BooleanField(default=False)  # has left for good, and is kept for the history
    computer = models.BooleanField(default=False)

    class Meta:
        ordering = ["position", "id"]

    def __str__(self) -> str:
        return self.name
