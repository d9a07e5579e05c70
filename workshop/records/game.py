"""The interface through which shared code scores, stores and exports any game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any, Generic, TypeVar

from games.astrology.clue import Clue
from games.standings import places, withdrawn_seats
from workshop.astrology.clues import ClueRules
from workshop.core.room import Room
from workshop.core.words import Word
from workshop.groups.exercises import HeldExercise
from workshop.groups.plan_words import NO_LETTER, Letter
from workshop.models import Session
from workshop.records.record import Record

R = TypeVar("R", bound=Record)
Totals = Mapping[str, int]
Cell = str | int | date | None


@dataclass(frozen=True)
class Score:
    totals: Totals
    track: Mapping[int, Totals]  # after each round or hand that counts, by its number
    winners: Sequence[str]
    start: Totals = field(default_factory=dict)  # where it is not 0


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Figure:
    """A figure is one card in a handout."""

    label: str
    caption: str = ""
    remark: str = ""
    picture: str = ""  # its hash
    marked: bool = False


@dataclass(frozen=True)
class Quote:
    """A quote is a line or a word that came from a phone."""

    text: str
    source: str  # who sent a line, or how many sent a word
    picked: bool  # by the facilitator, for the board

    @classmethod
    def of_word(cls, word: Word) -> "Quote":
        return cls(word.text, f"×{word.times}" if word.times > 1 else "", word.shown)


@dataclass(frozen=True)
class Section:
    """A section is one round or hand in a handout."""

    label: str
    heading: str
    remark: str = ""
    glyphs: Sequence[str] = ()  # ids in static/astrology/glyphs.svg
    figures: Sequence[Figure] = ()
    table: Sheet | None = None
    notes: Sequence[str] = ()
    number: int = 0
    clue: Clue | None = None
    words: Sequence[Quote] = ()
    lines: Sequence[Quote] = ()
    adjustments: Sequence[str] = ()
    side_by_side: bool = False  # its figures are equals: one from each table


@dataclass(frozen=True)
class Handout:
    game: str
    step: str  # what the score race counts: "Round"
    facts: Sequence[str]
    sections: Sequence[Section]
    # With clue rules, a handout is a lesson: the theme opens it, and scores are an appendix.
    clue_rules: ClueRules | None = None
    tables: Sequence[str] = ()  # who sat at each, if this is a whole class's handout


@dataclass(frozen=True)
class GameRecord(Generic[R]):
    """These are a game's functions for its records. Their texts are in the active language.

    Only those given a session or a room touch the database.
    """

    model: type[R]
    # Raises a Refusal if the game could not have gone that way.
    check: Callable[[R], object]
    score: Callable[[R], Score]
    of_session: Callable[[Session], R]
    # Adds the game's own rows, once the session, its seats and its people are there.
    store: Callable[[R, Room], None]
    # The first is also the CSV: one row for each seat and round, with a column headed "Seat".
    sheets: Callable[[R], Sequence[Sheet]]
    handout: Callable[[R], Handout]
    # What the teacher asked in place of the reference's questions, by round. No record holds it.
    own_questions: Callable[[Session], Mapping[int, str]] = lambda session: {}


@dataclass(frozen=True)
class Recorded:
    """This pairs a record with its game's functions for scoring and exporting it."""

    game: GameRecord[Any]
    record: Record
    own_questions: Mapping[int, str] = field(default_factory=dict)
    exercises: Sequence[HeldExercise] = ()  # of its workshop
    letter: Letter = NO_LETTER
    table_number: int | None = None  # set if it follows its hall in one handout

    @cached_property
    def score(self) -> Score:
        return self.game.score(self.record)

    @property
    def withdrawn(self) -> set[str]:
        return withdrawn_seats(self.record.seats, self.record.removed)

    @property
    def standings(self) -> list[tuple[int, str, int]]:
        """Place, seat and total: the leaders first, and equals in seat order."""
        totals = self.score.totals
        ranked = sorted(places(totals, self.withdrawn).items(), key=lambda entry: entry[1])
        return [(place, seat, totals[seat]) for seat, place in ranked]

    @property
    def race(self) -> dict[int, Totals]:
        """The totals after each round or hand, with the starting ones as step 0."""
        return {0: dict.fromkeys(self.score.totals, 0) | {**self.score.start}, **self.score.track}
