"""Reading a plan's lines, which may have been copied from a list or from a chart's table."""

from typing import Any

from games.astrology.languages.grammar import AND
from games.astrology.parser import degrees_in, structure_of
from games.astrology.tokenizer import read_tokens
from games.astrology.tokens import tidy
from games.astrology.vocabulary import HOUSES
from workshop import limits
from workshop.core.list_marks import MARK, PERHAPS_A_MARK, with_plain_marks
from workshop.core.names import one_line, visible

ReadLine = tuple[str, dict[str, Any] | None]  # its text, and its structure unless it is free


def read_lines(text: str) -> list[ReadLine]:
    read = map(read_line, with_plain_marks(visible(text).splitlines()))
    return [(words, structure) for words, structure in read if words]


def read_line(line: str) -> ReadLine:
    """Read a line without its list's number or bullet."""
    line = visible(line)
    text = one_line(line, limits.CLUE)
    if mark := MARK.match(line) or PERHAPS_A_MARK.match(line):
        item = one_line(line[mark.end() :], limits.CLUE)
        is_sure = mark.re is MARK or "\t" in mark[0]
        if not _is_part_of_clue(text, item) and (is_sure or structure_of(item)):
            text = item
    return text, structure_of(text)


def _is_part_of_clue(text: str, item: str) -> bool:
    """Tell "5. dom w Lwie", "1. i 7. dom" and a cusp's "5  12° Leo" from "5. Sun in Leo"."""
    if not (item and structure_of(text)):
        return False
    first, *_ = read_tokens(tidy(text))
    goes_on = any(token.meaning == AND for token in read_tokens(tidy(item))[:1])
    if first.meaning in HOUSES and goes_on:
        return True
    has_noun = first.end > len(tidy(text)) - len(tidy(item))
    is_cusp = first.meaning in HOUSES and bool(degrees_in(text))
    return (has_noun or is_cusp) and not structure_of(item)
