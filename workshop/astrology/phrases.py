"""The phrases in content/phrases/, which are written to join into sentences in each language."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from games.astrology.languages.grammar import listed

PHRASES = Path(__file__).with_name("content") / "phrases"


@cache
def _table(language: str) -> dict[str, dict[str, Any]]:
    return tomllib.loads((PHRASES / f"{language}.toml").read_text("utf-8-sig"))


class Phrases:
    def __init__(self, language: str) -> None:
        self._table = _table(language)

    @property
    def general_questions(self) -> tuple[str, ...]:
        return tuple(self._table["general"]["questions"])

    def say(self, heading: str, field: str, **blanks: str) -> str:
        return str(self._table[heading][field]).format(**blanks)

    def each(self, terms: Sequence[str], field: str, joint: str = "as_well_as") -> str:
        """List the same phrase of several terms."""
        said = [self.say(term, field) for term in terms]
        return listed(said, self.say("join", joint), self.say("join", "comma"))
