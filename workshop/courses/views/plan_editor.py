"""A plan's page and its buttons. Its fields save themselves, through `actions/plan_texts.py`."""

from collections import defaultdict
from functools import partial
from typing import Any
from urllib.parse import quote

from django.db import transaction
from django.http import QueryDict
from django.urls import reverse

from games.astrology.clue import Clue
from games.astrology.vocabulary import SIGNS, TERMS, WIDER_TERMS
from games.dixit.teams import form_teams, usual_team_size
from workshop.astrology.clues import name_of
from workshop.astrology.meanings import reading_of
from workshop.astrology.texts import Texts
from workshop.core.views import as_number
from workshop.core.write_lock import teachers_turn
from workshop.courses.actions import plans, playing, steps
from workshop.courses.actions.plan_changes import changing_plan
from workshop.courses.game_plan import game_plan_of
from workshop.courses.ready_plans import LEVELS, ready_clues, ready_title
from workshop.courses.views.plan_forms import (
    ClueForm,
    DetailsForm,
    MoreCluesForm,
    StepForm,
    TakeHomeForm,
)
from workshop.courses.views.shared import done
from workshop.decks.pictures import url_of
from workshop.groups.charts import agreed_at
from workshop.groups.exercises import answered_at
from workshop.groups.plan import PlanItem, items_of, shown_planned
from workshop.groups.running_order import steps_of
from workshop.groups.state import last_team_size, rules_of, theme_of, title_of
from workshop.models import Card
from workshop.models.courses import Group, Workshop
from workshop.models.steps import new_key


class PlanEditor:
    def __init__(self, workshop: Workshop, data: QueryDict | None) -> None:
        self.workshop = workshop
        self.rules = rules_of(workshop.group)
        self.texts = Texts(workshop.group.owner_id)
        self.more = MoreCluesForm(workshop, data)
        self.next_address = reverse("plan", args=[workshop.pk])

    def _form_of(self, item: PlanItem) -> ClueForm:
        form = ClueForm(item)
        if clue := item.planned.clue:
            usual = reading_of(Clue.from_data(clue), self.texts, self.rules).question
            form.fields["question"].widget.attrs["placeholder"] = str(usual)
        return form

    def press(self, button: str) -> bool:
        """Add the clues that were typed, and do what the button says: both, or neither."""
        with teachers_turn(self.workshop.group.owner_id):
            self.workshop.refresh_from_db()
            accepted = bool(done(self.more, partial(self._add_and_do, button.split())))
            transaction.set_rollback(not accepted)
        return accepted

    def _add_and_do(self, do: list[str], lines: str, source: Workshop | None) -> None:
        with changing_plan(self.workshop):
            plans.add_lines(self.workshop, lines)
            self._do(do, source)

    def _do(self, do: list[str], source: Workshop | None) -> None:
        workshop = self.workshop
        match do:
            case ["add"]:
                self.next_address += "#more"
            case ["add-clues", *words]:
                plans.add_lines(workshop, " ".join(words).replace("|", "\n"))
                self.next_address += "#group-charts"
            case ["ready", sign, level] if sign in SIGNS and level in LEVELS:
                plans.use_ready_plan(workshop, sign, level)
            case ["copy"] if source:
                plans.copy_plan(workshop, source)
            case ["move", pk, position]:
                plans.move_clue(workshop, as_number(pk), as_number(position))
                self.next_address += f"#clue-{as_number(pk)}"
            case ["remove", pk]:
                workshop.clues.filter(pk=as_number(pk)).delete()
                self.next_address += "#clues"
            case ["add-step", kind, key]:
                self.next_address += f"#step-{steps.add_step(workshop, kind, key)}"
            case ["move-step", key, position]:
                steps.move_step(workshop, key, as_number(position))
                self.next_address += f"#step-{quote(key)}"
            case ["remove-step", key]:
                steps.remove_step(workshop, key)
                self.next_address += "#steps"
            case ["rehearse"]:
                self.next_address = reverse("console", args=[playing.rehearse(workshop).code])
            case ["print"]:
                self.next_address = reverse("print-plan", args=[workshop.pk])
            case ["file"]:
                self.next_address = reverse("plan-file", args=[workshop.pk])
            case ["start"]:
                self.next_address = reverse("roll-call", args=[workshop.pk])

    def context(self) -> dict[str, Any]:
        workshop, theme = self.workshop, theme_of(self.workshop)
        sign = theme if theme in SIGNS else None
        return {
            "group": workshop.group,
            "workshop": workshop,
            "title": title_of(workshop),
            "theme": theme,
            "details": DetailsForm(workshop),
            "more": self.more,
            "take_home": TakeHomeForm(workshop),
            "has_charts": agreed_at(workshop).exists(),
            **self._running_order(),
            **self._game(),
            "rows": [
                (item, self._form_of(item), _untaught(item, workshop.group, theme))
                for item in items_of(workshop, self.rules)
            ],
            "ready": sign and self._ready(sign),
            "signs": [(each, name_of(each), ready_title(each)) for each in SIGNS if each != sign],
        }

    def _running_order(self) -> dict[str, Any]:
        order, cards = steps_of(self.workshop.pk), defaultdict(list)
        shown = Card.objects.filter(plan_steps__workshop=self.workshop)
        for key, picture in shown.values_list("plan_steps__key", "picture"):
            cards[key].append(url_of(picture, "thumb"))
        answered = {each.step.key for each in answered_at(self.workshop.pk)}
        there = {step.kind for step in order}.intersection(steps.ONE_A_PLAN)
        return {
            "steps": [
                (step, StepForm(step, step.key in cards), cards[step.key], step.key in answered)
                for step in order
            ],
            "minutes": sum(step.minutes for step in order),
            "kinds": [(kind, new_key()) for kind in steps.USUAL_MINUTES if kind not in there],
        }

    def _game(self) -> dict[str, Any]:
        """Describe the game as it would be if everyone on the list came."""
        if self.workshop.first_session:
            return {}
        plan, group = game_plan_of(self.workshop), self.workshop.group
        people = group.members.filter(forgotten=False, guest=False).count()
        size = last_team_size(group) or usual_team_size(people)
        return {"game": plan.summary(people, len(form_teams(range(people), size)))}

    def _ready(self, sign: str) -> dict[str, Any]:
        lists = {
            level: [shown_planned(each, self.rules).words for each in ready_clues(sign, level)]
            for level in LEVELS
        }
        return {"sign": sign, "title": ready_title(sign), **lists}


def _untaught(item: PlanItem, group: Group, theme: str) -> list[str]:
    """Name the clue's terms that are new to the group, except the workshop's theme."""
    known = {*(group.known or TERMS), *WIDER_TERMS, theme}
    return list(dict.fromkeys(chip.name for chip in item.clue.chips if chip.id not in known))
