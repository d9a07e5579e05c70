"""The form that starts a game of Dixit: its settings, and who plays."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.dixit.rules import MIN_SEATS
from games.dixit.teams import Hands
from games.refusal import Refusal
from workshop.core.actions.seating import NewSeat
from workshop.core.refusals import explain
from workshop.decks.starter import COUNT
from workshop.dixit.actions.setup import seats_for
from workshop.dixit.screens.lobby import Shortage, shortage
from workshop.dixit.views.settings_form import SettingsForm
from workshop.dixit.views.tables_form import SeatingChart, TablesForm
from workshop.pages.set_up import StartsOnce
from workshop.records.roster.reading import read_text

LARGEST_TEAM = 4
TEAM_SIZE = forms.TypedChoiceField(
    label=_("Teams"),
    choices=[
        ("", _("Pairs, with more than 12 people")),
        (1, _("No teams")),
        (2, _("Pairs")),
        (3, _("Threes")),
        (LARGEST_TEAM, _("Fours")),
    ],
    coerce=int,
    empty_value=None,
    required=False,
)


class DixitSetUpForm(SettingsForm, TablesForm, StartsOnce):
    names = forms.CharField(
        label=_("Names"),
        help_text=_("One a line, or paste a list. Leave it empty, and people add their own."),
        required=False,
        widget=forms.Textarea({"rows": 7, "dir": "auto", "spellcheck": "false"}),
    )
    team_size = TEAM_SIZE
    offer = forms.CharField(required=False)  # which proposal was picked, when the cards are short

    seats: list[NewSeat]  # with several tables, those of the fullest
    chart = SeatingChart()
    left_out: Sequence[tuple[str, str]] = ()

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        try:
            entries = []
            if data.get("names"):
                table = read_text(data["names"])
                entries, self.left_out = table.certain_entries(), table.passed_over
            self.seats = seats_for(entries, data.get("team_size"))
            self._offer_tables([name for seat in self.seats for name in seat.people])
        except Refusal as refusal:
            self.add_error("names", explain(refusal))
        return data

    def _offer_tables(self, names: list[str]) -> None:
        size, group = self.cleaned_data.get("team_size"), self.cleaned_data.get("group", "")
        self.chart = self.chart_for(names, size, self.owner.pk, group)
        if self.chart.tables:
            self.seats = self.chart.fullest

    @property
    def people(self) -> int:
        return sum(len(seat.people) for seat in self.seats)

    @property
    def has_teams(self) -> bool:
        return self.people > len(self.seats)

    @property
    def has_too_few_teams(self) -> bool:
        return self.has_teams and len(self.seats) < MIN_SEATS

    @property
    def shortage(self) -> Shortage | None:
        data, rules = self.cleaned_data, self.rules(teams=self.has_teams)
        dealt = sum(deck.kept_cards.count() for deck in data["decks"]) + COUNT * data["starter"]
        return shortage(
            rules, rules.box if rules.from_a_box else dealt, self.people, len(self.seats)
        )

    @property
    def hands(self) -> Hands | None:
        """The proposal that was picked, or else the first."""
        offers = short.offers if (short := self.shortage) else []
        shared = self.cleaned_data["offer"] == "shared"
        return min(offers, key=lambda hands: hands.one_a_team != shared, default=None)
