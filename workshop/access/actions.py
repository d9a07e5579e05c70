"""Letting devices in, and signing them out."""

import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.contrib.sessions.models import Session as SignIn
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from games.refusal import Refusal
from workshop.core.actions.sessions import refresh_screens
from workshop.core.phones import hashed
from workshop.models import Session
from workshop.models.access import Device, Handover, HandoverRequest, SignInLink

LINK_LIFE = timedelta(hours=1)
HANDOVER_LIFE = timedelta(minutes=1)
# A phone that scans in the last second still needs time to be confirmed.
TIME_TO_CONFIRM = timedelta(minutes=1)
REQUESTS_A_HANDOVER = 100
NUMBERS = range(1000, 10_000)


@transaction.atomic
def make_link(owner: User) -> str:
    """Return the secret part of a new sign-in link."""
    now, secret = timezone.now(), secrets.token_urlsafe(24)
    SignInLink.objects.create(owner=owner, secret=hashed(secret), expires_at=now + LINK_LIFE)
    return secret


def use_link(secret: str) -> User | None:
    links = SignInLink.objects.filter(secret=hashed(secret), expires_at__gt=timezone.now())
    link = links.select_related("owner").first()
    # Of two visits at once, only one finds a row to delete.
    return link.owner if link and links.delete()[0] else None


@transaction.atomic
def offer_handover(session: Session) -> Handover:
    """A teacher has one offer at a time, so a code that was shown earlier stops working."""
    Handover.objects.filter(owner=session.owner_id).delete()
    return Handover.objects.create(
        owner_id=session.owner_id,
        code=session.code,
        token=secrets.token_urlsafe(16),
        expires_at=timezone.now() + HANDOVER_LIFE,
    )


def open_handover(session: Session) -> Handover | None:
    """Return the session's offer of its console, if a phone can still scan it."""
    offers = Handover.objects.filter(owner=session.owner_id, code=session.code)
    return offers.filter(expires_at__gt=timezone.now()).first()


@transaction.atomic
def request_handover(token: str) -> tuple[str, int]:
    """Return the secret by which the phone is known from now on, and the number to show."""
    offers = Handover.objects.filter(token=token, expires_at__gt=timezone.now())
    handover = offers.select_for_update().first()
    taken = set(handover.requests.values_list("number", flat=True)) if handover else set()
    if handover is None or len(taken) >= REQUESTS_A_HANDOVER:
        raise Refusal("This code has run out. Show a new one on the laptop.")
    secret = secrets.token_urlsafe(24)
    number = secrets.choice([number for number in NUMBERS if number not in taken])
    handover.requests.create(secret=hashed(secret), number=number)
    return secret, number


def _waiting() -> QuerySet[HandoverRequest]:
    return HandoverRequest.objects.filter(handover__expires_at__gt=timezone.now() - TIME_TO_CONFIRM)


def handover_request(token: str, secret: str) -> HandoverRequest | None:
    requests = _waiting().filter(handover__token=token, secret=hashed(secret))
    return requests.select_related("handover__owner").first()


@transaction.atomic
def confirm_handover(owner: User, number: int) -> None:
    """Let in the one phone that shows this number, and turn away all others."""
    request = _waiting().filter(handover__owner=owner, number=number).first()
    if request is None:
        raise Refusal("No phone is waiting with that number. Check it, or show a new code.")
    HandoverRequest.objects.filter(handover=request.handover_id).exclude(pk=request.pk).delete()
    HandoverRequest.objects.filter(pk=request.pk).update(confirmed=True)
    Handover.objects.filter(pk=request.handover_id).update(expires_at=timezone.now())


def complete_handover(request: HandoverRequest) -> bool:
    """Use up a confirmed handover. Only the first call returns True, and may give out the key."""
    return request.confirmed and Handover.objects.filter(pk=request.handover_id).delete()[0] > 0


@transaction.atomic
def sign_out(owner: User, devices: QuerySet[Device]) -> None:
    SignIn.objects.filter(pk__in=devices.filter(owner=owner).values("sign_in")).delete()
    refresh_screens(Session.objects.filter(owner=owner))  # which checks their consoles again


def delete_expired() -> None:
    """Delete the sign-ins, links and handovers that have run out. With none, nothing is written."""
    now = timezone.now()
    for expired in (
        SignIn.objects.filter(expire_date__lt=now),
        SignInLink.objects.filter(expires_at__lt=now),
        Handover.objects.filter(expires_at__lt=now - TIME_TO_CONFIRM),
    ):
        if expired.exists():
            expired.delete()
