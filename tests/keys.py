"""A console moved to a phone, and the passing of the hours that end a key or a code."""

from datetime import timedelta

from django.db.models import F
from django.test import Client

from workshop.access import actions as access
from workshop.models import Session
from workshop.models.access import Device


def phone_with_key(session):
    phone, link = Client(), f"/take-over/{access.offer_handover(session).token}/"
    access.confirm_handover(session.owner, phone.get(link).context["number"])
    phone.get(link)
    return phone


def cookies_of(client):
    return {name: cookie.value for name, cookie in client.cookies.items()}


def age_keys(**time):
    Device.objects.update(key_until=F("key_until") - timedelta(**time))


def age_sessions(**time):
    Session.objects.update(updated_at=F("updated_at") - timedelta(**time))
