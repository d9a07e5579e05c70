"""A plan's page is one form, so whichever button is pressed, all that was typed is kept."""

from functools import partial
from typing import Any

from django.db import transaction
from django.http import QueryDict
from django.urls import reverse

from games.astrology.clue import Clue
from games.astrology.vocabulary import SIGNS, TERMS, WIDER_TERMS
from workshop import limits
from workshop.astrology.clues import name_of
from workshop.astrology.meanings import reading_of
from workshop.astrology.texts import Texts
from workshop.core.actions.sessions import refresh_screens
from workshop.core.names import one_line
from workshop.core.views import as_number
from workshop.core.write_lock import teachers_turn
from workshop.courses.actions import plans
from workshop.courses.ready_plans import LEVELS, ready_clues, ready_title
from workshop.courses.views.forms import ClueForm, DetailsForm, MoreCluesForm
from workshop.courses.views.shared import done
from workshop.groups.plan import PlanItem, items_of, shown_planned
from workshop.groups.state import rules_of, theme_of, title_of
from workshop.models.courses import Group, Workshop


class PlanEditor:
    def __init__(self, workshop: Workshop, data: QueryDict | None) -> None:
        self.workshop = workshop
        self.data = data = None if data is None else data.copy()
        self.rules = rules_of(workshop.group)
        self.texts = Texts(workshop.group.owner_id)
        self.details = DetailsForm(workshop, data)
        self.more = MoreCluesForm(workshop, data)
        items = items_of(workshop, self.rules)
        self.rows = [(item, self._form_of(item)) for item in items]
        self.next_address = reverse("plan", args=[workshop.pk])
        if data:
            self._keep_untouched(data)

    def _keep_untouched(self, data: QueryDict) -> None:
        """Keep the stored value of each untouched field, since another tab may have changed it."""
        untouched = data.get("untouched", "").split()
        for form in (self.details, *(form for _, form in self.rows)):
            for field in form:
                if field.html_name in untouched:
                    data[field.html_name] = str(field.initial or "")

    def _form_of(self, item: PlanItem) -> ClueForm:
        planned, prefix = item.planned, f"clue-{item.planned.pk}"
        # A clue that was not sent is newer than the page.
        sent = self.data is not None and f"{prefix}-text" in self.data
        initial = {
            "text": item.clue.words,
            "question": planned.question,
            "comment": planned.comment,
        }
        form = ClueForm(self.data if sent else None, prefix=prefix, initial=initial)
        if planned.clue:
            usual = reading_of(Clue.from_data(planned.clue), self.texts, self.rules).question
            form.fields["question"].widget.attrs["placeholder"] = str(usual)
        return form

    def save(self) -> bool:
        """Save the plan: all or nothing for a button, and all it can for a pause in typing."""
        do = self.data.get("do", "").split() if self.data else []
        with teachers_turn(self.workshop.group.owner_id):
            saved = [done(self.details, self._save_details)]
            saved += [
                done(form, partial(self._save_clue, item))
                for item, form in self.rows
                if form.is_bound and do != ["remove", str(item.planned.pk)]
            ]
            saved.append(done(self.more, partial(self._add_and_do, do)))
            transaction.set_rollback(bool(do) and not all(saved))
        return all(saved)

    @property
    def problems(self) -> list[str]:
        """The errors, each after its clue's number or its field's label."""
        found = [(field.label, field.errors) for field in self.details]
        found += [
            (str(number), errors)
            for number, (_, form) in enumerate(self.rows, 1)
            for errors in form.errors.values()
        ]
        return [f"{where}: {error}" for where, errors in found for error in errors]

    def _save_details(self, **details: Any) -> None:
        if "title" in details:
            details["title"] = one_line(details["title"], limits.TITLE)
        Workshop.objects.filter(pk=self.workshop.pk).update(**details)
        self.workshop.refresh_from_db()

    def _save_clue(self, item: PlanItem, text: str, question: str, comment: str) -> None:
        if text != item.clue.words:
            plans.reword(item.planned, text)
        plans.annotate(item.planned, question, comment)

    def _add_and_do(self, do: list[str], lines: str, source: Workshop | None) -> None:
        workshop = self.workshop
        plans.add_lines(workshop, lines)
        match do:
            case ["add"]:
                self.next_address += "#more"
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
            case ["print"]:
                self.next_address = reverse("print-plan", args=[workshop.pk])
            case ["start"]:
                self.next_address = reverse("roll-call", args=[workshop.pk])
        refresh_screens(workshop.sessions.all())

    def context(self) -> dict[str, Any]:
        workshop, theme = self.workshop, theme_of(self.workshop)
        sign = theme if theme in SIGNS else None
        return {
            "group": workshop.group,
            "workshop": workshop,
            "title": title_of(workshop),
            "theme": theme,
            "details": self.details,
            "more": self.more,
            "rows": [
                (item, form, _untaught(item, workshop.group, theme)) for item, form in self.rows
            ],
            "ready": sign and self._ready(sign),
            "signs": [(each, name_of(each), ready_title(each)) for each in SIGNS if each != sign],
        }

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
