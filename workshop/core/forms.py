"""Forms for taps, which answer a faulty field with a refusal and have no page to show it on."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpRequest

from games.refusal import Refusal
from workshop.core.names import one_line
from workshop.core.refusals import explain
from workshop.core.showing import Showing
from workshop.core.views import Act, as_number
from workshop.models import Session

LONGEST_VIEW = 40


class NumberField(forms.Field):
    """A whole number. An optional one that is left blank is None."""

    def to_python(self, value: str | None) -> int | None:
        text = (value or "").strip()
        try:
            return as_number(text) if text or self.required else None
        except Refusal as refusal:
            raise forms.ValidationError(explain(refusal)) from None


class TextField(forms.Field):
    """Text as it was typed, even blank: the action tidies it, and says what is wrong with it."""

    def clean(self, value: str | None) -> str:
        return value or ""


class ShowingField(forms.Field):
    def clean(self, value: str | None) -> Showing:
        return Showing.posted(one_line(value or "", LONGEST_VIEW))


class FlagField(forms.Field):
    def clean(self, value: str | None) -> bool:
        return value == "1"


def cleaned(form: forms.Form) -> dict[str, Any]:
    """The form's values, or a refusal with its first error."""
    if not form.is_valid():
        raise Refusal(str(next(iter(form.errors.values()))[0]))
    return form.cleaned_data


NUMBER, NUMBER_OR_BLANK = NumberField(), NumberField(required=False)
TEXT, FLAG = TextField(), FlagField()


def calling(action: Callable[..., object], /, **fields: forms.Field) -> Act:
    """A tap that only reads these fields, and passes them on.

    The action is given the session, the phone if it is a phone's tap, the numbers in the
    address, and then the fields' values in this order.
    """
    form = type("TapForm", (forms.Form,), dict(fields))

    def act(request: HttpRequest, session: Session, *phone: str, **address: object) -> None:
        action(session, *phone, *address.values(), *cleaned(form(request.POST)).values())

    return act
