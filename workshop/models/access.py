"""Who is let in. Backups leave all of this out."""

from django.conf import settings
from django.contrib.sessions.models import Session as SignIn
from django.db import models
from django.utils import timezone


class SignInLink(models.Model):
    """A sign-in link is printed by the command, and is good for one visit."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    secret = models.CharField(max_length=64, unique=True)  # its hash
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link {self.pk}"


class Handover(models.Model):
    """A handover's QR code gives a phone a key. The room may see it, so the laptop must agree."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    code = models.CharField(max_length=16)  # of the session whose console opens
    token = models.CharField(max_length=32, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Handover {self.pk}"


class HandoverRequest(models.Model):
    """A request comes from a phone that has scanned the code, and holds the number it shows."""

    handover = models.ForeignKey(Handover, models.CASCADE, related_name="requests")
    secret = models.CharField(max_length=64, unique=True)  # the hash of its cookie
    number = models.PositiveSmallIntegerField()
    confirmed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["handover", "number"], name="one_number")]

    def __str__(self) -> str:
        return str(self.number)


class Device(models.Model):
    """A device is a signed-in browser. Deleting its sign-in signs it out."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    sign_in = models.OneToOneField(SignIn, models.CASCADE, related_name="+")
    name = models.CharField(max_length=40, blank=True)
    address = models.CharField(max_length=45, blank=True)
    signed_in_at = models.DateTimeField(default=timezone.now)
    key_until = models.DateTimeField(null=True, blank=True)  # set if it holds only a key

    class Meta:
        ordering = ["-signed_in_at"]

    def __str__(self) -> str:
        return self.name
