"""Putting the starter deck in a teacher's library."""

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Count
from django.utils import translation
from django.utils.translation import gettext as _

from workshop.core.actions.sessions import refresh_screens
from workshop.core.write_lock import teachers_turn
from workshop.decks import actions as decks
from workshop.decks import starter
from workshop.models import Card, Deck


def ensure(owner: User) -> Deck:
    """Return the owner's starter deck, whole. A new one is named in the active language."""
    with teachers_turn(owner.pk):
        deck = find(owner) or decks.create_deck(owner, _("Starter deck"), starter=True)
        _fill(deck)
    return deck


def find(owner: User) -> Deck | None:
    return Deck.objects.filter(owner=owner, starter=True).first()


def resume() -> None:
    """Complete the decks that release 1.0 or 1.1 was stopped in the middle of drawing."""
    counted = Deck.objects.filter(starter=True).annotate(size=Count("cards"))
    for deck in counted.filter(size__lt=starter.COUNT):
        _fill(deck)


@transaction.atomic
def _fill(deck: Deck) -> None:
    if not deck.row.select_for_update().filter(removed=False):
        return
    # A card that the teacher has removed keeps its row, and so does not come back.
    if missing := range(deck.cards.count(), starter.COUNT):
        names = starter.names(_language_of(deck))
        Card.objects.bulk_create(
            Card(deck=deck, name=names[number], picture=starter.store(number)) for number in missing
        )
        refresh_screens(deck.sessions.all())


def _language_of(deck: Deck) -> str:
    """Find the language that the deck was named in, so that its cards' names can match."""
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            if deck.name.startswith(_("Starter deck")):
                return language
    return settings.LANGUAGE_CODE
