"""Saying who was passed over in a pasted list, where the form has no preview to show it."""

from collections.abc import Mapping

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from workshop.records.bidi import isolated
from workshop.records.roster.reading import read_text

MOST_NAMED = 20


def tell_left_out(request: HttpRequest, names: str) -> None:
    """Name on the next page those whom the list's reader passed over, and why."""
    passed_over = read_text(names).passed_over if names.strip() else []
    _tell(request, _("Left out:"), [f"{isolated(who)} ({_(why)})" for who, why in passed_over])


def tell_found(request: HttpRequest, found: Mapping[str, str]) -> None:
    """Name those who were in the group already, each with their name there if it differs."""
    named = [
        isolated(name) if name == known else f"{isolated(name)} ({isolated(known)})"
        for name, known in found.items()
    ]
    _tell(request, _("In the group already:"), named)


def _tell(request: HttpRequest, heading: str, named: list[str]) -> None:
    if rest := named[MOST_NAMED:]:
        named = [*named[:MOST_NAMED], f"+{len(rest)}"]
    if named:
        messages.warning(request, f"{heading} {' · '.join(named)}")
