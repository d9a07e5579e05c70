"""What the teacher fills in about a group and its people."""

import re
from typing import Any

from django import forms
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from games.astrology.vocabulary import MAIN_TERMS
from games.refusal import Refusal
from workshop import limits
from workshop.core.forms import NamedChoiceField, UncutField
from workshop.core.names import one_line
from workshop.core.refusals import explain
from workshop.dixit.views.setup_form import TEAM_SIZE
from workshop.models import Session
from workshop.models.chat import DisplayName
from workshop.models.courses import Group, Member

AUTO = {"dir": "auto"}
LONGEST_LIST = 20_000


def lines(label: Any, rows: int, **options: Any) -> forms.CharField:
    widget = forms.Textarea(AUTO | {"rows": rows})
    options = {"max_length": LONGEST_LIST, "required": False} | options
    return UncutField(label=label, widget=widget, **options)


def line(label: Any, longest: int, **options: Any) -> forms.CharField:
    return UncutField(label=label, max_length=longest, widget=forms.TextInput(AUTO), **options)


class GroupNameForm(forms.Form):
    name = line(_("The group's name"), limits.GROUP)


class GroupMergeForm(forms.Form):
    other = NamedChoiceField(
        Group.objects.none(),
        label=_("Bring into this group"),
        help_text=_("Its workshops, plans and people come here. People of one name become one."),
    )

    def __init__(self, group: Group, data: Any) -> None:
        super().__init__(data)
        self.others = Group.objects.filter(owner=group.owner_id).exclude(pk=group.pk)
        fields: dict[str, Any] = self.fields
        fields["other"].queryset = self.others


class NamesForm(forms.Form):
    names = lines(_("Names"), 5, help_text=_("One a line, or paste a list."))


class NewGroupForm(NamesForm, GroupNameForm):
    beginners = forms.BooleanField(
        label=_("Beginners: suggest only planets, signs and houses"), required=False
    )


class KnownForm(forms.Form):
    terms = forms.MultipleChoiceField(choices=[(term, term) for term in MAIN_TERMS], required=False)


class RollCallForm(forms.Form):
    came = forms.ModelMultipleChoiceField(
        Member.objects.none(),
        required=False,
        error_messages={"invalid_choice": _("The list has changed. Check it, and press again.")},
    )
    # As the preview showed them, with a tab between the names of one team.
    teams = forms.Field(widget=forms.MultipleHiddenInput, required=False)
    guests = lines(_("Guests, one a line"), 2)
    team_size = TEAM_SIZE

    def __init__(self, group: Group, data: Any, team_size: int | None) -> None:
        super().__init__(data, initial={"team_size": team_size})
        fields: dict[str, Any] = self.fields
        fields["came"].queryset = group.members.filter(forgotten=False)

    def clean_teams(self) -> list[list[str]]:
        return [team.split("\t") for team in self.cleaned_data["teams"] or ()]


class MemberForm(forms.Form):
    name = line(
        _("Name"),
        limits.NAME,
        help_text=_("It changes in every session too."),
        show_hidden_initial=True,
    )
    guest = forms.BooleanField(label=_("A guest, or no longer comes"), required=False)
    dropped = forms.MultipleChoiceField(
        label=_("Earlier names, and names in chats"),
        help_text=_("They still mean this person. Tick one to let it mean somebody new."),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    def __init__(self, member: Member, data: Any) -> None:
        super().__init__(data, initial={"name": member.name, "guest": member.guest})
        fields: dict[str, Any] = self.fields
        in_chats = DisplayName.objects.filter(person__member=member).values_list("name", "name")
        earlier = member.earlier_names.values_list("name", "name")
        fields["dropped"].choices = list(dict.fromkeys([*earlier, *in_chats]))
        if not fields["dropped"].choices:
            del fields["dropped"]

    def clean_name(self) -> str | None:
        """Pass over a name that was not edited, since it may have been corrected elsewhere."""
        return self.cleaned_data["name"] if "name" in self.changed_data else None


class ForgetForm(forms.Form):
    other_names = line(
        _("Other names to look for"),
        limits.CLUE,
        required=False,
        help_text=_("A nickname or an inflected form, with commas between."),
    )

    def clean_other_names(self) -> list[str]:
        try:
            names = re.split("[,،;]", self.cleaned_data["other_names"])
            return [one_line(name, limits.NAME) for name in names]
        except Refusal as refusal:
            raise forms.ValidationError(explain(refusal)) from None


class MergeForm(forms.Form):
    other = NamedChoiceField(Member.objects.none(), label=_("Is the same person as"))

    def __init__(self, member: Member, data: Any) -> None:
        super().__init__(data)
        fields: dict[str, Any] = self.fields
        others = member.group.members.filter(forgotten=False)
        fields["other"].queryset = others.exclude(pk=member.pk)


class SplitForm(forms.Form):
    codes = forms.MultipleChoiceField(
        label=_("Somebody else of this name came to"),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    name = line(_("The other person's name"), limits.NAME)

    def __init__(self, member: Member, data: Any) -> None:
        super().__init__(data, prefix="split")
        attended = Session.objects.filter(seats__people__member=member).order_by("created_at")
        rows = attended.values_list("code", "title", "workshop__day")
        fields: dict[str, Any] = self.fields
        fields["codes"].choices = [(code, f"{date_format(day)} · {t}") for code, t, day in rows]
