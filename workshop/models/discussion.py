"""What phones said in a round's discussion."""

from django.db import models

from workshop.models.dixit import Round
from workshop.models.sessions import Person

LONGEST_LINE = 160  # so that three fit on the board beside their card
LONGEST_WORD = 30
MOST_LINES = 3  # from one person in one round, and as many words


class Line(models.Model):
    """A line says why somebody chose or laid a card, or is a word for the clue. None is edited."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="lines")
    person = models.ForeignKey(Person, models.CASCADE, related_name="lines")
    place = models.PositiveSmallIntegerField(null=True)  # none for a word for the clue
    text = models.CharField(max_length=LONGEST_LINE)
    shown = models.BooleanField(default=False)  # the facilitator picked it for the board

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text
