"""Telling a chart's degrees and orbs from houses. They are shown back, and left out of the clue.

Each token is given a letter, so that a phrase is found by a short pattern over the letters.
"""

import re
from collections.abc import Callable

from games.astrology.languages import grammar
from games.astrology.lexicon import NUMBERS
from games.astrology.tokens import Token
from games.astrology.vocabulary import ASPECTS, HOUSES, SIGNS

DEGREE = "degree"  # written as one, or an orb
BARE_DEGREE = "bare-degree"  # the 9 of "Venus in 9 Libra"
MINUTES = "minutes"  # the 32 of "14 Leo 32"
NO_SUCH_DEGREE = "no-such-degree"
POSITIONS = (DEGREE, BARE_DEGREE, MINUTES)
HIGHEST = 30

# Besides these: n is a number in digits, w any other numeral, z a sign, and "," a decimal comma.
_LETTERS = {
    DEGREE: "D",
    BARE_DEGREE: "D",
    grammar.DEGREE_NOUN: "d",
    grammar.MINUTE_NOUN: "m",
    grammar.ORB: "o",
    grammar.ORB_TREND: "t",
    grammar.AND: "&",
    grammar.OF: "f",
}
_DIGITS = "n(?:,n)?"
_NUMBER = f"(?:{_DIGITS}|w)"
# 14°, 14 degrees and 32 minutes, درجه ۱۴
_WRITTEN = f"(?:Dd?|{_NUMBER}d|d{_NUMBER})(?:&?{_NUMBER}m){{0,2}}"
# orb: 2, an orb of 2°, 2° orb; each perhaps applying or separating
_ORB = f"(?:o[&f]?(?:D|{_NUMBER}m?)|(?:D|{_DIGITS})o|D(?=&?t))(?:&?t)?"
_FIGURES = re.compile(r"\d+(?:[.,٫]\d+)?")
_SPAN = re.compile(r"\d+[-–]\d|[۰-۹]+/[۰-۹]")  # 10-12°, or Persian's decimal slash
_PRIMED = re.compile(r"\d\d?['′’]")
_SPACED_ST = re.compile(r"\d+ st", re.IGNORECASE)  # Polish for degrees, unlike English "1st"


def with_written_degrees(text: str, tokens: list[Token]) -> list[Token]:
    """Make one token of each degree that has a mark or a noun, and of each orb."""
    for pattern in (_WRITTEN, _ORB):
        tokens = _joined(text, tokens, pattern, lambda *_: DEGREE)
    # An aspect may be followed by its own angle: "Mars square Venus (90°)".
    angles = [ASPECTS[token.meaning] for token in tokens if token.meaning in ASPECTS]
    return [
        token
        if token.meaning != DEGREE or _is_in_range(text, token) or _angle(text, token) in angles
        else token._replace(meaning=NO_SUCH_DEGREE)
        for token in tokens
    ]


def with_bare_degrees(text: str, tokens: list[Token]) -> list[Token]:
    """Read a number beside a sign as degrees or minutes, unless a house noun has claimed it."""

    def degree(number: Token, before: list[Token], after: list[Token]) -> str | None:
        # The dot of "w 9. Waga" makes an ordinal, and "9 in Libra" is a house.
        following = after[1:] if after and _is_of(text, after[0]) else after
        leads = following and following[0].meaning in SIGNS and text[number.end] not in ".)"
        is_whole = text[number.start : number.end].isdecimal()
        return BARE_DEGREE if (leads or not is_whole) and _is_in_range(text, number) else None

    def minutes(number: Token, before: list[Token], after: list[Token]) -> str | None:
        figures = _figures(text, number)
        whole = before[-2] if before[-1].meaning in SIGNS else before[-1]
        follows_whole = text[whole.start : whole.end].rstrip("°º˚ ").isdecimal()
        # In "14 Leo 5", the 5 is a house: charts write 05 or 5′.
        is_marked = number.end - number.start == 2 or _PRIMED.match(text, number.start)
        has_house = after and after[0].meaning in HOUSES and _letter(text, after[0]) == "w"
        return MINUTES if follows_whole and (is_marked or has_house) and max(figures) < 60 else None

    def span(run: Token, before: list[Token], after: list[Token]) -> str | None:
        return DEGREE if _SPAN.match(text, run.start) and _is_in_range(text, run) else None

    def abbreviated(number: Token, before: list[Token], after: list[Token]) -> str | None:
        is_degree = _SPACED_ST.fullmatch(text, number.start, number.end)
        return DEGREE if is_degree and _is_in_range(text, number) else None

    tokens = _joined(text, tokens, "w(?=z)", abbreviated)  # 11 st Lwa
    tokens = _joined(text, tokens, "(?<=D)n(?=z)", minutes)  # 14° 32 Leo
    tokens = _joined(text, tokens, f"{_DIGITS}(?=f?z)", degree)  # 14 Leo, 14 of Leo
    tokens = _joined(text, tokens, "n&?D", span)
    tokens = _joined(text, tokens, "(?<=Dz|zD)n(?!,)", minutes)  # 14 Leo 32, Leo 14° 32
    return _joined(text, tokens, f"(?<=z){_DIGITS}", degree)  # Leo 14.5


