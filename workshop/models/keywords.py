from django.conf import settings
from django.db import models

from workshop import limits

LONGEST = limits.NOTE


class Keywords(models.Model):
    """A row holds a teacher's own words in place of one of the reference's texts.

    `term` is the text's key: "saturn" for its keywords, "saturn.myth", "saturn.leo.reading".
    """

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    term = models.CharField(max_length=120)
    language = models.CharField(max_length=8)
    text = models.CharField(max_length=LONGEST)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "term", "language"], name="one_text_a_term")
        ]

    def __str__(self) -> str:
        return self.text


class CheckedText(models.Model):
    """A row says that a teacher has read these very words, wherever they show, and stands by them.

    So the tick lapses when a release changes the original.
    """

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    fingerprint = models.CharField(max_length=64)  # the SHA-256 of the words

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "fingerprint"], name="one_tick_a_text")
        ]

    def __str__(self) -> str:
        return self.fingerprint
