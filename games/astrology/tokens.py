"""From typed text to a row of meanings."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.astrology.languages.grammar import AND, FILLER, HOUSE_NOUN, NO_SUCH_HOUSE
from games.astrology.lexicon import NUMBERS, fold, lexicon
from games.astrology.vocabulary import HOUSES, ROMAN

UNKNOWN = "unknown"
LONGEST_NAME = 6  # in words: "true north node of the Moon"

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u064b-\u065f\u0670])"
_PIECE = re.compile(
    rf"""
      (?P<degrees>  \d+(?:[.,]\d+)?\s*[°º] )
    | (?P<number>   (?:(?<!\S)[-−])? \d+ (?:\.\d+)? )
    | (?P<word>     {_LETTER}+ )
    | (?P<joint>    [,;:/\\|+&–—−~·•،؛➕] | \s-|-\s )
    | (?P<symbol>   [^\s\u200c\-‐‑_.!?¿¡…"'`´„“”‚‘’«»‹›()\[\]{{}}\#؟] )
    """,
    re.VERBOSE,
)
# Variation selectors, direction marks, soft hyphens and the like, which come with pasted text.
_INVISIBLE = re.compile(
    r"[\xad\u061c\u200b\u200d-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]"
)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_ROMAN = {numeral.lower(): house for house, numeral in ROMAN.items()}


class Correction(NamedTuple):
    typed: str
    read: str


class Token(NamedTuple):
    meaning: str
    start: int
    end: int
    correction: Correction | None = None


class _Piece(NamedTuple):
    kind: str
    key: str
    start: int
    end: int


def tidy(text: str) -> str:
    """The text as it looks, on one line. Tokens' positions are positions in this."""
    visible = _CONTROL.sub(" ", _INVISIBLE.sub("", text.replace("\u200b", " ")))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def read_tokens(text: str) -> list[Token]:
    """Read tidy text. A house is one token with its noun, and fillers are left out."""
    pieces = [
        _Piece(match.lastgroup or "", fold(match[0]), *match.span())
        for match in _PIECE.finditer(text)
    ]
    tokens = []
    while pieces:
        token = _first_token(text, pieces)
        pieces = [piece for piece in pieces if piece.start >= token.end]
        if token.meaning != FILLER or token.correction:
            tokens.append(token)
    return _with_house_nouns(text, tokens)


def _first_token(text: str, pieces: Sequence[_Piece]) -> Token:
    first = pieces[0]
    if first.kind == "joint":
        return Token(AND, first.start, first.end)
    if house := _house_of_numeral(text, first):
        has_ending = len(pieces) > 1 and _is_ending(text, first, pieces[1])
        return Token(house, first.start, pieces[1].end if has_ending else first.end)

    names = list(_possible_names(pieces))[::-1]  # the longest first
    for key, end in names:
        if entry := lexicon().entries.get(key):
            return Token(entry.meaning, first.start, end)
    for key, end in names:
        if entry := lexicon().nearest(key, several_words=end > first.end):
            return Token(
                entry.meaning, first.start, end, Correction(text[first.start : end], entry.spelling)
            )
    return Token(UNKNOWN, first.start, first.end)


def _possible_names(pieces: Sequence[_Piece]) -> Iterator[tuple[str, int]]:
    """The first word, the first two, and so on, each as a key and where it ends."""
    key = pieces[0].key
    yield key, pieces[0].end
    for piece in pieces[1:LONGEST_NAME]:
        # "Ryb i" is no adjective "rybi", and "Gem in I" no Gemini.
        if pieces[0].kind != "word" or piece.kind != "word" or piece.key == "i":
            return
        key += piece.key
        yield key, piece.end


def _house_of_numeral(text: str, piece: _Piece) -> str | None:
    if piece.kind == "number":
        digits = text[piece.start : piece.end]
        in_range = digits.isdecimal() and 1 <= int(digits) <= len(HOUSES)
        return HOUSES[int(digits) - 1] if in_range else NO_SUCH_HOUSE
    if piece.key != "i" and re.fullmatch("[ivx]+", piece.key):
        return _ROMAN.get(piece.key, NO_SUCH_HOUSE)
    return None


def _is_ending(text: str, numeral: _Piece, piece: _Piece) -> bool:
    """The "i" of "2-i" is an ending, and that of "2 i 3" is not."""
    apart = " " in text[numeral.end : piece.start]
    return piece.key in lexicon().ordinal_endings and not (apart and piece.key in lexicon().entries)


def _with_house_nouns(text: str, tokens: list[Token]) -> list[Token]:
    """Join each noun to the number beside it. One that has none stays, to be refused."""

    def is_number(token: Token) -> bool:
        return token.meaning in NUMBERS and token not in joined

    def is_roman_one(token: Token) -> bool:
        return token.meaning == AND and fold(text[token.start : token.end]) == "i"

    joined: set[Token] = set()
    # "i" is 1 only for a noun that has no other number: "Mars w VII domu i Wenus".
    for fits in (is_number, is_roman_one):
        for noun in [token for token in tokens if token.meaning == HOUSE_NOUN]:
            at = tokens.index(noun)
            beside = [i for i in (at - 1, at + 1) if 0 <= i < len(tokens) and fits(tokens[i])]
            if beside:
                number = tokens[beside[0]]
                left, right = sorted((at, beside[0]))
                house = number.meaning if number.meaning in NUMBERS else HOUSES[0]
                token = Token(house, tokens[left].start, tokens[right].end, noun.correction)
                tokens[left : right + 1] = [token]
                joined.add(token)
    return tokens
