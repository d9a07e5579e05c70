"""One module a language: how it spells each term, and how it says a whole clue."""

from games.astrology.languages import english, persian, polish
from games.astrology.languages.grammar import Language

LANGUAGES: dict[str, Language] = {"pl": polish, "en": english, "fa": persian}
