"""Recaps as PDFs: a page for each person."""

from collections.abc import Sequence

from django.utils.formats import date_format
from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from workshop.astrology.glyphs import glyph_files
from workshop.core.download import numbered_pdfs
from workshop.decks.faces import faces_of
from workshop.dixit.screens.recap import Recap, RecapCard, RecapRound
from workshop.groups.plan_words import letter_of
from workshop.models import Session
from workshop.records.stationery import Stationery, next_meeting

MOST_TAGGED = 200  # rounds; screen readers' tags make a longer file several times larger


def keepsake(session: Session, recap: Recap) -> bytes:
    """Typeset one person's recap as a page that is narrow enough to read on a phone."""
    return _typeset(session, [recap], narrow=True)


def keepsakes_zipped(session: Session, recaps: Sequence[Recap]) -> bytes:
    return numbered_pdfs((recap.name, keepsake(session, recap)) for recap in recaps)


def keepsakes_to_print(session: Session, recaps: Sequence[Recap]) -> bytes:
    """Typeset one PDF, with an A4 page for each person."""
    return _typeset(session, recaps, narrow=False)


def _typeset(session: Session, recaps: Sequence[Recap], *, narrow: bool) -> bytes:
    rounds = [each for recap in recaps for each in recap.rounds]
    hashes = {card.picture for each in rounds for card in each.cards}
    terms = {term for each in rounds for term in _terms(each)}
    terms |= {chip.id for recap in recaps for each in recap.placements for chip in each.clue.chips}
    files = faces_of(session.owner_id, hashes, "thumb") | glyph_files(terms)
    data = {
        "narrow": narrow,
        "title": session.title,
        "date": date_format(localdate(session.created_at), "j E Y"),
        "next_meeting": next_meeting(letter_of(session.plan_id).next_date),
        "recaps": [_recap(recap) for recap in recaps],
    }
    stationery = Stationery(session.owner_id)
    return stationery.typeset("recap.typ", data, files, tagged=len(rounds) <= MOST_TAGGED)


def _recap(recap: Recap) -> dict[str, object]:
    return {
        "name": recap.name,
        "figures": recap.figures,
        "rounds": [_round(each) for each in recap.rounds],
        "own_chart": _("In your own chart"),
        "placements": [each.on_paper for each in recap.placements],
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
            {
                "label": _label(card),
                "place": card.shown.place,
                "picture": card.picture,
                "roles": card.roles,
                "narrators": card.shown.narrators,
            }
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
