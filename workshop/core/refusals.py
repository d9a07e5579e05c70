"""Refusals in the reader's language."""

from django.utils.translation import gettext

from games.refusal import Refusal


def explain(refusal: Refusal) -> str:
    """Translate a refusal. A detail may itself be a refusal, as in "Round 3: <the cause>"."""
    message = gettext(refusal.message)
    details = {
        name: explain(value) if isinstance(value, Refusal) else value
        for name, value in refusal.details.items()
    }
    return message % details if details else message
