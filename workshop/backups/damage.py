"""Telling the teacher which cards' pictures a backup lacks. Each text is blank if none."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from workshop.models import Card

MOST_NAMED = 10


def left_out(teacher_id: int, damaged: Collection[str]) -> str:
    text = _(
        "These cards' pictures are lost or damaged, so a backup leaves them out: %(names)s. "
        "Replace them in the deck, or restore an earlier backup."
    )
    return text % {"names": _names(teacher_id, damaged)} if damaged else ""


def not_sent(teacher_id: int, damaged: Collection[str]) -> str:
    text = _("The zip leaves out these cards' pictures, which are lost or damaged: %(names)s.")
    return text % {"names": _names(teacher_id, damaged)} if damaged else ""


def not_restored(teacher_id: int, lacking: Collection[str]) -> str:
    text = _("These cards came without their pictures, which are missing or damaged: %(names)s.")
    return text % {"names": _names(teacher_id, lacking)} if lacking else ""


def _names(teacher_id: int, wanted: Collection[str]) -> str:
    cards = Card.objects.filter(deck__owner=teacher_id, picture__in=wanted)
    names = [f"{name} ({deck})" for name, deck in cards.values_list("name", "deck__name")]
    return ", ".join(names[:MOST_NAMED]) + ("…" if len(names) > MOST_NAMED else "")
