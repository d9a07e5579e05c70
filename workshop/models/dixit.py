"""What happened in a game of Astrological Dixit. No score is stored."""

from django.db import models

from workshop import limits
from workshop.models.decks import Card
from workshop.models.sessions import Person, Seat, Session


class Phase(models.TextChoices):
    EXCHANGE = "exchange"  # dealt games only, after a lap
    CLUE = "clue"
    LAYING = "laying"  # dealt games only
    VOTING = "voting"
    OWNERS = "owners"  # voting has closed
    REVEALED = "revealed"


CARDS_ARE_UP = (Phase.VOTING, Phase.OWNERS, Phase.REVEALED)
COUNTED = models.Q(phase=Phase.REVEALED, void=False)  # the rounds that score


class ClassRound(models.Model):
    """The teacher calls a round at all her tables. With no clue, they go on with their own."""

    hall = models.ForeignKey(Session, models.CASCADE, related_name="class_rounds")
    number = models.PositiveSmallIntegerField()
    clue_text = models.CharField(max_length=limits.CLUE, blank=True)  # as typed
    clue = models.JSONField(null=True, blank=True)  # its structure; none for a free clue

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["hall", "number"], name="one_class_round_a_number")
        ]

    def __str__(self) -> str:
        return self.clue_text


class Round(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    phase = models.CharField(max_length=8, choices=Phase, default=Phase.CLUE)
    narrator = models.ForeignKey(Seat, models.RESTRICT, related_name="+")
    narrated_by = models.ForeignKey(Person, models.RESTRICT, related_name="+")
    # Until the clue: the Narrator who sat out, and gets the turn back on returning.
    stands_in_for = models.ForeignKey(
        Person, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    lineup = models.JSONField(default=dict)  # {seat id, as text: [ids of its people present]}
    laid_no_card = models.JSONField(default=list)  # seat ids
    clue_text = models.CharField(max_length=limits.CLUE, blank=True)  # as typed
    clue = models.JSONField(null=True, blank=True)  # its structure; none for a free clue
    # A free clue from the Narrator's phone, which the room sees only once the facilitator agrees.
    held_clue = models.CharField(max_length=limits.CLUE, blank=True)
    # Set if the round took its clue from the teacher's call to all tables.
    class_round = models.ForeignKey(
        ClassRound, models.SET_NULL, null=True, blank=True, related_name="rounds"
    )
    cards = models.PositiveSmallIntegerField()
    hints = models.PositiveSmallIntegerField(default=0)
    void = models.BooleanField(default=False)  # only ever set in the last phase
    keeps_turn = models.BooleanField(default=False)  # voided before any clue
    note = models.TextField(blank=True)
    announced_at = models.DateTimeField(null=True, blank=True)
    revealed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["session", "number"], name="one_round_a_number"),
            models.UniqueConstraint(
                fields=["session"], condition=~models.Q(phase="revealed"), name="one_open_round"
            ),
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @property
    def revealed(self) -> bool:
        return self.phase == Phase.REVEALED


class Vote(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="votes")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    place = models.PositiveSmallIntegerField(null=True)  # none: marked as not voting
    by_phone = models.BooleanField(default=False)
    # Whose phone cast it, so that their teammates can be told.
    cast_by = models.ForeignKey(Person, models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "seat"], name="one_vote_a_seat")]

    def __str__(self) -> str:
        return f"Vote for {self.place}"


class LaidCard(models.Model):
    """A laid card holds whatever is known of one card on the table."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="laid")
    place = models.PositiveSmallIntegerField(null=True)  # none until dealt cards are shuffled
    seat = models.ForeignKey(Seat, models.CASCADE, null=True, related_name="+")
    decoy = models.BooleanField(default=False)
    card = models.ForeignKey(Card, models.RESTRICT, null=True, related_name="plays")
    laid_by = models.ForeignKey(Person, models.SET_NULL, null=True, related_name="+")  # if dealt
    note = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "place"], name="one_card_a_place"),
            models.CheckConstraint(
                condition=models.Q(decoy=False) | models.Q(seat=None), name="decoys_have_no_owner"
            ),
        ]

    def __str__(self) -> str:
        return f"Card {self.place}"


class Claim(models.Model):
    """A claim is a phone's word that a card is its seat's. The reveal settles any conflicts."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="claims")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    place = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "seat", "place"], name="one_claim")]

    def __str__(self) -> str:
        return f"Claim on {self.place}"


class Adjustment(models.Model):
    session = models.ForeignKey(Session, models.CASCADE, related_name="adjustments")
    after_round = models.PositiveSmallIntegerField()
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="+")
    points = models.SmallIntegerField()
    reason = models.CharField(max_length=limits.REASON, blank=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.points:+}"


class Step(models.Model):
    """A step stores what the facilitator's action replaced, so that it can be taken back.

    A session's steps are undone newest first, whichever round they belong to.
    """

    round = models.ForeignKey(Round, models.CASCADE, related_name="steps")
    phase = models.CharField(max_length=8, choices=Phase)  # in which it left the round
    replaced = models.JSONField(null=True)  # none for the step that opened the round

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"Step {self.pk}"

    @property
    def beside_the_rounds(self) -> bool:
        """Whether the step changed no round: it ended the game, played on or adjusted a score."""
        return any(key.startswith(("ended", "adjustment:")) for key in self.replaced or ())

    @property
    def is_paste(self) -> bool:
        return any(key.startswith("paste:") for key in self.replaced or ())


class DealerMove(models.Model):
    """A move is a shuffle, deal or discard in a dealt game. Hands are derived from these."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="dealer_moves")
    kind = models.CharField(max_length=8)
    person = models.ForeignKey(Person, models.CASCADE, null=True, related_name="+")
    cards = models.JSONField()  # card ids

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.kind
