from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
def pawn(number: int) -> SafeString:
    return format_html(
        '<svg class="pawn" aria-hidden="true"><use href="{}#pawn-{}"/></svg>',
        static("img/pawns.svg"),
        number,
    )


@register.filter
def pawn_name(number: int) -> str:
    return str(number + 1)
