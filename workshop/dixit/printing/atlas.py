"""The atlas as a PDF."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from workshop.astrology.glyphs import glyph_files
from workshop.core.typeset import typeset
from workshop.decks.faces import faces_of
from workshop.dixit.screens.atlas import Atlas, Plate


def atlas_on_paper(atlas: Atlas) -> bytes:
    plates = atlas.plates()
    data = {
        "title": _("Atlas"),
        "group": atlas.scope.group,
        "about": _("The cards that people chose for each archetype."),
        "plates": list(map(_plate, plates)),
    }
    shown = {each.card.picture for plate in plates for each in plate.entry.favourites}
    files = glyph_files(plate.entry.archetype.id for plate in plates)
    return typeset("atlas.typ", data, files | faces_of(atlas.scope.owner.pk, shown, "phone"))


def _plate(plate: Plate) -> dict[str, object]:
    archetype, rounds, favourites = plate.entry
    return {
        "term": archetype.id,
        "name": archetype.name,
        "keywords": plate.keywords,
        "clues": ngettext("%(count)s clue", "%(count)s clues", rounds) % {"count": rounds},
        "words": [word.text for word in plate.words],
        "cards": [
            {"picture": card.picture, "times": times} for card, times, _by_narrators in favourites
        ],
    }