def ends_in_minutes(text: str, tokens: list[Token]) -> bool:
    """Say whether the last token is the minutes of a position, as in "3 Virgo 12"."""
    return "".join(_letter(text, token) for token in tokens[-3:]) in ("Dzn", "nzn", "zDn")


def shown(text: str, token: Token) -> str:
    """Return a degree or its minutes as typed, adding the ° or ′ that a bare number lacks."""
    typed = text[token.start : token.end]
    if token.meaning == DEGREE or not _FIGURES.fullmatch(typed):
        return typed
    return typed + ("′" if token.meaning == MINUTES else "°")


def as_house(text: str, token: Token) -> str | None:
    """Return the house that a bare number, read as a degree, might have been meant for."""
    typed = text[token.start : token.end]
    is_bare = token.meaning in (BARE_DEGREE, MINUTES) and not _PRIMED.match(text, token.start)
    if is_bare and typed.isdecimal() and 1 <= int(typed) <= len(HOUSES) and int(typed[0]):
        return HOUSES[int(typed) - 1]
    return None


def _is_of(text: str, token: Token) -> bool:
    return text[token.start : token.end].casefold() == "of"


def _angle(text: str, token: Token) -> float:
    return sum(figure / 60**place for place, figure in enumerate(_figures(text, token)))


def _is_in_range(text: str, token: Token) -> bool:
    figures = _figures(text, token)
    if len(figures) == 1 and _PRIMED.match(text, max(token.start, token.end - 2)):
        return figures[0] < 60  # orb 45′
    return _angle(text, token) <= HIGHEST and all(figure < 60 for figure in figures[1:])


def _figures(text: str, token: Token) -> list[float]:
    found = _FIGURES.findall(text, token.start, token.end)
    return [float(re.sub("[,٫]", ".", figure)) for figure in found]


def _joined(
    text: str,
    tokens: list[Token],
    pattern: str,
    meaning_of: Callable[[Token, list[Token], list[Token]], str | None],
) -> list[Token]:
    """Make one token of each run that fits the pattern, unless it is given no meaning."""
    letters = "".join(_letter(text, token) for token in tokens)
    tokens = list(tokens)
    for match in reversed(list(re.finditer(pattern, letters))):
        first, end = match.span()
        correction = next((t.correction for t in tokens[first:end] if t.correction), None)
        run = tokens[first]._replace(end=tokens[end - 1].end, correction=correction)
        if meaning := meaning_of(run, tokens[:first], tokens[end:]):
            tokens[first:end] = [run._replace(meaning=meaning)]
    return tokens


def _letter(text: str, token: Token) -> str:
    if token.meaning in NUMBERS:
        return "w" if any(map(str.isalpha, text[token.start : token.end])) else "n"
    if re.fullmatch(r"\d,\d", text[max(token.start - 1, 0) : token.end + 1]):
        return ","
    if text[token.start : token.end] in ("=", "<"):
        return "&"
    return "z" if token.meaning in SIGNS else _LETTERS.get(token.meaning, ".")
