"""The pages beside a plan: its game's rules and decks, and a step's cards."""

from collections.abc import Collection

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from workshop.core.alphabet import by_name
from workshop.courses.actions import plans, steps
from workshop.courses.game_plan import game_plan_of
from workshop.courses.views.plan_forms import PlannedGameForm, StepCardsForm
from workshop.courses.views.shared import done, own_workshop, page, posted
from workshop.decks import starter_deck
from workshop.decks.intake import CARD_SIDE
from workshop.decks.photos.reading import read_image
from workshop.decks.views.shared import own_decks, thumbs
from workshop.decks.views.uploads import posted_file
from workshop.groups.state import title_of
from workshop.models import Card
from workshop.models.courses import Workshop
from workshop.models.steps import StepKind


@own_workshop
def planned_game(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    if session := workshop.first_session:
        return redirect("dixit-settings", session.code)
    plan = game_plan_of(workshop)
    stored = form = PlannedGameForm(workshop, plan, None)
    if request.method == "POST":
        form = PlannedGameForm(workshop, plan, stored.with_changes(request.POST))
    if form.is_valid():
        language = form.cleaned_data["language"]
        plans.prepare_game(workshop, form.planned_rules(), form.chosen_decks(), language)
        return redirect(reverse("plan", args=[workshop.pk], fragment="step-game"))
    context = {"group": workshop.group, "workshop": workshop, "title": title_of(workshop)}
    return page(request, "planned_game", context | {"form": form, "stored": stored})


@own_workshop
def step_cards(request: HttpRequest, workshop: Workshop) -> HttpResponse:
    pictured = workshop.steps.filter(kind__in=(StepKind.SLIDE, StepKind.CHOICE))
    if (step := pictured.filter(key=request.GET.get("step", "")).first()) is None:
        return redirect("plan", workshop.pk)  # it was removed in another tab
    form = StepCardsForm(step, posted(request))

    def save(cards: Collection[Card]) -> None:
        if do == "upload":
            steps.show_picture(step, read_image(*posted_file(request), CARD_SIDE))
        else:
            steps.choose_cards(step, [] if do == "none" else cards)

    if (do := request.POST.get("do")) == "starter":
        starter_deck.ensure(workshop.group.owner)
        return redirect(request.get_full_path())
    if done(form, save):
        return redirect(reverse("plan", args=[workshop.pk], fragment=f"step-{step.key}"))
    stored = step.cards.values_list("pk", flat=True)
    return page(
        request,
        "step_cards",
        {
            "group": workshop.group,
            "workshop": workshop,
            "title": title_of(workshop),
            "step": step,
            "form": form,
            "ticked": request.POST.getlist("cards") if form.is_bound else list(map(str, stored)),
            "decks": [(deck, thumbs(deck.kept_cards)) for deck in by_name(own_decks(request))],
        },
    )
