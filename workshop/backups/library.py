"""Adding a backup's decks to a teacher's own."""

from collections.abc import Iterator

from django.contrib.auth.models import User
from django.db.models import QuerySet

from workshop.backups.reading import SCRATCH
from workshop.decks.actions import create_deck, find_deck
from workshop.models import Card, Deck


def backed_up_decks() -> list[Deck]:
    return list(_with_cards(Deck.objects.using(SCRATCH)))


def add_decks(teacher: User, decks: list[Deck]) -> Iterator[tuple[Deck | Card, Deck | Card]]:
    """Add the decks that are not here, and yield each deck and card with its match here."""
    own = Deck.objects.filter(owner=teacher).exclude(removed=True, sessions__practice=True)
    spare = list(_with_cards(own))
    for deck in decks:
        if not deck.cards.all() and (deck.removed or find_deck(teacher, deck.name)):
            continue
        for ours in sorted(spare, key=lambda each: each.name != deck.name):
            if cards := _same_cards(deck, ours):
                spare.remove(ours)
                break
        else:
            ours, cards = _create(teacher, deck)
        yield deck, ours
        yield from zip(deck.cards.all(), cards, strict=True)


def _with_cards(decks: QuerySet[Deck]) -> QuerySet[Deck]:
    return decks.prefetch_related("cards").order_by("pk")


def _same_cards(deck: Deck, ours: Deck) -> list[Card]:
    """Find all the deck's cards in ours, which may only have more removed ones, or else none.

    They must be in the same order, since a record numbers them so, and twins have equal records.
    """
    rest, found = iter(ours.cards.all()), []
    for card in deck.cards.all():
        if (same := next((row for row in rest if _face(row) == _face(card)), None)) is None:
            return []
        found.append(same)
    more = set(ours.cards.all()) - set(found)
    return found if ours.removed == deck.removed and all(card.removed for card in more) else []


def _face(card: Card) -> tuple[str, str, bool]:
    return card.name, card.picture, card.removed


def _create(teacher: User, deck: Deck) -> tuple[Deck, list[Card]]:
    if deck.removed:
        added = Deck.objects.create(owner=teacher, name=deck.name, removed=True)
    else:
        starter = deck.starter and not Deck.objects.filter(owner=teacher, starter=True).exists()
        added = create_deck(teacher, deck.name, starter=starter)
    return added, Card.objects.bulk_create(
        Card(deck=added, name=card.name, picture=card.picture, removed=card.removed)
        for card in deck.cards.all()
    )
