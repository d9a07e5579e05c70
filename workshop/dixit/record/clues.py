"""A round's clue in a record: the text as typed, and what it was taken to mean."""

from typing import Any

from games.astrology import parser, wording
from games.astrology.clue import Clue
from games.dixit.rules import Rules
from workshop.dixit.record.model import AnyRound
from workshop.models import Round


def clue_keys(round_: Round, rules: Rules, language: str) -> dict[str, Any]:
    if round_.clue is None:
        return {"clue": round_.clue_text, "free_clue": bool(round_.clue_text)}
    clue = Clue.from_data(round_.clue)
    text = round_.clue_text or wording.in_words(clue, language, rules.house_word, rules.sign_word)
    return {"clue": text, "structure": clue.to_data()}


def structure_of(round_: AnyRound) -> dict[str, Any] | None:
    """Return the clue's structure, or None for a free clue or a text that does not parse."""
    if round_.structure is not None:
        return Clue.from_data(round_.structure).to_data()
    return None if round_.free_clue else parser.structure_of(round_.clue)


def clue_of(round_: AnyRound) -> Clue | None:
    structure = structure_of(round_)
    return None if structure is None else Clue.from_data(structure)
