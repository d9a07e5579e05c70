"""Recaps as PDFs, small enough for a phone."""

import io
from collections.abc import Sequence
from zipfile import ZipFile

from django.utils.formats import date_format
from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from workshop.astrology.glyphs import glyph_files
from workshop.astrology.meanings import AUTHORSHIP
from workshop.core.download import safe_stem
from workshop.core.typeset import typeset
from workshop.decks.faces import faces_of
from workshop.dixit.screens.recap import Recap, RecapCard, RecapRound
from workshop.models import Session

MOST_TAGGED = 200  # rounds; screen readers' tags make a longer file several times larger


def keepsake(session: Session, recaps: Sequence[Recap]) -> bytes:
    """Typeset one PDF, in which each recap starts a page."""
    rounds = [each for recap in recaps for each in recap.rounds]
    hashes = {card.picture for each in rounds for card in each.cards}
    terms = {term for each in rounds for term in _terms(each)}
    files = faces_of(session.owner_id, hashes, "thumb") | glyph_files(terms)
    data = {
        "title": session.title,
        "date": date_format(localdate(session.created_at)),
        "authorship": str(AUTHORSHIP),
        "recaps": [_recap(recap) for recap in recaps],
    }
    return typeset("recap.typ", data, files, tagged=len(rounds) <= MOST_TAGGED)


def keepsakes_zipped(session: Session, recaps: Sequence[Recap]) -> bytes:
    """Zip a PDF for each person. They are numbered, since two names can make one file name."""
    file = io.BytesIO()
    with ZipFile(file, "w") as archive:
        for number, recap in enumerate(recaps, start=1):
            archive.writestr(f"{number:02} {safe_stem(recap.name)}.pdf", keepsake(session, [recap]))
    return file.getvalue()


def _recap(recap: Recap) -> dict[str, object]:
    return {
        "name": recap.name,
        "figures": recap.figures,
        "rounds": [_round(each) for each in recap.rounds],
        "own_chart": _("In your own chart"),
        "placements": [
            (each.clue.words, f"{each.plain} {each.reading}") for each in recap.placements
        ],
        "adjustments": [
            f"{_('Adjustment')}: {_left_to_right(each.signed)} {each.reason}"
            for each in recap.adjustments
        ],
    }


def _terms(each: RecapRound) -> list[str]:
    return [chip.id for chip in each.round.clue.chips] if each.round.clue else []


def _round(each: RecapRound) -> dict[str, object]:
    return {
        "label": _("Round %(number)s") % {"number": each.round.number},
        "narrator": [_("Narrator"), each.round.narrated_by],
        "glyphs": _terms(each),
        "clue": each.round.clue.words if each.round.clue else "",
        "meaning": each.reading,
        "story": each.story,
        "cards": [
            {"label": _label(card), "picture": card.picture, "roles": card.roles}
            for card in each.cards
        ],
        "points": f"{_('Points')}: {_left_to_right(each.points.signed)}",
        "reasons": each.reasons,
        "notes": [each.round.note] * bool(each.round.note)
        + [f"{_label(card)}: {card.shown.note}" for card in each.cards if card.shown.note]
        + [f"{_('You wrote')}: {line}" for line in each.lines],
    }


def _label(card: RecapCard) -> str:
    return _("Card %(place)s") % {"place": card.shown.place}


def _left_to_right(signed: str) -> str:
    """Isolate a signed number, or Persian would put the sign after it."""
    return f"\u2066{signed}\u2069"
