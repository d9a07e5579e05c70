"""What the clue field says back about the text in it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import get_language

from games.astrology import degrees, editing, parser, wording
from games.astrology.clue import Clue
from games.astrology.languages.grammar import Style
from games.astrology.tokens import Correction, Token, tidy
from games.astrology.vocabulary import TERMS
from games.refusal import Refusal
from workshop.astrology import clues
from workshop.core.refusals import explain
from workshop.models import Round


class Piece(NamedTuple):
    at: int
    term: str  # blank for a degree, and for a word that is in the way
    name: str
    correction: Correction | None = None
    is_degree: bool = False

    @property
    def is_unknown(self) -> bool:
        return not (self.term or self.is_degree)


@dataclass
class ReadBack:
    pieces: list[Piece] = field(default_factory=list)
    completions: list[editing.Completion] = field(default_factory=list)
    clue: clues.ShownClue | None = None
    can_swap: bool = False
    possible_house: str = ""  # the name of the house that a bare degree might be
    rest: str = ""  # the clue that is left without the unknown words
    problem: str = ""
    unfinished: bool = False  # so the problem is only a prompt to go on
    needs_third: bool = False  # the clue is sound, but has one archetype more than is allowed

    @property
    def terms(self) -> set[str]:
        return {piece.term for piece in self.pieces}


@dataclass(frozen=True)
class Draft:
    """A draft holds the state of the clue field's controls."""

    rules: clues.ClueRules
    text: str = ""
    free: bool = False

    @classmethod
    def of_round(cls, round_: Round, rules: clues.ClueRules) -> "Draft":
        if not round_.clue:
            return cls(rules, round_.clue_text, free=bool(round_.clue_text))
        clue = Clue.from_data(round_.clue)
        # An imported record may hold a structure that its text does not give.
        as_typed = parser.structure_of(round_.clue_text) == clue.to_data()
        text = round_.clue_text if as_typed else clues.words_of(clue, rules)
        return cls(rules, text)

    @property
    def most(self) -> int:
        return self.rules.archetypes

    @property
    def editor(self) -> editing.Editor:
        style = Style(self.rules.house_word, self.rules.sign_word)
        return editing.Editor(wording.language_of(get_language()), style, self.most)

    def read_back(self, typing: bool = False) -> ReadBack:
        said = ReadBack()
        text = tidy(self.text)
        if not text:
            return said
        try:
            parser.check_length(self.text)
            if self.free:
                return said
            said.pieces = [self._piece(text, token) for token in editing.pieces(text)]
            if house := editing.possible_house(text):
                said.possible_house = clues.name_of(house.meaning, self.rules)
            if typing and not self.text[-1].isspace():
                said.completions = self.editor.completions(text)
            if said.completions and said.pieces and said.pieces[-1].is_unknown:
                said.pieces.pop()
            clue = parser.parse(text).clue
        except Refusal as refusal:
            # A word that is still being typed is no mistake yet.
            if not (said.completions and refusal.code == "unknown-word"):
                said.problem, said.unfinished = explain(refusal), refusal.code == "too-few"
                if refusal.code == "unknown-word" and (rest := self.editor.clue_in_rest(text)):
                    said.rest = clues.words_of(rest, self.rules)
        else:
            said.clue = clues.shown(clue, self.rules)
            said.needs_third = len(clue.archetypes) > self.most
            said.can_swap = clue.host != clue.sub
        return said

    def _piece(self, text: str, token: Token) -> Piece:
        meaning, start, end, correction = token
        if meaning in TERMS:
            return Piece(start, meaning, clues.name_of(meaning, self.rules), correction)
        if meaning in degrees.POSITIONS:
            return Piece(start, "", degrees.shown(text, token), correction, is_degree=True)
        return Piece(start, "", text[start:end])
