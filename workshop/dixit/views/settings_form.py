"""A game's rules and details, as chosen at set-up and changed later."""

from collections.abc import Collection
from dataclasses import asdict, replace
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.forms.boundfield import BoundField, BoundWidget
from django.http import QueryDict
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.dixit.rules import (
    GAME,
    MAX_MINUTES,
    MAX_SPREAD,
    MIN_SPREAD,
    PRESETS,
    USUAL_SPREAD,
    Rules,
)
from games.dixit.teams import LARGEST_HAND, SOLO_HAND, TEAM_HAND, Hands
from workshop import limits
from workshop.astrology.clues import term_groups
from workshop.core.forms import NamedChoicesField, UncutField
from workshop.decks import starter_deck
from workshop.groups.state import group_names
from workshop.models import Deck, Session
from workshop.pages.set_up import own_games

SWITCHES = ("vote_bonus", "no_vote_penalty", "hint_penalty")
AS_THEY_ARE = (
    *("two_cards", "box", "archetypes", "house_word", "sign_word"),
    *("hidden_standings", "beginners"),
)
# How the cards are dealt: not by the app, to phones, or to the board as an open spread.
FROM_A_BOX, TO_PHONES, FACE_UP = "False", "True", "face-up"
# The rules that can give a game its length, each with the most that set-up allows.
LONGEST = {"laps": 20, "rounds": 200, "minutes": MAX_MINUTES, "target": limits.POINTS}
TOO_LONG = {
    "laps": _("Play %(most)s laps at most."),
    "rounds": _("Play %(most)s rounds at most."),
    "minutes": _("Play %(most)s minutes at most."),
}

ONE_CHOICE = [("length", "unit"), ("preset", *SWITCHES)]  # fields that mean nothing apart
PRESETS_IN_WORDS = {
    "extended": _(
        "+1 for each vote on your card, −1 if it draws none. Each hint costs the Narrator 1."
    ),
    "without-3c": _(
        "+1 for each vote on your card. No penalty for a hint, or for a card without votes."
    ),
    "without-3b": _("−1 if your card draws no vote. Votes on it earn nothing."),
    "own": _("Tick the bonus and the penalties that you want."),
    "classic": _(
        "If all or none find it, the Narrator gets 0 and the rest 2. +1 for each vote on your card."
    ),
}


def theme_choices(blank: object) -> list[tuple[str, object]]:
    groups = ((label, [(t.id, t.name) for t in terms]) for label, terms in term_groups()[:3])
    return [("", blank), *groups]


