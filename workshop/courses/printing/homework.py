"""A workshop's homework as a PDF for a phone: the group's, or one person's with their chart."""

from functools import cached_property
from typing import Any

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.astrology.clue import Clue
from games.astrology.wording import glyph_ids
from games.dixit.rules import GAME, Rules
from workshop.astrology.glyphs import glyph_files
from workshop.astrology.meanings import reading_of
from workshop.astrology.texts import Texts
from workshop.core.download import numbered_pdfs
from workshop.courses.game_plan import game_plan_of
from workshop.groups.charts import MemberChart, charts_to_take_home, placements_to_take_home
from workshop.groups.homework import tasks_of
from workshop.groups.plan_words import from_plan, letter_of
from workshop.groups.state import title_of
from workshop.models.courses import Workshop
from workshop.records.stationery import Stationery, next_meeting


class Homework:
    """Homework is chosen once, however many copies are asked for, in the active language."""

    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._texts = Texts(workshop.group.owner_id)
        self._stationery = Stationery(workshop.group.owner_id)
        self._tasks = tasks_of(workshop)
        game = workshop.sessions.filter(game=GAME).order_by("pk").first()
        self._rules = Rules(**game.rules) if game else game_plan_of(workshop).rules

    def as_pdf(self, own: MemberChart | None = None) -> bytes:
        data = self.data(own)
        cards = {
            f"{number}-{place}.jpg": card
            for number, task in enumerate(self._tasks)
            for place, card in enumerate(task.cards)
        }
        terms = [term for each in data["tasks"] + data["placements"] for term in each["glyphs"]]
        glyphs = glyph_files(filter(None, [*terms, data["theme"]]))
        return self._stationery.typeset("homework.typ", data, cards | glyphs)

    def zipped(self) -> bytes:
        """Zip a PDF for each person with a chart, and one for everybody else."""
        own = [(chart.name, self.as_pdf(chart)) for chart in charts_to_take_home(self._workshop)]
        return numbered_pdfs([*own, (_("Everybody else"), self.as_pdf())])

    def data(self, own: MemberChart | None = None) -> dict[str, Any]:
        placements = placements_to_take_home(own, self._rules, self._texts)
        name = own.name if own and placements else ""
        return self._everyones | {"name": name, "placements": [p.on_paper for p in placements]}

    @cached_property
    def _everyones(self) -> dict[str, Any]:
        workshop, letter = self._workshop, letter_of(self._workshop.pk)
        return {
            "title": title_of(workshop),
            "about": [workshop.group.name, date_format(workshop.day, "j E Y")],
            "theme": self._rules.theme or "",
            "assignment": from_plan(letter.assignment),
            "next_meeting": next_meeting(letter.next_date),
            "tasks": [self._task(task.clue) | {"cards": len(task.cards)} for task in self._tasks],
            "words": _words(),
        }

    def _task(self, clue: Clue) -> dict[str, object]:
        read = reading_of(clue, self._texts, self._rules)
        return {
            "glyphs": glyph_ids(clue),
            "clue": read.words,
            "reading": [read.plain, read.reading],
            "question": read.question,
        }


def _words() -> dict[str, str]:
    return {
        "homework": _("Homework"),
        "assignment": _("Your assignment"),
        "clues": _("New clues"),
        "how": _(
            "For each clue, choose the card that suits it best, and say why. No card is wrong. "
            "The readings are at the end: look at them once you have chosen."
        ),
        "why": _("Which card do you choose, and which detail tells you so?"),
        "own_chart": _("In your own chart"),
        "readings": _("The readings"),
    }
