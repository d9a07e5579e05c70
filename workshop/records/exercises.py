"""What a workshop's exercises put in its handout. No record holds them."""

from collections.abc import Sequence
from itertools import groupby

from django.utils.translation import gettext as _

from workshop.astrology.clues import ClueRules, shown_clue
from workshop.groups.exercises import GivenAnswer, HeldExercise
from workshop.groups.running_order import title_of_step
from workshop.models.steps import StepKind
from workshop.records.bidi import isolated, listed
from workshop.records.game import Figure, Quote, Section


def sections_of(exercises: Sequence[HeldExercise], rules: ClueRules) -> list[Section]:
    """Give each step a section: so a warm-up's exercises share one."""
    sections = []
    for step, of_step in groupby(exercises, lambda exercise: exercise.step):
        label, heading = str(StepKind(step.kind).label), title_of_step(step, rules.theme)
        if step.kind == StepKind.WARM_UP:
            figures = [figure for each in of_step for figure in _revisited(each, rules)]
            sections.append(Section(label, _("Which card is the Narrator's?"), figures=figures))
            continue
        exercise = next(of_step)
        typed = [answer for answer in exercise.answers if answer.text]
        sections.append(
            Section(
                label,
                heading,
                remark=_("Answers: %(answered)s") % {"answered": exercise.answered},
                figures=_picked(exercise),
                words=list(map(Quote.of_word, exercise.words)),
                lines=[] if exercise.wants_words else list(map(_line, typed)),
            )
        )
    return sections


def _revisited(exercise: HeldExercise, rules: ClueRules) -> list[Figure]:
    clue = exercise.round and shown_clue(exercise.round, rules)
    return [
        Figure(
            label=str(exercise.number),
            caption=clue.words if clue else "",
            remark=_("found by %(found)s of %(votes)s")
            % {"found": card.picks, "votes": exercise.answered},
            picture=card.picture,
        )
        for card in exercise.cards
        if card.narrators
    ]


def _picked(exercise: HeldExercise) -> list[Figure]:
    return [
        Figure(
            label=str(card.number),
            caption=_("Chosen: %(times)s×") % {"times": card.picks},
            remark=listed([each.name for each in card.answers if each.name]),
            picture=card.picture,
        )
        for card in sorted(exercise.cards, key=lambda card: -card.picks)
        if card.picks
    ]


def _line(answer: GivenAnswer) -> Quote:
    card = _("Card %(place)s") % {"place": answer.card} if answer.card else ""
    source = [answer.name and isolated(answer.name), card]
    return Quote(answer.text, " · ".join(filter(None, source)), answer.shown)
