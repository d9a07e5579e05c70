from django.conf import settings
from django.db import models

from workshop import limits


class Letterhead(models.Model):
    """A letterhead heads what a teacher's students take home. An empty one has no row."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=limits.TITLE, blank=True)
    contact = models.CharField(max_length=limits.CONTACT, blank=True)
    # A small JPEG, in base64. In the row, it is in every backup and copy, and cannot be lost alone.
    logo = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.name
