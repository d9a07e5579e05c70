"""What a card shows on a screen or on paper: its picture, or else a blank with its name."""

import re
import textwrap
from collections.abc import Iterable
from pathlib import Path

from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from workshop.decks import pictures
from workshop.models import Card

Face = Path | bytes  # a sound JPEG's file, or a blank card as SVG

BLANK = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="1200" viewBox="0 0 200 300">'
    '<rect width="200" height="300" fill="#ddd4c0"/>'
    '<g fill="#3d3629" font-family="Libertinus Serif, serif" font-size="20" text-anchor="middle">'
    '{name}<text x="100" y="275" font-size="15">{remark}</text></g></svg>'
)
LINE = '<text x="100" y="{}">{}</text>'
NOT_XML = re.compile(r"[\x00-\x1f\ufffe\uffff]")


def face_of(owner_id: int, picture: str, size: str) -> Face:
    if pictures.is_sound(picture):
        return pictures.path_of(picture, size)
    cards = Card.objects.filter(deck__owner=owner_id, picture=picture)
    names = cards.order_by("removed", "deck__removed", "pk").values_list("name", flat=True)
    lines = textwrap.wrap(NOT_XML.sub(" ", names.first() or ""), 14, max_lines=7, placeholder="…")
    placed = ((160 + 26 * row - 13 * len(lines), line) for row, line in enumerate(lines))
    name = format_html_join("", LINE, placed)
    return format_html(BLANK, name=name, remark=_("No picture")).encode()


def faces_of(owner_id: int, shown: Iterable[str], size: str) -> dict[str, Face]:
    """Return files for `typeset`, named by hash alone. typst tells their formats by content."""
    return {picture: face_of(owner_id, picture, size) for picture in set(shown) if picture}
