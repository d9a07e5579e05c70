"""A plan's running order, and the exercises that its steps put to the whole class."""

import secrets

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from workshop import limits
from workshop.models.courses import Workshop
from workshop.models.decks import Card
from workshop.models.discussion import LONGEST_LINE
from workshop.models.dixit import Round
from workshop.models.sessions import Person


def new_key() -> str:
    return secrets.token_hex(6)


class StepKind(models.TextChoices):
    ARCHETYPE = "archetype", _("An archetype")
    SLIDE = "slide", _("Your own slide")
    QUESTION = "question", _("A question")
    CHOICE = "choice", _("A choice of cards")
    WARM_UP = "warm-up", _("The warm-up")
    GAME = "game", _("The game")
    CLOSING = "closing", pgettext_lazy("a workshop's last step", "The closing")


class PlanStep(models.Model):
    """A step is one item of a running order. A workshop with none stored is only its game."""

    workshop = models.ForeignKey(Workshop, models.CASCADE, related_name="steps")
    key = models.CharField(max_length=12, default=new_key)  # names it in addresses and in files
    position = models.PositiveSmallIntegerField(default=0)
    kind = models.CharField(max_length=10, choices=StepKind)
    minutes = models.PositiveSmallIntegerField(default=0)
    heading = models.CharField(max_length=limits.PROMPT, blank=True)  # or an exercise's prompt
    text = models.TextField(blank=True)  # a slide's lines
    comment = models.TextField(blank=True)  # for the teacher alone
    term = models.CharField(max_length=20, blank=True)  # its archetype; blank for the day's theme
    in_words = models.BooleanField(default=False)  # a question wants single words, for a cloud
    cards = models.ManyToManyField(Card, related_name="plan_steps", blank=True)
    card_count = models.PositiveSmallIntegerField(default=8)  # to draw, if a choice has no `cards`

    # Only the step that the class is at has a page, counted from 0.
    page = models.PositiveSmallIntegerField(null=True, blank=True)
    begun_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["position", "id"]
        constraints = [models.UniqueConstraint(fields=["workshop", "key"], name="one_step_a_key")]

    def __str__(self) -> str:
        return self.heading or self.kind


class Exercise(models.Model):
    """An exercise is a prompt, perhaps with cards. It is stored when the class reaches its step.

    A question and a choice have one, whose prompt is their heading. A warm-up has one for each
    earlier round that it brings back, whose clue is the prompt.
    """

    step = models.ForeignKey(PlanStep, models.CASCADE, related_name="exercises")
    number = models.PositiveSmallIntegerField(default=1)
    round = models.ForeignKey(Round, models.CASCADE, null=True, related_name="exercises")
    shown_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["step", "number"], name="one_exercise_a_number")
        ]

    def __str__(self) -> str:
        return f"Exercise {self.number}"


class OfferedCard(models.Model):
    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="cards")
    number = models.PositiveSmallIntegerField()
    card = models.ForeignKey(Card, models.RESTRICT, related_name="offers")
    place = models.PositiveSmallIntegerField(null=True)  # where it lay in a warm-up's round
    hands = models.PositiveSmallIntegerField(default=0)  # picks that the teacher counted

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["exercise", "number"], name="one_offer_a_number")
        ]

    def __str__(self) -> str:
        return f"Card {self.number}"


class Answer(models.Model):
    """An answer is a pick, words, or a pick with its reason. A changed one is stored anew."""

    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="answers")
    number = models.PositiveIntegerField()  # in order of arrival
    # None if the teacher noted it without a name.
    person = models.ForeignKey(Person, models.CASCADE, null=True, related_name="answers")
    pick = models.ForeignKey(OfferedCard, models.CASCADE, null=True, related_name="answers")
    text = models.CharField(max_length=LONGEST_LINE, blank=True)
    shown = models.BooleanField(default=False)  # the teacher picked its text for the board

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["exercise", "number"], name="one_answer_a_number")
        ]

    def __str__(self) -> str:
        return self.text
