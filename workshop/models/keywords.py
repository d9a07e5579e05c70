from django.conf import settings
from django.db import models

LONGEST = 100  # so that the crib still fits on one sheet, and a meaning on the board


class Keywords(models.Model):
    """A teacher's own words for a body, sign, house or aspect, in place of the reference's."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    term = models.CharField(max_length=20)
    language = models.CharField(max_length=8)
    text = models.CharField(max_length=LONGEST)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "term", "language"], name="one_text_a_term")
        ]

    def __str__(self) -> str:
        return self.text
