"""What is asked about a birth that could be read in several ways, or in none."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from games.refusal import Refusal

Part = Literal["date", "time", "place"]


class Settlement(NamedTuple):
    label: str
    text: str  # what to write in the field instead


class BirthQuestion(Refusal):
    """A question is about one part of a birth, and may offer answers that settle it."""

    def __init__(
        self,
        message: str,
        /,
        code: str,
        part: Part,
        answers: Iterable[Settlement] = (),
        **details: object,
    ) -> None:
        super().__init__(message, code, **details)
        self.part = part
        self.answers = list(answers)
