"""pydantic's findings as refusals, which can be translated and which count rounds from 1."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from games.refusal import Refusal, gettext_noop

CAUSES = {
    "missing": gettext_noop("It is missing."),
    "extra_forbidden": gettext_noop("There is no such rule."),
    "int_type": gettext_noop("It should be a whole number, without quotation marks."),
    "bool_type": gettext_noop("It should be true or false."),
    "string_type": gettext_noop("It should be text, in quotation marks."),
    "list_type": gettext_noop("It should be a list, in square brackets."),
    "dict_type": gettext_noop("It should be an object, in curly brackets."),
    "model_type": gettext_noop("It should be an object, in curly brackets."),
    "literal_error": gettext_noop("It should be one of: %(expected)s."),
    "greater_than_equal": gettext_noop("It should be at least %(ge)s."),
    "less_than_equal": gettext_noop("It should be at most %(le)s."),
    "too_long": gettext_noop("It has too many entries. The limit is %(max_length)s."),
    "string_too_long": gettext_noop("It is too long. The limit is %(max_length)s characters."),
}
# pydantic's own steps, which are no keys of the file.
INNER_STEPS = {"[key]", "<solo>", "<team>"}


def name_fault(error: ValidationError) -> Refusal:
    fault = error.errors(include_url=False, include_input=False)[0]
    path = [step for step in fault["loc"] if step not in INNER_STEPS]
    return _at(path, _cause(fault["type"], fault.get("ctx", {})))


def quoted(value: object) -> str:
    """Shorten a value for a message, and make it fit to print."""
    return "".join(c if c.isprintable() else "?" for c in str(value)[:40])


def in_round(number: int, cause: Refusal) -> Refusal:
    return Refusal("Round %(number)s: %(cause)s", number=number, cause=cause)


def at_key(key: str, cause: Refusal) -> Refusal:
    return Refusal("“%(key)s”: %(cause)s", key=key, cause=cause)


def _cause(kind: str, context: Mapping[str, Any]) -> Refusal:
    for own in getattr(context.get("error"), "args", ()):
        if isinstance(own, Refusal):
            return own
    if kind not in CAUSES:
        return Refusal("This value is not allowed here.")
    details = {name: str(value).replace("' or '", "', '") for name, value in context.items()}
    return Refusal(CAUSES[kind], **details)


def _at(path: Sequence[int | str], cause: Refusal) -> Refusal:
    match path:
        case []:
            return cause
        case ["rounds", int(index), *rest]:
            return in_round(index + 1, _at(rest, cause))
        case ["hands", int(index), *rest]:
            return Refusal("Hand %(number)s: %(cause)s", number=index + 1, cause=_at(rest, cause))
    steps = (f"#{step + 1}" if isinstance(step, int) else quoted(step) for step in path)
    return at_key(" › ".join(steps), cause)
