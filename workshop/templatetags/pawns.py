from functools import cache
from typing import Protocol

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import pgettext_lazy

from workshop.core.pawns import SPRITE, pawn_colour

register = template.Library()

# In the order of the sprite. Each pawn goes by its emblem, which no other has.
NAMES = (
    pgettext_lazy("pawn", "Heart"),
    pgettext_lazy("pawn", "Anchor"),
    pgettext_lazy("pawn", "Star"),
    pgettext_lazy("pawn", "Fir tree"),
    pgettext_lazy("pawn", "Crown"),
    pgettext_lazy("pawn", "Cat"),
    pgettext_lazy("pawn", "Drop"),
    pgettext_lazy("pawn", "Flower"),
    pgettext_lazy("pawn", "Lightning"),
    pgettext_lazy("pawn", "Key"),
    pgettext_lazy("pawn", "Leaf"),
    pgettext_lazy("pawn", "Boat"),
    pgettext_lazy("pawn", "Tower"),
    pgettext_lazy("pawn", "Bird"),
    pgettext_lazy("pawn", "Bell"),
    pgettext_lazy("pawn", "Apple"),
    pgettext_lazy("pawn", "Butterfly"),
    pgettext_lazy("pawn", "Mountain"),
    pgettext_lazy("pawn", "Umbrella"),
    pgettext_lazy("pawn", "Music"),
    pgettext_lazy("pawn", "Eye"),
    pgettext_lazy("pawn", "Mushroom"),
    pgettext_lazy("pawn", "Cloud"),
    pgettext_lazy("pawn", "Hourglass"),
)


class WithPawn(Protocol):
    name: str
    pawn: int


@register.simple_tag
@cache
def pawn(number: int) -> SafeString:
    """Draw a pawn as decoration, so say the seat's name, or the pawn's, beside it."""
    return format_html(
        '<svg class="pawn" viewBox="0 0 32 32" aria-hidden="true"><use href="{}#pawn-{}"/></svg>',
        static(SPRITE),
        number,
    )


@register.simple_tag
def named(seat: WithPawn) -> SafeString:
    """Show a pawn and a name, in the two boxes that the board needs to narrow a long name."""
    return format_html(
        '<span class="seat">{}<span class="name"><bdi>{}</bdi></span></span>',
        pawn(seat.pawn),
        seat.name,
    )


@register.filter
def pawn_name(number: int) -> str:
    return str(NAMES[number])


register.filter(pawn_colour)
