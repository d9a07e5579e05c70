"""What happened in a game of Zodiac. Neither scores nor the cards now held are stored."""

from django.db import models

from workshop.models.sessions import Seat, Session


class ZodiacHand(models.Model):
    """Dealt by the app, with a deck and moves; or played with real cards, and reported."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="hands")
    number = models.PositiveSmallIntegerField()
    lineup = models.JSONField()  # seat ids, clockwise
    dealer = models.ForeignKey(Seat, models.RESTRICT, related_name="+")
    deck = models.TextField(blank=True)  # top first; blank with real cards
    # With real cards: {"winner": seat id or null, "left": {seat id, as text: cards}}. The last
    # report stands, and those before it are kept for undo.
    reports = models.JSONField(default=list)
    void = models.BooleanField(default=False)
    open = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["session", "number"], name="one_hand_a_number"),
            models.UniqueConstraint(
                fields=["session"], condition=models.Q(open=True), name="one_open_hand"
            ),
        ]

    def __str__(self) -> str:
        return f"Hand {self.number}"


class ZodiacMove(models.Model):
    hand = models.ForeignKey(ZodiacHand, models.CASCADE, related_name="moves")
    number = models.PositiveSmallIntegerField()
    code = models.TextField()  # as the record writes it
    reshuffle = models.TextField(blank=True)  # the new stock, if this draw needed one
    by_computer = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["hand", "number"], name="one_move_a_number")]

    def __str__(self) -> str:
        return self.code
