"""What a clue means, in one teacher's words and the active language."""

from typing import NamedTuple

from django.utils.translation import get_language, gettext, gettext_lazy, pgettext, pgettext_lazy

from games.astrology import reference, wording
from games.astrology.clue import Clue
from games.astrology.vocabulary import ASPECTS, DWAD, HOUSES, RETROGRADE, SIGNS, TRANSIT
from workshop.astrology import keys
from workshop.astrology.clues import ClueRules, facts_of, name_of, words_of
from workshop.astrology.composing import pairs_of
from workshop.astrology.texts import Text, Texts, our_texts
from workshop.models import Round, Session

FURTHER_QUESTIONS, GENERAL_QUESTIONS = 4, 12

DIGNITIES = {
    "domicile": (
        pgettext_lazy("dignity", "domicile"),
        gettext_lazy("The planet rules this sign, and is at home in it."),
    ),
    "exaltation": (
        pgettext_lazy("dignity", "exaltation"),
        gettext_lazy("The planet is an honoured guest here, and shows its best side."),
    ),
    "detriment": (
        pgettext_lazy("dignity", "detriment"),
        gettext_lazy("Opposite its own sign, the planet must work by foreign customs."),
    ),
    "fall": (
        pgettext_lazy("dignity", "fall"),
        gettext_lazy("Opposite its exaltation, the planet has to earn a hearing."),
    ),
}


class TermMeaning(NamedTuple):
    id: str
    name: str
    facts: str
    keywords: Text
    light: Text
    shadow: Text
    images: Text
    myth: Text  # blank where there is none
    role: str = ""

    @property
    def lore(self) -> list[tuple[str, Text]]:
        return [
            (gettext("Keywords"), self.keywords),
            (pgettext("of a symbol", "Light"), self.light),
            (pgettext("of a symbol", "Shadow"), self.shadow),
            (pgettext("of a symbol", "Images"), self.images),
            (pgettext("of a symbol", "Myth"), self.myth),
        ]


class Dignity(NamedTuple):
    placement: str
    name: str
    explanation: str

    def __str__(self) -> str:
        return f"{self.placement}: {self.name}"


class ClueReading(NamedTuple):
    words: str
    plain: Text
    reading: Text
    question: Text

    @property
    def in_full(self) -> str:
        """Return the plain sentence and the reading as one paragraph, for paper."""
        return f"{self.plain} {self.reading}"


class Meaning(NamedTuple):
    plain: Text  # what, how and where, before any metaphor
    reading: Text
    question: Text
    questions: list[str]  # further ones, for the teacher
    dignities: list[Dignity]
    parts: list[TermMeaning]
    related: list[ClueReading]  # of the pairs in the clue that its reading leaves out


def meaning_of(session: Session, round_: Round, rules: ClueRules) -> Meaning | None:
    """Return what the round's clue means, or None if the clue is free or not yet given."""
    if not round_.clue:
        return None
    clue = Clue.from_data(round_.clue)
    return meaning(clue, Texts(session.owner_id, about=clue), rules)


def meaning(clue: Clue, texts: Texts, rules: ClueRules | None = None) -> Meaning:
    whole = reading_of(clue, texts, rules)
    terms = [term for term in dict.fromkeys(wording.glyph_ids(clue)) if term != DWAD]
    related = [reading_of(pair, texts, rules) for pair in pairs_of(clue)[1:]]
    further = [str(other.question) for other in related] + _further_questions(clue, texts, rules)
    fresh = [question for question in dict.fromkeys(further) if question not in str(whole.question)]
    return Meaning(
        whole.plain,
        whole.reading,
        whole.question,
        fresh[:FURTHER_QUESTIONS],
        dignities_of(clue, rules),
        [part_of(term, texts, rules)._replace(role=_role(term, clue)) for term in terms],
        related,
    )


def reading_of(clue: Clue, texts: Texts, rules: ClueRules | None = None) -> ClueReading:
    subject = keys.subject_of(clue)
    plain, reading, question = (texts[f"{subject}.{field}"] for field in keys.CLUE_FIELDS)
    return ClueReading(words_of(clue, rules), plain, reading, question)


def toned_reading_of(pair: Clue, tone: str, texts: Texts) -> ClueReading:
    """Return what two bodies mean in any soft aspect, or in any hard one."""
    subject, untoned = f"{keys.subject_of(pair)}.{tone}", reading_of(pair, texts)
    question = texts[f"{subject}.question"] or untoned.question
    return untoned._replace(reading=texts[f"{subject}.reading"], question=question)


def general_questions() -> tuple[str, ...]:
    """List a dozen questions that suit any card and clue, and ask for evidence in the picture."""
    ours = our_texts(get_language())
    return tuple(ours[f"general-{n}.question"] for n in range(1, GENERAL_QUESTIONS + 1))


def part_of(term: str, texts: Texts, rules: ClueRules | None = None) -> TermMeaning:
    lore = (texts[f"{term}.{field}"] for field in ("light", "shadow", "images", "myth"))
    light, shadow, images, myth = lore
    return TermMeaning(
        term, name_of(term, rules), facts_of(term), texts[term], light, shadow, images, myth
    )


def dignities_of(clue: Clue, rules: ClueRules | None = None) -> list[Dignity]:
    return [
        Dignity(words_of(Clue((body, place)), rules), *map(str, DIGNITIES[dignity]))
        for body, place in clue.placements
        if place in SIGNS
        for dignity in reference.dignities(body, place)
    ]


def _further_questions(clue: Clue, texts: Texts, rules: ClueRules | None) -> list[str]:
    """List more questions, first those on what sets the clue apart from its leading pair."""
    first, second = (name_of(term, rules) for term in reference.subjects(clue))
    names = {"first": first, "second": second}
    which, *general = (gettext(question) % names for question in reference.questions(clue))
    modifiers = [clue.aspect, clue.host and DWAD, RETROGRADE if clue.retrograde else None]
    modifiers += [TRANSIT if clue.transiting else None, clue.decan_term]
    leading = [str(texts[f"{term}.question"]) for term in modifiers if term]
    of_terms = [str(texts[f"{term}.question"]) for term in dict.fromkeys(clue.archetypes)]
    return [*leading, which, *of_terms, *general]


def _role(term: str, clue: Clue) -> str:
    if term in clue.actors:
        return pgettext("part of a clue", "What")
    if term in HOUSES:
        return pgettext("part of a clue", "Where")
    if term in ASPECTS:
        return pgettext("part of a clue", "Relation")
    if term == clue.sub != clue.host:
        return pgettext("part of a clue", "Undertone")
    return pgettext("part of a clue", "How")
