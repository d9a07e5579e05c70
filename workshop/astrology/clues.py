"""A clue and its terms as people read them, in the active language."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from django.utils.formats import number_format
from django.utils.translation import get_language, gettext

from games.astrology import reference, vocabulary, wording
from games.astrology.clue import Clue
from games.astrology.languages.grammar import Style
from games.astrology.sky import sky_note
from games.astrology.vocabulary import (
    ASPECTS,
    BODIES,
    DWAD,
    HOUSES,
    QUALITIES,
    QUALITIES_OF,
    RETROGRADE,
    RULERS,
    SIGNS,
    WIDER_TERMS,
)
from workshop.models import Round
from workshop.models.dixit import ClassRound


class ClueRules(Protocol):
    """A session's rules say this much about its clues."""

    @property
    def archetypes(self) -> int: ...
    @property
    def house_word(self) -> str: ...
    @property
    def sign_word(self) -> str: ...
    @property
    def theme(self) -> str | None: ...


class Chip(NamedTuple):
    id: str
    name: str


class ShownClue(NamedTuple):
    words: str
    chips: tuple[Chip, ...] = ()
    degrees: str = ""
    sky_note: str = ""

    @property
    def free(self) -> bool:
        return not self.chips


def name_of(term: str, rules: ClueRules | None = None) -> str:
    return wording.name(term, get_language(), (rules or Style()).house_word)


def words_of(clue: Clue, rules: ClueRules | None = None) -> str:
    style = rules or Style()
    return wording.in_words(clue, get_language(), style.house_word, style.sign_word)


def shown_clue(round_: Round | ClassRound, rules: ClueRules) -> ShownClue | None:
    if round_.clue:
        return shown(Clue.from_data(round_.clue), rules)
    return ShownClue(round_.clue_text) if round_.clue_text else None


def shown(clue: Clue, rules: ClueRules) -> ShownClue:
    chips = tuple(Chip(term, name_of(term, rules)) for term in wording.glyph_ids(clue))
    return ShownClue(words_of(clue, rules), chips, _degrees(clue), _sky_note(clue))


def facts_of(term: str) -> str:
    """Describe a sign's qualities and ruler, a body's or quality's signs, or an aspect's angle."""
    if term in SIGNS:
        rulers = " / ".join(map(name_of, RULERS[term]))
        return " · ".join((*(gettext(reference.QUALITIES[q]) for q in QUALITIES_OF[term]), rulers))
    if term in QUALITIES:
        return " · ".join(name_of(sign) for sign in SIGNS if term in QUALITIES_OF[sign])
    if term in HOUSES:
        return gettext(reference.QUALITIES[vocabulary.HOUSE_KINDS[term]])
    if term in ASPECTS:
        return f"{ASPECTS[term]}°"
    ruled = " / ".join(name_of(sign) for sign in SIGNS if term in RULERS[sign])
    return gettext("rules: %(signs)s") % {"signs": ruled} if ruled else ""


def term_groups(rules: ClueRules | None = None) -> list[tuple[str, list[Chip]]]:
    def chips(terms: Iterable[str]) -> list[Chip]:
        return [Chip(term, name_of(term, rules)) for term in terms]

    return [
        (gettext("Bodies"), chips(BODIES)),
        (gettext("Signs"), chips(SIGNS)),
        (gettext("Houses"), chips(HOUSES)),
        (gettext("Aspects and modifiers"), chips((*ASPECTS, DWAD, RETROGRADE))),
    ]


def wider_group() -> tuple[str, list[Chip]]:
    """List the terms that only the reference shows, since they would crowd the other pages."""
    label = gettext("Elements, modes, phases, decans and transits")
    return label, [Chip(term, name_of(term)) for term in WIDER_TERMS]


def _degrees(clue: Clue) -> str:
    if not clue.degrees:
        return ""
    start, end = (number_format(f"{degree:g}") for degree in clue.degrees)
    # Polish says "15° Ryb", with the sign in the case that it has after "znak".
    sign = wording.name(clue.signs[0], get_language(), after="znak")
    return gettext("%(start)s°–%(end)s° %(sign)s") % {"start": start, "end": end, "sign": sign}


def _sky_note(clue: Clue) -> str:
    note = sky_note(clue)
    return gettext(note) if note else ""
