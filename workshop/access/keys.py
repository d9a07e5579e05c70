"""A key is what a console on a phone holds in place of a sign-in, since it crosses the Wi-Fi.

Django does not count its holder as signed in, so every route is closed to it. `KeyHolder` lets it
act as its teacher only in a view that is marked `open_to_key`. A table's scorer has a narrower
key, which opens only `SCORERS_ROUTES`, and only with that table's code.
"""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone

from workshop.core.admission import AS_SCORER, WITH_KEY
from workshop.core.views import as_scorer, with_key
from workshop.models.access import Device

KEY_LIFE = timedelta(hours=12)
# A key that has run out is known for this long, so that its phone can be told what happened.
KEY_REMEMBERED = timedelta(days=14)
# What it takes to play a table's rounds. A new route is closed to a scorer until it is named here.
SCORERS_ROUTES = {
    *("console", "poll", "undo", "open-round", "choose-narrator", "end-exchange", "end-laying"),
    *("clue-reading", "enter-clue", "correct-clue", "enter-vote", "close-voting", "enter-owner"),
    *("enter-no-card", "set-cards", "set-hints", "reveal", "void-round"),
    *("table", "add-table-photo", "table-photo"),
}


def key_of(sign_in: str | None) -> Device | None:
    """Return the device whose key this cookie holds, even if the key has run out."""
    if not sign_in:
        return None
    keys = Device.objects.filter(key_until__isnull=False, owner__is_active=True)
    return keys.filter(sign_in=sign_in).select_related("owner").first()


def working_key_of(sign_in: str | None) -> Device | None:
    key = key_of(sign_in)
    return key if key and key.key_until and timezone.now() < key.key_until else None


def context(request: HttpRequest) -> dict[str, bool]:
    """Tell templates of a key, so that they leave out the links that it cannot open."""
    return {WITH_KEY: with_key(request), AS_SCORER: as_scorer(request)}
