"""Keeping the boards' QR codes true."""

from django.db import transaction

from workshop.core import addresses
from workshop.core.actions.sessions import refresh_screens
from workshop.models import Session


def choose_address(ip: str) -> None:
    addresses.choose(ip)
    follow_network()


def follow_network() -> bool:
    """Update the boards if the phones' address has changed, and say whether it has."""
    if not addresses.look_again():
        return False
    with transaction.atomic():
        refresh_screens(Session.objects.all())
    return True
