"""The one way of saving text: a field at a time, and never over another screen's newer words.

A field with `data-saves="ADDRESS"` posts its text there (static/core/saving.js), together with
`seen`: what it showed at first, and what it has sent since. The address's view calls `answer`,
and its action calls `reconciled` while it holds a lock on the row.
"""

from collections.abc import Callable, Sequence

from django.http import HttpRequest, HttpResponse

from games.refusal import Refusal
from workshop import limits
from workshop.core.names import flat, printable
from workshop.core.refusals import explain

PLAIN = "text/plain; charset=utf-8"


class OvertakenError(Exception):
    """Another screen has changed the text, so its writer must choose between the two."""

    def __init__(self, stored: str) -> None:
        self.stored = stored


def answer(request: HttpRequest, save: Callable[[str, Sequence[str]], str]) -> HttpResponse:
    """Answer a field's request. `save(text, seen)` returns what the field should then hold."""
    try:
        # A request with no text is a broken one, and must not wipe anything.
        if (text := request.POST.get("text")) is None:
            raise Refusal("The text did not arrive. Try again.")
        stored = save(text, request.POST.getlist("seen"))
    except Refusal as refusal:
        return HttpResponse(explain(refusal), PLAIN, status=422)
    except OvertakenError as overtaken:
        return HttpResponse(overtaken.stored, PLAIN, status=409)
    return HttpResponse(status=204) if flat(stored) == flat(text) else HttpResponse(stored, PLAIN)


def reconciled(
    stored: str, typed: str, seen: Sequence[str], limit: int = limits.NOTE, *, lines: bool = True
) -> str:
    """Return the typed text, ready to store, unless it would wipe words unseen by its writer."""
    typed = checked(typed, limit, lines=lines)
    if seen and flat(stored) not in map(flat, ("", typed, *seen)):
        raise OvertakenError(stored)
    return typed


def joined(stored: str, typed: str, seen: Sequence[str]) -> str:
    """Reconcile a note, which gains the writer's new lines if another screen has changed it."""
    try:
        return reconciled(stored, typed, seen)
    except OvertakenError:
        typed, first_seen = checked(typed), _tidy(seen[0])
        if stored in typed and stored not in first_seen:
            return typed
        old = {line.strip() for line in stored.splitlines() + first_seen.splitlines()}
        added = [line for line in typed.splitlines() if line.strip() not in old]
        if len(both := "\n".join([stored, *added]).strip()) > limits.NOTE:
            raise
        return both


def checked(typed: str, limit: int = limits.NOTE, *, lines: bool = True) -> str:
    """Return the text as it can be stored, with one character for a line break, or refuse it."""
    text = _tidy(typed) if lines else flat(typed)
    if len(text) > limit:
        raise Refusal(
            "“%(start)s…” is too long. The limit is %(limit)s characters, and this one has "
            "%(length)s. Shorten it.",
            start=text[:20],
            limit=limit,
            length=len(text),
        )
    return text


def _tidy(text: str) -> str:
    return printable("\n".join(text.splitlines())).strip()
