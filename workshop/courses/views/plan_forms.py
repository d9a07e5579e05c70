"""What the teacher fills in for a plan: its details, clues, steps and game."""

from dataclasses import asdict
from typing import Any

from django import forms
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from games.dixit.rules import BOX, MAX_MINUTES, Rules
from workshop import limits
from workshop.courses.actions.steps import FEWEST_CARDS, MOST_CARDS
from workshop.courses.game_plan import GamePlan
from workshop.courses.views.forms import line, lines
from workshop.dixit.actions.length import NO_LENGTH, length_of
from workshop.dixit.views.settings_form import (
    SettingsForm,
    as_initial,
    decks_as_initial,
    theme_choices,
)
from workshop.groups.plan import PlanItem
from workshop.groups.running_order import title_of_step
from workshop.groups.state import title_of
from workshop.models import Card
from workshop.models.courses import Workshop
from workshop.models.steps import PlanStep, StepKind

# Besides its minutes and the teacher's comment.
FIELDS_OF = {
    StepKind.ARCHETYPE: ("term",),
    StepKind.SLIDE: ("heading", "text"),
    StepKind.QUESTION: ("heading", "in_words"),
    StepKind.CHOICE: ("heading", "term", "card_count"),
}
MOST_BOXES = 6
THE_PLAN = "plan"  # a game's length, beside points, laps, rounds and minutes


class SelfSavingForm(forms.Form):
    """This form is only shown. Each of its fields posts itself to the address, under its name."""

    def __init__(self, address: str, **options: Any) -> None:
        super().__init__(**options)
        for name, field in self.fields.items():
            field.widget.attrs["data-saves"] = f"{address}field={name}"


class DetailsForm(SelfSavingForm):
    title = line(_("Title"), limits.TITLE, required=False)
    theme = forms.ChoiceField(label=_("Theme"), required=False)
    day = forms.DateField(label=_("Day"), widget=forms.TextInput({"type": "date"}))

    def __init__(self, workshop: Workshop) -> None:
        initial = {name: getattr(workshop, name) for name in self.base_fields}
        super().__init__(f"{reverse('plan-text', args=[workshop.pk])}?", initial=initial)
        fields: dict[str, Any] = self.fields
        fields["title"].widget.attrs["placeholder"] = title_of(workshop)
        fields["theme"].choices = theme_choices(_("None"))
        fields["theme"].widget.attrs["data-reloads"] = True  # each theme has its ready plan
        if workshop.first_session:  # its session's settings hold these now
            del fields["title"], fields["theme"]


class ClueForm(SelfSavingForm):
    text = line(_("Clue"), limits.CLUE)
    question = lines(_("Your question for the room"), 2)
    comment = lines(_("Your comment, for you alone"), 2)

    def __init__(self, item: PlanItem) -> None:
        clue = item.planned
        super().__init__(
            f"{reverse('plan-text', args=[clue.workshop_id])}?clue={clue.pk}&",
            prefix=f"clue-{clue.pk}",
            initial={"text": item.clue.words, "question": clue.question, "comment": clue.comment},
        )


class WorkshopField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: Any) -> str:
        return f"{obj.group.name} · {title_of(obj)} · {date_format(obj.day)}"


class MoreCluesForm(forms.Form):
    lines = lines(
        _("Clues, one a line"), 4, help_text=_("Type them, or paste a list or a chart's positions.")
    )
    source = WorkshopField(Workshop.objects.none(), label=_("Another plan"), required=False)

    def __init__(self, workshop: Workshop, data: Any) -> None:
        super().__init__(data)
        others = Workshop.objects.filter(group__owner=workshop.group.owner_id)
        others = (
            others.exclude(clues=None, steps=None).exclude(pk=workshop.pk).select_related("group")
        )
        self.others = others.prefetch_related("sessions").reverse()
        fields: dict[str, Any] = self.fields
        fields["source"].queryset = self.others


