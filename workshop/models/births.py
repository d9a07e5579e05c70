"""A member's birth data, which is the most personal thing that the app holds."""

from django.db import models

from workshop import limits
from workshop.models.courses import Member


class BirthData(models.Model):
    """The offset and the coordinates are kept as they were taken, so a chart never changes."""

    member = models.OneToOneField(Member, models.CASCADE, related_name="birth")
    day = models.DateField()
    time = models.TimeField(null=True, blank=True)  # on the local clock
    offset = models.IntegerField()  # of that clock from UTC, in seconds
    place = models.CharField(max_length=limits.PLACE, blank=True)
    latitude = models.FloatField()
    longitude = models.FloatField()
    zone = models.CharField(max_length=60, blank=True)
    agreed = models.BooleanField(default=False)  # that the room may see what is in the chart

    def __str__(self) -> str:
        return f"Birth data {self.pk}"
