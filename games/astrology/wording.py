"""Writing a clue out, in a language or in glyphs. Whatever is written here parses back."""

from games.astrology.clue import Clue
from games.astrology.languages import LANGUAGES
from games.astrology.languages.grammar import Language, Style, is_list
from games.astrology.vocabulary import DWAD, GLYPHS, RETROGRADE, TRANSIT


def language_of(code: str) -> Language:
    return LANGUAGES.get(code[:2], LANGUAGES["en"])


def name(term: str, language: str, house_word: str = "sektor", after: str = "") -> str:
    """Name a term. `after` is the folded word before it, which in Polish decides its case."""
    return language_of(language).name(term, Style(house_word), after)


def in_words(clue: Clue, language: str, house_word: str = "sektor", sign_word: str = "znak") -> str:
    return language_of(language).say(clue, Style(house_word, sign_word))


def glyph_ids(clue: Clue) -> list[str]:
    """List the clue's terms in the order in which their glyphs are written."""
    terms = list(clue.archetypes if is_list(clue) else clue.actors + clue.manners + clue.houses)
    if clue.aspect:
        terms.insert(1, clue.aspect)
    if clue.host:
        terms.insert(terms.index(clue.host) + 1, DWAD)
    if clue.decan_term:
        terms.insert(terms.index(clue.signs[0]) + 1, clue.decan_term)
    for body in clue.transiting:
        terms.insert(terms.index(body) + 1, TRANSIT)
    for body in clue.retrograde:
        terms.insert(terms.index(body) + 1, RETROGRADE)
    return terms


def in_glyphs(clue: Clue) -> str:
    """Write the clue in Unicode glyphs, for plain text. Pages and PDFs draw `glyph_ids`."""
    return " ".join(GLYPHS[term].split()[0] for term in glyph_ids(clue))
