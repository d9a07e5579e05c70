"""What happened in a game of Zodiac. No score is stored."""

from django.db import models

from games.zodiac.cards import read_cards, write_cards
from games.zodiac.hand import Hand, replay
from games.zodiac.rules import TableOptions
from games.zodiac.scoring import Outcome
from workshop.models.sessions import Seat, Session


class ZodiacHand(models.Model):
    """A hand is dealt by the app, with a deck and moves, or played with real cards and reported."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="hands")
    number = models.PositiveSmallIntegerField()
    lineup = models.JSONField()  # seat ids, clockwise
    dealer = models.ForeignKey(Seat, models.RESTRICT, related_name="+")
    deck = models.TextField(blank=True)  # top first; blank with real cards
    # How it ended, kept for dealt hands too so that a score needs no replay. Each is
    # {"winner": seat id or null, "left": [[seat id, cards]]}. The last stands; the rest serve undo.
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

    @property
    def outcome(self) -> Outcome | None:
        if not self.reports:
            return None
        report = self.reports[-1]
        return Outcome(report["winner"], {seat: read_cards(text) for seat, text in report["left"]})

    def finish(self, outcome: Outcome) -> None:
        left = [[seat, write_cards(cards)] for seat, cards in outcome.left.items()]
        self.reports.append({"winner": outcome.winner, "left": left})
        self.open = False

    def set_void(self, void: bool) -> None:
        self.void, self.open = void, not void and not self.reports

    def replay(self, rules: TableOptions) -> Hand:
        """Replay the moves to find where every card is. The app must have dealt the hand."""
        moves = self.moves.all()
        dealt = Hand(rules, self.lineup, self.dealer_id, read_cards(self.deck))
        return replay(dealt, (move.code for move in moves), (move.reshuffle for move in moves))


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


class Did(models.TextChoices):
    SCORE = "score"
    CORRECT = "correct"
    VOID = "void"
    RESTORE = "restore"
    TARGET = "target"
    END = "end"


class ZodiacStep(models.Model):
    """A step is one thing that the facilitator did, so that Undo can go back in order."""

    session = models.ForeignKey(Session, models.CASCADE, related_name="+")
    did = models.CharField(max_length=8, choices=Did)
    hand = models.ForeignKey(ZodiacHand, models.CASCADE, null=True, related_name="+")
    target = models.PositiveIntegerField(null=True)  # the target before this step

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.did

    @property
    def key(self) -> str:
        """The step's name in a tap, which it has even if it was never stored."""
        hand = f"{self.hand.number}.{len(self.hand.reports)}" if self.hand else ""
        return f"{self.pk or 0}-{self.did}-{hand}"
