from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.astrology import wording
from workshop.glyphs import SPRITE, STROKE

register = template.Library()


@register.simple_tag
def glyph(term: str, x: float = 0, y: float = 0, size: float | str = "1em") -> SafeString:
    """Decoration: say the term's name beside it. `x` and `y` place it within another SVG."""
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
def term_name(term: str, house_word: str = "sektor") -> str:
    return wording.name(term, get_language(), house_word)
