"""Where birth data may be sent. A phone's key opens none of the pages that ask."""

from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest

from workshop.core.views import on_one_screen


def crosses_wifi(request: HttpRequest) -> bool:
    """Say whether the answer would leave a laptop, which has only plain http."""
    return not settings.HOSTED and not ip_address(request.META["REMOTE_ADDR"]).is_loopback


def is_private(request: HttpRequest) -> bool:
    """Say whether only the teacher can see the answer."""
    return not crosses_wifi(request) and not on_one_screen(request)
