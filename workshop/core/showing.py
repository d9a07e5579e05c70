"""What the facilitator has put on the board."""

from dataclasses import asdict, dataclass
from typing import Self

from workshop.models import Session

WORDS, READING = "words", "reading"
NAMES = 0  # of those whose charts have the clue


@dataclass(frozen=True)
class Showing:
    """This says what the board shows. With no view, or an empty one, it follows the game."""

    view: str = ""
    number: int | None = None  # of a card or a slide
    words: bool = False  # a discussion is at the group's words
    reading: bool = False  # or at the reading
    page: int = 1  # of a card's lines, or of the words
    line: int | None = None  # the id of a line, whichever page it is on
    staged: bool = False  # nothing has been pressed since the reveal, so its story is told
    # It lies over the view, so Next goes on from there: a person's id for their wheel, or NAMES.
    chart: int | None = None

    @classmethod
    def of(cls, session: Session) -> Self:
        return cls(**session.showing)

    @property
    def stored(self) -> dict[str, object]:
        """The value for `Session.showing`, which leaves out the defaults."""
        return {key: value for key, value in asdict(self).items() if value != getattr(Showing, key)}

    @classmethod
    def posted(cls, text: str) -> Self:
        """Read the `view` that a button posts, such as "points", "discuss:3" or "card:2"."""
        view, about, page = f"{text}::".split(":")[:3]
        return cls(view, _number(about), about == WORDS, about == READING, _number(page) or 1)

    def __str__(self) -> str:
        """Return the value for a button to post."""
        parts = [
            self.view,
            WORDS if self.words else READING if self.reading else self.number,
            self.page if self.page > 1 else None,
        ]
        return ":".join(str(part) for part in parts if part is not None)


def _number(text: str) -> int | None:
    return int(text) if text.isdecimal() else None