class StepForm(SelfSavingForm):
    minutes = forms.IntegerField(label=_("Minutes"), min_value=0, max_value=MAX_MINUTES)
    heading = line(_("Heading"), limits.PROMPT)
    text = lines(_("A few lines"), 3)
    term = forms.ChoiceField(label=_("Archetype"))
    in_words = forms.ChoiceField(
        label=_("People answer"),
        choices=[(True, _("in a word, for a cloud")), (False, _("in a sentence"))],
    )
    card_count = forms.ChoiceField(
        label=_("Cards drawn at random"),
        choices=[(count, count) for count in range(FEWEST_CARDS, MOST_CARDS + 1)],
    )
    comment = lines(_("Your comment, for you alone"), 2)

    def __init__(self, step: PlanStep, has_cards: bool) -> None:
        super().__init__(
            f"{reverse('plan-text', args=[step.workshop_id])}?step={step.key}&",
            prefix=f"step-{step.key}",
            initial={name: getattr(step, name) for name in self.base_fields}
            | {"minutes": step.minutes or None},
            use_required_attribute=False,
        )
        fields: dict[str, Any] = self.fields
        fields["term"].choices = theme_choices(_("The workshop's theme"))
        if step.kind != StepKind.SLIDE:
            fields["heading"].label = _("Your question for the room")
        if step.kind == StepKind.CHOICE:
            usual = title_of_step(PlanStep(kind=step.kind), None)
            fields["heading"].widget.attrs["placeholder"] = usual
        names = FIELDS_OF.get(StepKind(step.kind), ())
        self.own_fields = [self[n] for n in names if not (n == "card_count" and has_cards)]


class TakeHomeForm(SelfSavingForm):
    introduction = lines(_("Introduction, for the handout"), 2)
    closing_note = lines(_("Closing note"), 2)
    assignment = lines(_("Homework"), 2)
    next_date = forms.DateField(
        label=_("We meet again"),
        help_text=_("If it is empty, the day of the group's next workshop is used."),
        widget=forms.TextInput({"type": "date"}),
        required=False,
    )

    def __init__(self, workshop: Workshop) -> None:
        initial = {name: getattr(workshop, name) for name in self.base_fields}
        super().__init__(f"{reverse('plan-text', args=[workshop.pk])}?", initial=initial)


class StepCardsForm(forms.Form):
    cards = forms.ModelMultipleChoiceField(
        Card.objects.none(),
        required=False,
        error_messages={"invalid_choice": _("The list has changed. Check it, and press again.")},
    )

    def __init__(self, step: PlanStep, data: Any) -> None:
        super().__init__(data)
        fields: dict[str, Any] = self.fields
        fields["cards"].queryset = Card.objects.filter(deck__owner=step.workshop.group.owner_id)


class PlannedGameForm(SettingsForm):
    """This is the settings of a game that has not begun. The plan gives its title and theme."""

    def __init__(self, workshop: Workshop, plan: GamePlan, data: Any) -> None:
        super().__init__(workshop.group.owner, data, initial=_initial(plan))
        fields: dict[str, Any] = self.fields
        fields["length"].required = self["unit"].value() != THE_PLAN
        fields["unit"].choices = [(THE_PLAN, _("the end of the plan")), *fields["unit"].choices]
        fields["hand_size"].help_text = _("Leave it empty, and it is chosen for those who come.")
        sizes = sorted({plan.rules.box, *range(BOX, (MOST_BOXES + 1) * BOX, BOX)})
        fields["box"].widget = forms.Select(choices=[(size, _boxes(size)) for size in sizes])
        fields["box"].label, fields["box"].help_text = _("Boxes that you have"), ""

    def planned_rules(self) -> dict[str, Any]:
        """Give the value for `Workshop.rules`."""
        data = self.cleaned_data
        if data["unit"] == THE_PLAN:
            data |= {"unit": "target", "length": None}
        return asdict(self.rules(teams=False)) | {"hand_size": data["hand_size"]}

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("unit") == THE_PLAN:
            self.errors.pop("length", None)  # its field is hidden
        return super().clean()


def _initial(plan: GamePlan) -> dict[str, Any]:
    by_the_plan = {"unit": THE_PLAN, "length": Rules().target}
    return (
        as_initial(plan.rules)
        | (by_the_plan if length_of(plan.rules) == NO_LENGTH else {})
        | {
            "hand_size": plan.rules.hand_size if plan.own_hands else None,
            "language": plan.language,
            **decks_as_initial(plan.decks),
        }
    )


def _boxes(cards: int) -> str:
    boxes, odd = divmod(cards, BOX)
    counted = ngettext("%(count)s card", "%(count)s cards", cards) % {"count": cards}
    return counted if odd else f"{boxes} ({counted})"
