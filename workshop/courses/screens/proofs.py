"""The model's texts in the files that people take home, for the teacher to check."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils import translation
from django.utils.translation import gettext as _

from games.astrology.clue import Clue
from games.astrology.wording import glyph_ids
from games.dixit.rules import GAME, Rules
from workshop.astrology import keys
from workshop.astrology.checks import texts_in
from workshop.astrology.clues import name_of, words_of
from workshop.astrology.meanings import part_of, reading_of
from workshop.astrology.texts import Text, Texts
from workshop.courses.game_plan import language_of
from workshop.courses.printing.homework import Homework
from workshop.groups.charts import charts_at, charts_to_take_home, placements_to_take_home
from workshop.groups.plan_words import from_plan
from workshop.models import Session
from workshop.models.courses import Workshop
from workshop.models.steps import StepKind
from workshop.records.handout import Contents, handout_data
from workshop.records.writing import recorded

ASKING = (StepKind.QUESTION, StepKind.CHOICE)  # the steps whose headings reach the handout

Proofs = dict[str, list[Text]]  # by the clue or the term that they are about


def proofs_of_session(session: Session) -> Proofs:
    if session.workshop:
        return proofs_of_workshop(session.workshop)
    with translation.override(session.language):
        games = session.its_tables or [session]
        return _by_subject([file for game in games for file in _files_of(game)])


def proofs_of_workshop(workshop: Workshop) -> Proofs:
    files: list[object] = []
    for session in workshop.sessions.order_by("pk"):
        with translation.override(session.language):
            files += _files_of(session)
    with translation.override(language_of(workshop)):
        if not workshop.first_session:
            files += _planned(workshop)
        homework = Homework(workshop)
        files += map(homework.data, [None, *charts_to_take_home(workshop)])
        return _by_subject(files)


def _files_of(session: Session) -> Iterator[object]:
    yield handout_data([recorded(session)], session.owner_id, Contents(scores=False))
    if session.game == GAME:  # the recaps have nothing else that the handout lacks
        rules, texts = Rules(**session.rules), Texts(session.owner_id)
        yield [placements_to_take_home(own, rules, texts) for own in charts_at(session).values()]


def _planned(workshop: Workshop) -> Iterator[object]:
    """Give what the handout will say of the plan, so that it can be checked the night before."""
    texts = Texts(workshop.group.owner_id)
    if workshop.theme:
        yield part_of(workshop.theme, texts)
    yield [from_plan(step.heading) for step in workshop.steps.all() if step.kind in ASKING]
    for planned in workshop.clues.all():
        yield from_plan(planned.question)
        if planned.clue:
            clue = Clue.from_data(planned.clue)
            yield reading_of(clue, texts), [texts[term] for term in glyph_ids(clue)]


def _by_subject(files: list[object]) -> Proofs:
    proofs = defaultdict(list)
    for text in {text.words: text for text in texts_in(files)}.values():
        proofs[_subject(text.key)].append(text)
    return dict(proofs)


def _subject(key: str) -> str:
    if not key:
        return _("From the ready plan")
    subject = key.rpartition(".")[0] or key
    clue = keys.clue_of(subject)
    return words_of(clue) if clue else name_of(subject)
