"""Earlier rounds to try again at home, with the answers on a page of their own."""

from typing import Any

from django.utils.formats import date_format
from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from games.astrology.clue import Clue
from games.dixit.rules import Rules
from workshop.astrology.clues import ShownClue, shown_clue
from workshop.astrology.glyphs import glyph_files
from workshop.astrology.meanings import reading_of
from workshop.astrology.texts import Texts
from workshop.core.typeset import typeset
from workshop.decks.faces import faces_of
from workshop.groups.revisiting import choices_in
from workshop.groups.state import rules_of
from workshop.models import Round
from workshop.models.courses import Group


def worksheet_of(group: Group, rounds: list[Round]) -> bytes:
    """Typeset the worksheet, which holds nobody's name and nothing that the teacher noted."""
    texts, rules = Texts(group.owner_id), rules_of(group)
    tasks = [_task(round_, texts, rules) for round_ in rounds]
    data = {
        "title": _("Worksheet"),
        "group": group.name,
        "tasks": tasks,
        "labels": {
            "how": _("For each clue, circle the card that you think the Narrator chose."),
            "why": _("Which detail of the picture tells you so?"),
            "answers": _("Answers"),
            "comfort": _("Another card is another association, not a wrong answer."),
        },
    }
    glyphs = glyph_files(term for task in tasks for term in task["glyphs"])
    cards = faces_of(group.owner_id, (each for task in tasks for each in task["cards"]), "phone")
    return typeset("worksheet.typ", data, glyphs | cards)


def _task(round_: Round, texts: Texts, rules: Rules) -> dict[str, Any]:
    clue = shown_clue(round_, rules) or ShownClue("")
    choices = choices_in(round_)
    answer = next(choice for choice in choices if choice.narrators)
    ours = reading_of(Clue.from_data(round_.clue), texts, rules) if round_.clue else None
    return {
        "glyphs": [chip.id for chip in clue.chips],
        "words": clue.words,
        "date": date_format(localdate(round_.session.created_at)),
        "cards": [choice.picture for choice in choices],
        "picture": answer.picture,
        "answer": _("The Narrator chose card %(number)s.") % {"number": answer.number},
        "reading": ours.in_full if ours else "",
        "question": str(ours.question) if ours else "",
    }
