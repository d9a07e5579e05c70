"""Keeping the boards' QR codes true."""

from django.db import transaction
from django.db.models import F

from workshop.core import addresses, changes
from workshop.models import Session


def choose_address(ip: str) -> None:
    addresses.choose(ip)
    follow_network()


def follow_network() -> bool:
    """Update the boards if the phones' address has changed, and say whether it has."""
    if not addresses.look_again():
        return False
    with transaction.atomic():
        # A new revision, so that a board that polls also fetches the new code.
        Session.objects.update(revision=F("revision") + 1)
        changes.announce_each(Session.objects.all())
    return True
