"""Playing cards and suits as the project's own SVG, which no phone turns into emoji."""

import re

from django import template
from django.templatetags.static import static
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, gettext_lazy

from games.zodiac.cards import PlayingCard, read_cards, read_suit

register = template.Library()

_SUIT_NAMES = {
    "S": gettext_lazy("spades"),
    "H": gettext_lazy("hearts"),
    "C": gettext_lazy("clubs"),
    "D": gettext_lazy("diamonds"),
}
_RANK_NAMES = {
    "A": gettext_lazy("ace"),
    "J": gettext_lazy("jack"),
    "Q": gettext_lazy("queen"),
    "K": gettext_lazy("king"),
}
_COURT = ("J", "Q", "K")
# In a box narrower than itself, as in a fan, a card keeps its size and runs out to the right.
_CARD_BOX = mark_safe('viewBox="0 0 100 140" preserveAspectRatio="xMinYMin slice"')
_SIGNS = re.compile("(10|[2-9AJQK])?([♠♥♣♦])")

register.filter("cards", read_cards)


@register.filter
def suit_name(suit: str) -> str:
    return str(_SUIT_NAMES[suit])


def card_name(card: PlayingCard) -> str:
    rank = _RANK_NAMES.get(card.rank, card.rank)
    return gettext("%(rank)s of %(suit)s") % {"rank": rank, "suit": suit_name(card.suit)}


@register.simple_tag
def suit_sign(suit: str) -> SafeString:
    return format_html(
        '<svg class="suit suit-{}" role="img" aria-label="{}" viewBox="0 0 100 100">{}</svg>',
        suit,
        suit_name(suit),
        _use(suit, 0, 0, 100),
    )


@register.simple_tag
def card_face(card: PlayingCard) -> SafeString:
    """Draw a card, with its index down the left edge, which is all that shows in a fan."""
    return format_html(
        '<svg class="playing-card suit-{}" role="img" aria-label="{}" {}>'
        '<rect x="1" y="1" width="98" height="138" rx="9"/><text x="23" y="38" class="{}">{}</text>'
        '{}{}<g class="emblem">{}</g></svg>',
        card.suit,
        card_name(card),
        _CARD_BOX,
        "ten" if card.rank == "10" else "",
        card.rank,
        _use(card.suit, 10, 45, 26),
        _use(card.suit, 47, 85, 47),
        _use(card.rank, 49, 42, 43) if card.rank in _COURT else "",
    )


@register.simple_tag
def card_back(count: int | None = None) -> SafeString:
    """Draw a card's back or, with a count, the stock."""
    number = '<circle cx="50" cy="70" r="29"/><text x="50" y="83">{}</text>'
    return format_html(
        '<svg class="playing-card" aria-hidden="true" {}><use href="{}#back"/>{}</svg>',
        _CARD_BOX,
        static("zodiac/cards.svg"),
        "" if count is None else format_html(number, count),
    )


@register.simple_tag
def card_chip(card: PlayingCard) -> SafeString:
    """Draw a card inside a line of text."""
    return format_html(
        '<span class="card-chip suit-{}" role="img" aria-label="{}" dir="ltr">{}'
        '<svg viewBox="0 0 100 100">{}</svg></span>',
        card.suit,
        card_name(card),
        card.rank,
        _use(card.suit, 0, 0, 100),
    )


@register.filter
def with_cards(text: str) -> SafeString:
    """Draw the cards and suits that a sentence mentions, as in "3♣ does not follow 2♠"."""

    def draw(sign: re.Match[str]) -> str:
        suit = read_suit(sign[2])
        return card_chip(PlayingCard(sign[1], suit)) if sign[1] else suit_sign(suit)

    return mark_safe(_SIGNS.sub(draw, escape(text)))


def _use(symbol: str, x: int, y: int, size: int) -> SafeString:
    shape = '<use href="{0}#{1}" x="{2}" y="{3}" width="{4}" height="{4}"/>'
    return format_html(shape, static("zodiac/cards.svg"), symbol, x, y, size)
