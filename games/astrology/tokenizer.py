"""Splits a clue's text into tokens."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from games.astrology import degrees
from games.astrology.languages import grammar
from games.astrology.languages.english import EPHEMERIS_SIGNS
from games.astrology.languages.grammar import AND, FILLER, HOUSE_NOUN, NO_SUCH_HOUSE, SIGN_NOUN
from games.astrology.languages.persian import RUN_ON_WORDS
from games.astrology.lexicon import NUMBERS, SHORTEST_TYPO, fold, lexicon
from games.astrology.tokens import UNKNOWN, Correction, Token
from games.astrology.vocabulary import BODIES, DECANS, HOUSES, ROMAN, SIGNS

LONGEST_NAME = 6  # in words: "true north node of the Moon"

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u064b-\u065f\u0670])"
_PRIME, _PRIMES = "['′’´`]", "(?:[\"″”]|['′’´`]{2})"
_PIECE = re.compile(
    rf"""
      (?P<degrees>  (?:(?<![^\s(:])[-−±])? \d+ (?:[.,٫]\d+)?
                    (?: \ ?[°º˚] | \ st\. | (?<!1)\ ?st\b(?!\ ?h) )  # "st." is Polish
                    (?: \ ?\d\d?(?:\.\d+)? \ ?{_PRIME} (?: \ ?\d\d?{_PRIMES} | \d\d\b )?
                      | \d\d?\b )? )
    | (?P<number>   (?:(?<!\S)[-−])? \d+ (?:[.٫]\d+)?
                    (?: (?:(?::|{_PRIME})\d\d\b)+ | {_PRIME}\ ?\d\d?(?={_PRIMES}) )? )
    | (?P<sign>     (?:(?<=[\d°])|(?<=[\d°]\ )) (?i:{"|".join(EPHEMERIS_SIGNS)}) (?=\ ?\d\d) )
    | (?P<word>     {_LETTER}+ )
    | (?P<joint>    [,;:/\\|+&~·•،؛➕@>→] )
    | (?P<dash>     [–—−] | (?<!\S)- | -(?!\S) )
    | (?P<symbol>   [^\s\u200c\-‐‑_.!?¿¡…"'′″`´„“”‚‘’«»‹›()\[\]{{}}\#؟] )
    """,
    re.VERBOSE,
)
# These mean nothing without a degree.
_OF_A_DEGREE = (grammar.DEGREE_NOUN, grammar.MINUTE_NOUN, grammar.ORB, grammar.ORB_TREND)
# What each noun means beside the numerals that it takes, which are first read as houses.
_NUMBERED = {
    grammar.DECAN_NOUN: dict(zip(HOUSES, DECANS, strict=False)),
    grammar.QUARTER_NOUN: {"house-1": "first-quarter", "house-3": "last-quarter"},
}
# Without its accent, Polish "nów" is an English word.
_ENGLISH_NOW = re.compile(r"now\b(?! (?:we?|ksi[eę][zż]yca)\b)", re.IGNORECASE)
_ROMAN = {numeral.lower(): house for house, numeral in ROMAN.items()}


class _Piece(NamedTuple):
    kind: str
    key: str
    start: int
    end: int


def read_tokens(text: str) -> list[Token]:
    """Split tidied text into tokens. A house or degree is one with its noun, and fillers go."""
    pieces = [
        _Piece(match.lastgroup or "", fold(match[0]), *match.span())
        for match in _PIECE.finditer(text)
    ]
    tokens: list[Token] = []
    while pieces:
        token = _first_token(text, pieces)
        pieces = [piece for piece in pieces if piece.start >= token.end]
        is_idle = token.meaning == FILLER or (tokens and _is_gloss(text, tokens[-1], token))
        if token.correction or not is_idle:
            tokens.append(token)
    tokens = _with_numbered_nouns(text, _without_sign_nouns(text, tokens))
    tokens = degrees.with_written_degrees(text, tokens)
    tokens = degrees.with_bare_degrees(text, _with_house_nouns(text, tokens))
    return [Token(UNKNOWN, t.start, t.end) if t.meaning in _OF_A_DEGREE else t for t in tokens]


def _without_sign_nouns(text: str, tokens: list[Token]) -> list[Token]:
    """Drop the word "sign". A body's sign, as in "Mars w znaku Jowisza", becomes unknown."""
    kept: list[Token] = []
    for at, token in enumerate(tokens):
        kept.append(token)
        before = [earlier.meaning for earlier in kept[-4:-1]]
        if token.meaning in BODIES and (length := _sign_of(before)):
            kept[-length - 1 :] = [Token(UNKNOWN, kept[-length - 1].start, token.end)]
        elif token.meaning == SIGN_NOUN and _is_bodys_sign(text, kept, tokens[at:]):
            kept[-2:] = [Token(UNKNOWN, kept[-2].start, token.end)]
    return [
        token._replace(meaning=FILLER) if token.meaning == SIGN_NOUN else token
        for token in kept
        if token.meaning != SIGN_NOUN or token.correction
    ]


def _sign_of(meanings: list[str]) -> int:
    """Count the last words that say "sign of", if something is being placed in that sign."""
    match meanings:
        case [*_, lead, grammar.SIGN_NOUN, grammar.OF] if lead in (grammar.LINK, grammar.OF):
            return 2
        case [*_, lead, grammar.SIGN_NOUN] if lead in (grammar.LINK, grammar.OF, *BODIES):
            return 1
    return 0


def _is_bodys_sign(text: str, tokens: list[Token], rest: list[Token]) -> bool:
    """Detect "Mars in Jupiter's sign" and "w Jowisza znaku", but not "my Moon's sign is Leo"."""
    if len(tokens) < 3 or tokens[-2].meaning not in BODIES:
        return False
    lead, body, noun = tokens[-3:]
    if lead.meaning == grammar.OF and text[body.end : noun.start].strip():
        return True
    return lead.meaning in (grammar.OF, grammar.LINK) and not any(t.meaning in SIGNS for t in rest)


def _is_gloss(text: str, name: Token, other: Token) -> bool:
    """A gloss repeats a body under another name, in brackets: "North Node (Rahu)"."""
    same_body = name.meaning == other.meaning and name.meaning in BODIES
    return same_body and "(" in text[name.end : other.start]


def _first_token(text: str, pieces: Sequence[_Piece]) -> Token:
    first = pieces[0]
    if first.kind in ("joint", "dash"):
        return Token(AND, first.start, first.end)
    if first.kind == "degrees":
        return Token(degrees.DEGREE, first.start, first.end)
    if first.kind == "sign":
        return Token(EPHEMERIS_SIGNS[first.key], first.start, first.end)
    if _ENGLISH_NOW.match(text, first.start):
        return Token(UNKNOWN, first.start, first.end)
    # A dash may stand within a name or an ordinal: "semi–square", "12 - tym".
    words = [piece for piece in pieces[: 2 * LONGEST_NAME] if piece.kind != "dash"]
    if house := _house_of_numeral(text, first):
        has_ending = len(words) > 1 and _is_ending(text, first, words[1])
        return Token(house, first.start, words[1].end if has_ending else first.end)
    return _run_on_name(first) or _name(text, words) or Token(UNKNOWN, first.start, first.end)


def _name(text: str, words: Sequence[_Piece]) -> Token | None:
    """Find the longest name that the words begin with, allowing one typo in it."""
    known, start = lexicon().entries, words[0].start
    keys = list(_possible_names(words))
    exact = max((n for n, key in enumerate(keys, 1) if _spell(text, words[:n], key)), default=0)
    if not exact:
        # A stray letter before a name is a word of its own, not the name's one slip.
        mistyped = list(range(len(keys), 0, -1)) if len(keys[0]) > 1 else []
    elif 1 < exact < len(keys) and _may_be_typo(words[exact]):
        mistyped = [exact + 1]  # "Węzeł Północny Ksiezyaca" holds no Moon
    else:
        mistyped = []
    for length in mistyped:
        last = words[length - 1]
        if near := lexicon().nearest(keys[length - 1], several_words=length > 1):
            correction = Correction(text[start : last.end], near.spelling)
            return Token(near.meaning, start, last.end, correction)
    return Token(known[keys[exact - 1]].meaning, start, words[exact - 1].end) if exact else None


def _spell(text: str, words: Sequence[_Piece], key: str) -> bool:
    """A name may be typed with gaps in it, but "in conjunction" is no "inconjunction"."""
    known = lexicon().entries
    if key not in known:
        return False
    is_split = " " in text[words[0].start : words[-1].end] and known[key].spelling.isalpha()
    return not (is_split and all(word.key in known for word in words))


def _may_be_typo(word: _Piece) -> bool:
    return len(word.key) >= SHORTEST_TYPO and word.key not in lexicon().entries


def _possible_names(words: Sequence[_Piece]) -> Iterator[str]:
    """Yield the lexicon's key for the first word, then for the first two, and so on."""
    key = words[0].key
    yield key
    for word in words[1:LONGEST_NAME]:
        if words[0].kind != "word" or word.kind != "word":
            return
        key += word.key
        yield key


def _run_on_name(word: _Piece) -> Token | None:
    known = lexicon().entries
    for prefix in RUN_ON_WORDS:
        if word.key not in known and (entry := known.get(word.key.removeprefix(prefix))):
            return Token(entry.meaning, word.start, word.end)
    return None


def _house_of_numeral(text: str, piece: _Piece) -> str | None:
    if piece.kind == "number":
        digits = text[piece.start : piece.end]
        in_range = digits.isdecimal() and 1 <= int(digits) <= len(HOUSES)
        return HOUSES[int(digits) - 1] if in_range else NO_SUCH_HOUSE
    if piece.key != "i" and (roman := re.fullmatch("([ivx]+)(?:st|nd|rd|th)?", piece.key)):
        return _ROMAN.get(roman[1], NO_SUCH_HOUSE)
    return None


def _is_ending(text: str, numeral: _Piece, piece: _Piece) -> bool:
    """The "i" of "2-i" is an ending, and that of "2 i 3" is not."""
    apart = " " in text[numeral.end : piece.start]
    return piece.key in lexicon().ordinal_endings and not (apart and piece.key in lexicon().entries)


def _is_roman_one(text: str, token: Token) -> bool:
    return token.meaning == AND and fold(text[token.start : token.end]) == "i"


def _with_numbered_nouns(text: str, tokens: list[Token]) -> list[Token]:
    """Join "decan" or "quarter" to the numeral beside it. One with none is refused later."""
    for noun in [token for token in tokens if token.meaning in _NUMBERED]:
        terms, at = _NUMBERED[noun.meaning], tokens.index(noun)
        sides = [side for side in (at - 1, at + 1) if 0 <= side < len(tokens)]
        if at > 1 and tokens[at - 2].meaning == HOUSE_NOUN:
            sides.reverse()  # "house 3 decan 2"
        numerals = [(side, tokens[side].meaning) for side in sides]
        numerals += [(side, HOUSES[0]) for side in sides if _is_roman_one(text, tokens[side])]
        if fitting := [(side, terms[numeral]) for side, numeral in numerals if numeral in terms]:
            side, term = fitting[0]
            left, right = sorted((at, side))
            joined = Token(term, tokens[left].start, tokens[right].end, noun.correction)
            tokens[left : right + 1] = [joined]
    return tokens


def _with_house_nouns(text: str, tokens: list[Token]) -> list[Token]:
    """Join each word for "house" to the number beside it. One with no number is refused later."""

    def is_number(token: Token) -> bool:
        return token.meaning in NUMBERS and token not in joined

    is_roman_one = partial(_is_roman_one, text)
    joined: set[Token] = set()
    # "i" is 1 only for a noun that has no other number: "Mars w VII domu i Wenus".
    for fits in (is_number, is_roman_one):
        for noun in [token for token in tokens if token.meaning == HOUSE_NOUN]:
            at = tokens.index(noun)
            beside = [i for i in (at - 1, at + 1) if 0 <= i < len(tokens) and fits(tokens[i])]
            if len(beside) == 2 and degrees.ends_in_minutes(text, tokens[:at]):
                del beside[0]  # 3° Virgo 12′ house 6
            if beside:
                number = tokens[beside[0]]
                left, right = sorted((at, beside[0]))
                house = number.meaning if number.meaning in NUMBERS else HOUSES[0]
                token = Token(house, tokens[left].start, tokens[right].end, noun.correction)
                tokens[left : right + 1] = [token]
                joined.add(token)
    # One noun may serve two numbers: "w I i VII domu".
    for at, (one, joint, other) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
        if is_roman_one(one) and joint.meaning == AND and other in joined:
            tokens[at] = one._replace(meaning=HOUSES[0])
    return tokens
