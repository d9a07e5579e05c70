"""Forms for taps, which answer a faulty field with a refusal and have no page to show it on."""

from collections.abc import Callable, Iterator
from typing import Any

from django import forms
from django.forms.models import ModelChoiceIterator
from django.http import HttpRequest

from games.refusal import Refusal
from workshop.core.alphabet import by_name
from workshop.core.names import one_line
from workshop.core.refusals import explain
from workshop.core.showing import Showing
from workshop.core.views import Act, as_number
from workshop.models import Session

LONGEST_VIEW = 40


class NumberField(forms.Field):
    """This field takes a whole number. An optional one that is left blank gives None."""

    def to_python(self, value: str | None) -> int | None:
        text = (value or "").strip()
        try:
            return as_number(text) if text or self.required else None
        except Refusal as refusal:
            raise forms.ValidationError(explain(refusal)) from None


class TextField(forms.Field):
    """This field keeps text as typed, even blank: the action tidies it and names any fault."""

    def clean(self, value: str | None) -> str:
        return value or ""


class UncutField(forms.CharField):
    """This field refuses a text that is too long. With `maxlength` a browser would cut it."""

    def to_python(self, value: str | None) -> str | None:
        return super().to_python(value and value.replace("\r\n", "\n"))

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}


class ShowingField(forms.Field):
    def clean(self, value: str | None) -> Showing:
        return Showing.posted(one_line(value or "", LONGEST_VIEW))


class FlagField(forms.Field):
    def clean(self, value: str | None) -> bool:
        return value == "1"


class ChoicesByName(ModelChoiceIterator):
    """As a field's `iterator`, this lists its rows in the order of the alphabet."""

    def __iter__(self) -> Iterator[Any]:
        if self.field.empty_label is not None:
            yield "", self.field.empty_label
        yield from map(self.choice, by_name(self.queryset.all()))


class NamedChoiceField(forms.ModelChoiceField):  # type: ignore[type-arg]
    iterator = ChoicesByName


class NamedChoicesField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    iterator = ChoicesByName


def cleaned(form: forms.Form) -> dict[str, Any]:
    """Return the form's values, or refuse with its first error."""
    if not form.is_valid():
        raise Refusal(str(next(iter(form.errors.values()))[0]))
    return form.cleaned_data


NUMBER, NUMBER_OR_BLANK = NumberField(), NumberField(required=False)
TEXT, FLAG = TextField(), FlagField()


def calling(action: Callable[..., object], /, **fields: forms.Field) -> Act:
    """Make a tap's handler that only reads these fields, and passes them to the action.

    The action is given the session, the phone if it is a phone's tap, the numbers in the
    address, and then the fields' values in this order.
    """
    form = type("TapForm", (forms.Form,), dict(fields))

    def act(request: HttpRequest, session: Session, *phone: str, **address: object) -> None:
        action(session, *phone, *address.values(), *cleaned(form(request.POST)).values())

    return act
