"""The atlas: its contents, its cards, one archetype and one card."""

from collections import Counter
from collections.abc import Callable
from functools import wraps
from itertools import zip_longest
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from games.astrology.vocabulary import ARCHETYPES
from workshop.astrology.clues import Chip, name_of
from workshop.astrology.meanings import part_of
from workshop.astrology.texts import Texts
from workshop.core.download import download
from workshop.core.snapshot import snapshot
from workshop.core.views import View, teacher
from workshop.core.words import Word, gathered
from workshop.dixit.printing.atlas import atlas_on_paper
from workshop.dixit.screens.atlas import Atlas, Scope, archetype_counts, best_of, shown_words
from workshop.dixit.screens.atlas_rounds import answers_about, plays
from workshop.groups.state import group_names

CARDS_A_PAGE = 120
FAVOURITES_IN_VIEW = 12
WORDS_IN_VIEW = 30

Context = dict[str, Any]


class Filters(forms.Form):
    group = forms.ChoiceField(label=_("Group"), required=False)
    since = forms.DateField(
        label=_("From the day"), required=False, widget=forms.TextInput({"type": "date"})
    )
    until = forms.DateField(
        label=_("To the day"), required=False, widget=forms.TextInput({"type": "date"})
    )

    def __init__(self, owner: User, data: QueryDict) -> None:
        super().__init__(data)
        groups = [("", _("All groups")), *((group, group) for group in group_names(owner))]
        self.fields["group"].choices = groups  # type: ignore[attr-defined]

    def clean(self) -> None:
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and since > until:
            self.add_error("until", _("The last day is before the first."))

    @property
    def chosen(self) -> dict[str, Any]:
        self.is_valid()
        return {name: value for name, value in self.cleaned_data.items() if value}


def atlas_page(template: str) -> Callable[[Callable[..., Context]], View]:
    """Make a view of `page(request, atlas, **address)`. A faulty filter is shown and left out."""

    def decorate(page: Callable[..., Context]) -> View:
        @require_safe
        @login_required
        @wraps(page)
        def view(request: HttpRequest, **address: object) -> HttpResponse:
            with snapshot():
                filters = Filters(teacher(request), request.GET)
                chosen = filters.chosen
                context = page(request, Atlas(Scope(teacher(request), **chosen)), **address)
            context |= {"filters": filters, "query": f"?{urlencode(chosen)}" if chosen else ""}
            return render(request, f"dixit/atlas/{template}.html", context)

        return view

    return decorate


@atlas_page("contents")
def contents(request: HttpRequest, atlas: Atlas) -> Context:
    groups = atlas.contents()
    entries = [entry for _label, entries in groups for entry in entries]
    return {
        "groups": groups,
        "played": any(entry.rounds or entry.favourites for entry in entries),
        "pictured": any(entry.favourites for entry in entries),
    }


@atlas_page("projected")
def projected(request: HttpRequest, atlas: Atlas) -> Context:
    plates = atlas.plates(request.GET.get("at", ""))
    return {"plates": [(*plate, following) for plate, following in zip_longest(plates, plates[1:])]}


@require_safe
@login_required
def printed(request: HttpRequest) -> HttpResponseBase:
    with snapshot():
        scope = Scope(teacher(request), **Filters(teacher(request), request.GET).chosen)
        return download(atlas_on_paper(Atlas(scope)), f"{_('Atlas')} {scope.group}", "pdf")


@atlas_page("cards")
def cards(request: HttpRequest, atlas: Atlas) -> Context:
    chosen = atlas.chosen(atlas.scope.rounds)
    return {"page": Paginator(chosen, CARDS_A_PAGE).get_page(request.GET.get("page"))}


@atlas_page("archetype")
def archetype(request: HttpRequest, atlas: Atlas, term: str) -> Context:
    if term not in ARCHETYPES:
        raise Http404
    rounds = atlas.rounds_about(term)
    chosen = atlas.chosen_for(term)
    favourites = best_of(chosen, FAVOURITES_IN_VIEW)
    page, played = plays(rounds, request.GET.get("page", ""))
    said = shown_words(rounds).values_list("text", flat=True)
    return {
        "archetype": Chip(term, name_of(term)),
        "part": part_of(term, Texts(teacher(request).pk)),
        "words": gathered([*map(Word, said), *atlas.words_answered(term)])[:WORDS_IN_VIEW],
        "exercises": answers_about(atlas, term),
        "favourites": favourites,
        "others": [each for each in chosen if each not in favourites],
        "page": page,
        "plays": played,
    }


@atlas_page("card")
def card(request: HttpRequest, atlas: Atlas, pk: int) -> Context:
    if pk not in atlas.cards:
        raise Http404
    rounds = atlas.rounds_with(atlas.cards[pk])
    page, played = plays(rounds, request.GET.get("page", ""), atlas.copies_of(atlas.cards[pk]))
    picked = Counter({term: atlas.picks(term)[atlas.cards[pk]] for term in atlas.exercises})
    return {
        "card": atlas.cards[pk],
        "times": page.paginator.count + picked.total(),
        "archetypes": archetype_counts(rounds, picked),
        "page": page,
        "plays": played,
    }