class SettingsForm(forms.Form):
    use_required_attribute = False

    title = UncutField(label=_("Title"), max_length=limits.TITLE, required=False)
    length = forms.IntegerField(label=_("Play to"), min_value=1, max_value=limits.POINTS)
    unit = forms.ChoiceField(
        choices=[
            ("target", _("points")),
            ("laps", _("laps")),
            ("rounds", pgettext_lazy("a game's length", "rounds")),
            ("minutes", pgettext_lazy("a game's length", "minutes")),
        ]
    )
    hidden_standings = forms.BooleanField(
        label=_("Hide the standings until the end"), required=False
    )
    beginners = forms.BooleanField(
        label=_("Show the clue's keywords before the vote"), required=False
    )
    dealt = forms.ChoiceField(
        label=_("Cards"),
        choices=[
            (FROM_A_BOX, _("A box of cards on the table")),
            (TO_PHONES, _("Dealt to phones")),
            (FACE_UP, _("An open spread on the board: for a video call, or with no phones")),
        ],
        widget=forms.RadioSelect,
    )
    open_spread = forms.TypedChoiceField(
        label=_("Cards in the spread"),
        choices=[(count, count) for count in range(MIN_SPREAD, MAX_SPREAD + 1)],
        coerce=int,
        required=False,
        empty_value=None,
    )
    preset = forms.ChoiceField(
        label=_("Scoring"),
        choices=[
            ("extended", _("Extended")),
            ("without-3c", pgettext_lazy("scoring", "Basic")),
            ("without-3b", _("Basic without 3b and 4")),
            ("classic", _("Classic Dixit")),
            ("own", _("My own choice of 3b, 3c and 4")),
        ],
        widget=forms.RadioSelect,
    )
    vote_bonus = forms.BooleanField(label=_("3b: +1 for each vote on your card"), required=False)
    no_vote_penalty = forms.BooleanField(label=_("3c: −1 if it drew no vote"), required=False)
    hint_penalty = forms.BooleanField(label=_("4: −1 for each Narrator's hint"), required=False)
    archetypes = forms.TypedChoiceField(
        label=_("Archetypes in a clue"), choices=[(2, "2"), (3, "3")], coerce=int
    )
    hand_size = forms.IntegerField(
        label=_("Cards in a hand"),
        help_text=_("Leave it empty for 7, or 5 in teams."),
        min_value=1,
        max_value=LARGEST_HAND,
        required=False,
    )
    box = forms.IntegerField(
        label=_("Cards that you have"),
        help_text=_("One box holds 84."),
        min_value=9,
        max_value=9999,
    )
    one_hand_a_team = forms.BooleanField(label=_("A team shares one hand"), required=False)
    two_cards = forms.BooleanField(label=_("With three seats, lay two cards each"), required=False)
    language = forms.ChoiceField(label=_("Language of the board"), choices=settings.LANGUAGES)
    house_word = forms.ChoiceField(
        label=_("In Polish, a house is"), choices=[("sektor", "sektor"), ("dom", "dom")]
    )
    sign_word = forms.ChoiceField(
        label=_("In Polish, a sign is"), choices=[("znak", "znak"), ("faza", "faza")]
    )
    theme = forms.ChoiceField(
        label=_("Theme"), help_text=_("Suggested clues will include it."), required=False
    )
    group = UncutField(
        label=_("Group"),
        help_text=_("To find its sessions again in the list and the atlas."),
        max_length=limits.GROUP,
        required=False,
    )
    decks = NamedChoicesField(
        label=_("Decks"),
        queryset=Deck.objects.none(),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    starter = forms.BooleanField(label=_("Starter deck"), required=False)

    def __init__(self, owner: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fields: dict[str, Any] = self.fields
        fields["decks"].queryset = Deck.objects.filter(owner=owner, removed=False, starter=False)
        fields["title"].widget.attrs |= {"placeholder": _("Astrological Dixit"), "dir": "auto"}
        fields["unit"].widget.attrs["aria-label"] = _("Points, laps, rounds or minutes")
        fields["group"].widget.attrs |= {"list": "groups", "dir": "auto", "autocomplete": "off"}
        self.owner, self.groups = owner, group_names(owner)
        fields["theme"].choices = theme_choices(_("None"))

    @property
    def presets(self) -> list[tuple[BoundWidget, object]]:
        return [(option, PRESETS_IN_WORDS[option.data["value"]]) for option in self["preset"]]

    @property
    def has_rare_scoring(self) -> bool:
        """Say whether the scoring is one of those that the page folds away."""
        return any(option.data["selected"] for option in self["preset"][2:])

    @property
    def as_shown(self) -> str:
        """Give what a browser would send untouched. The page sends it back as `shown`."""
        return urlencode([(each.name, value) for each in self for value in _as_sent(each)])

    def with_changes(self, sent: QueryDict) -> QueryDict:
        """Lay what was changed on a page over these settings, which may be newer than its own."""
        if not (page := sent.get("shown")):
            return sent
        shown, now, merged = QueryDict(page), QueryDict(self.as_shown), sent.copy()
        for name in self.fields:
            together = next((names for names in ONE_CHOICE if name in names), [name])
            if all(sent.get(each, "") == shown.get(each, "") for each in together):
                merged.setlist(name, now.getlist(name))
        before, ticked = set(shown.getlist("decks")), set(sent.getlist("decks"))
        decks = {*now.getlist("decks"), *(ticked - before)} - (before - ticked)
        merged.setlist("decks", sorted(decks))
        return merged

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        unit = data.get("unit", "")
        if unit in TOO_LONG and data.get("length", 0) > LONGEST[unit]:
            self.add_error("length", TOO_LONG[unit] % {"most": LONGEST[unit]})
        with translation.override(data.get("language")):  # the board's
            data["title"] = data.get("title") or str(_("Astrological Dixit"))
        if data.get("dealt") in (TO_PHONES, FACE_UP) and not data.get("decks"):
            data["starter"] = True
        return data

    def chosen_decks(self) -> list[Deck]:
        """List the ticked decks. The starter deck joins the library if it is one of them."""
        starter = [starter_deck.ensure(self.owner)] if self.cleaned_data["starter"] else []
        return [*self.cleaned_data["decks"], *starter]

    def rules(self, *, teams: bool, hands: Hands | None = None) -> Rules:
        data = self.cleaned_data
        switches = PRESETS.get(data["preset"]) or [data[switch] for switch in SWITCHES]
        usual = TEAM_HAND if teams else SOLO_HAND
        hands = hands or Hands(data["hand_size"] or usual, data["one_hand_a_team"])
        chosen = {name: data[name] for name in AS_THEY_ARE}
        chosen |= dict(zip(SWITCHES, switches, strict=True))
        chosen |= {"target": None, data["unit"]: data["length"]}
        return Rules(
            scoring="classic" if data["preset"] == "classic" else "torun",
            hand_size=hands.size,
            one_hand_a_team=hands.one_a_team and data["dealt"] == FROM_A_BOX,
            dealt=data["dealt"] == TO_PHONES,
            open_spread=(data["open_spread"] or USUAL_SPREAD) if data["dealt"] == FACE_UP else 0,
            theme=data["theme"] or None,
            **chosen,
        )


def decks_as_initial(decks: Collection[Deck]) -> dict[str, Any]:
    own = [deck for deck in decks if not deck.starter]
    return {"decks": own, "starter": len(own) < len(decks)}


def _as_sent(field: BoundField) -> list[object]:
    if isinstance(field.field, forms.ChoiceField):
        return [option.data["value"] for option in field if option.data["selected"]]
    if isinstance(field.field, forms.BooleanField):
        return ["on"] if field.value() else []
    return [] if field.value() is None else [field.value()]


def as_initial(rules: Rules) -> dict[str, Any]:
    switches = tuple(getattr(rules, switch) for switch in SWITCHES)
    preset = next((name for name, on in PRESETS.items() if on == switches), "own")
    unit = next((unit for unit in LONGEST if getattr(rules, unit) is not None), "target")
    return asdict(rules) | {
        "preset": "classic" if rules.scoring == "classic" else preset,
        "dealt": FACE_UP if rules.open_spread else TO_PHONES if rules.dealt else FROM_A_BOX,
        "open_spread": rules.open_spread or USUAL_SPREAD,
        "unit": unit,
        "length": getattr(rules, unit),
    }


def settings_of(session: Session) -> dict[str, Any]:
    return as_initial(Rules(**session.rules)) | {
        "title": session.title,
        "group": session.group_name,
        "language": session.language,
        **decks_as_initial(list(session.decks.all())),
    }


def usual_settings(owner: User, *, dealt: str) -> dict[str, Any]:
    """Return the last game's rules, without those that went with its subject or its teams."""
    last, alike = own_games(owner, GAME).first(), _games_dealt(owner, dealt).first()
    rules = Rules(**last.rules) if last else Rules()
    cards = Rules(**alike.rules) if alike else rules
    rules = replace(rules, box=cards.box, open_spread=cards.open_spread)
    return as_initial(replace(rules, theme=None, one_hand_a_team=False)) | {
        "dealt": dealt,
        "hand_size": None,
        "decks": usual_decks(owner, dealt=dealt),
        "starter": alike.decks.filter(starter=True).exists() if alike else False,
        "remembered": last is not None,
    }


def _games_dealt(owner: User, dealt: str) -> QuerySet[Session]:
    games = own_games(owner, GAME)
    face_up = games.filter(rules__open_spread__gt=0)
    if dealt == FACE_UP:
        return face_up
    return games.filter(rules__dealt=dealt == TO_PHONES).exclude(pk__in=face_up)


def usual_decks(owner: User, *, dealt: str) -> list[Deck]:
    """List the decks last used with that kind of cards, or else the teacher's only deck.

    A deck may hold just the few cards of one table photo, so it is not dealt unasked.
    """
    decks = Deck.objects.filter(owner=owner, removed=False, starter=False)
    if last := _games_dealt(owner, dealt).filter(decks__in=decks).first():
        return list(decks.filter(sessions=last))
    return list(decks) if len(decks) == 1 and dealt == FROM_A_BOX else []
