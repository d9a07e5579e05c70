from collections.abc import Iterable

from django.conf import settings
from django.db import models
from django.utils import timezone

from workshop import limits


class Deck(models.Model):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=limits.TITLE)
    starter = models.BooleanField(default=False)  # it came with the app
    removed = models.BooleanField(default=False)  # kept, since past rounds may show its cards
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["name", "id"]
        constraints = [
            models.UniqueConstraint(
                fields=["owner"], condition=models.Q(starter=True), name="one_starter_deck"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        """Names this deck outside the database. A restore may give its id alone to another."""
        return f"{self.pk}-{self.created_at.timestamp():.6f}"

    @property
    def row(self) -> models.QuerySet["Deck"]:
        """This deck as now stored: nothing, if a restore has put another in its place."""
        return Deck.objects.filter(pk=self.pk, created_at=self.created_at)

    @property
    def kept_cards(self) -> models.QuerySet["Card"]:
        return self.cards.filter(removed=False)


class Card(models.Model):
    deck = models.ForeignKey(Deck, models.CASCADE, related_name="cards")
    name = models.CharField(max_length=limits.TITLE)
    picture = models.CharField(max_length=64, db_index=True)  # the hash that names its files
    removed = models.BooleanField(default=False)  # kept, since past rounds may show it
    # Its earlier pictures' hashes, and those of the cards that were merged into it.
    known_as = models.JSONField(default=list, blank=True)
    replaces = models.JSONField(default=list, blank=True)  # the hashes of cards whose place it took

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    @property
    def hashes(self) -> set[str]:
        """The card's keys on any computer. Two cards that share one are the same card."""
        return {self.picture, *self.known_as}

    def know_as(self, hashes: Iterable[str]) -> None:
        self.known_as = sorted(set(hashes) - {self.picture})
