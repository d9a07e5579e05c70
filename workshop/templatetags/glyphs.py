from functools import lru_cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.astrology.vocabulary import HOUSES, QUALITIES_OF, RULERS, SIGNS
from workshop.astrology.glyphs import SPRITE, STROKE

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=256)
def glyph(term: str, x: float = 0, y: float = 0, size: float | str = "1em") -> SafeString:
    """Draw a glyph as decoration, so name the term beside it. `x` and `y` place it in an SVG."""
    return format_html(
        '<svg class="glyph"{place} width="{size}" height="{size}" {stroke} aria-hidden="true">'
        '<use href="{sprite}#{term}"/></svg>',
        place=format_html(' x="{}" y="{}"', x, y) if x or y else "",
        size=size,
        stroke=mark_safe(STROKE),
        sprite=static(SPRITE),
        term=term,
    )


@register.simple_tag
def glyph_by_name(term: str) -> str:
    """Draw the glyph that leads a name in a line. A house's would only repeat its number."""
    return "" if term in HOUSES else glyph(term)


@register.simple_tag
def zodiac() -> list[tuple[str, str, int]]:
    """List each sign with its element, and the degree at which it begins."""
    return [(sign, QUALITIES_OF[sign][0], 30 * number) for number, sign in enumerate(SIGNS)]


@register.filter
def sign_of(term: str | None) -> str:
    """Return the sign whose colours an archetype wears: its own, its house's, or one it rules."""
    if term in SIGNS:
        return term
    if term in HOUSES:
        return SIGNS[HOUSES.index(term)]
    return next((sign for sign in SIGNS if term in RULERS[sign]), "")
