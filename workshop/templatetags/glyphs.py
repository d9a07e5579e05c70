from functools import lru_cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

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
