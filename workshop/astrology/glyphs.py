"""The drawn glyphs, for where a page's link to the sprite will not do: PDFs and downloads."""

from collections.abc import Iterable
from functools import cache
from xml.etree import ElementTree

from django.conf import settings

SPRITE = "astrology/glyphs.svg"
ACCENT = "#4b3a9b"
STROKE = 'stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"'


@cache
def _outlines() -> dict[str, str]:
    sprite = ElementTree.parse(settings.ASSETS_DIR / "static" / SPRITE).getroot()
    return {symbol.attrib["id"]: symbol[0].attrib["d"] for symbol in sprite}


def outline(term: str) -> str:
    """Return a glyph's SVG path data, on a grid of 24 by 24, to be stroked."""
    return _outlines()[term]


def standalone(term: str, colour: str = "#000") -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="24" height="24">'
        f'<path d="{outline(term)}" fill="none" stroke="{colour}" {STROKE}/></svg>'
    )


def glyph_files(terms: Iterable[str]) -> dict[str, bytes]:
    """Return the glyphs as files for a Typst template, each named by its term's id."""
    return {f"{term}.svg": standalone(term, ACCENT).encode() for term in set(terms)}
