"""Changes to the deck library. Pictures are stored beforehand, outside these transactions."""

from collections.abc import Collection, Iterable
from functools import partial

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet

from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.sessions import refresh_screens
from workshop.core.names import called, free_name, one_line
from workshop.core.write_lock import teachers_turn
from workshop.decks import unused
from workshop.models import Card, DealerMove, Deck, Session

MAX_CARDS = 1000
LOOSE = "Loose pictures"  # a deck that is in no library, so nobody reads its name


def find_deck(owner: User, name: str) -> Deck | None:
    # In Python, because SQLite ignores the case of ASCII letters only.
    return called(_checked(name), Deck.objects.filter(owner=owner, removed=False))


@transaction.atomic
def create_deck(owner: User, name: str, *, starter: bool = False) -> Deck:
    """Create a deck. A name that is taken gets a number: "Dixit (2)"."""
    taken = Deck.objects.filter(owner=owner, removed=False).values_list("name", flat=True)
    name = free_name(_checked(name), taken, limits.TITLE)
    return Deck.objects.create(owner=owner, name=name, starter=starter)


def find_or_create_deck(owner: User, name: str) -> Deck:
    with teachers_turn(owner.pk):
        return find_deck(owner, name) or create_deck(owner, name)


@transaction.atomic
def rename_deck(deck: Deck, name: str) -> None:
    _lock(deck)
    name = _checked(name)
    if find_deck(deck.owner, name) not in (None, deck):
        raise Refusal("There is already a deck called %(name)s.", name=name)
    deck.name = name
    deck.save(update_fields=["name"])


@transaction.atomic
def delete_deck(deck: Deck) -> None:
    """Delete a deck for good, except the cards that a game or a plan has used."""
    if not deck.row.update(removed=True, starter=False):
        return
    deck.cards.update(removed=True)
    _announce(deck)
    deck.sessions.clear()
    deck.workshops.clear()
    delete_unused(deck, deck.cards.all())


def delete_unused(deck: Deck, cards: QuerySet[Card]) -> None:
    """Delete these cards of the deck for good, except those that a game or a plan has used."""
    unplayed = cards.exclude(pk__in=_used_cards(deck))
    loose = set(unplayed.values_list("picture", flat=True))
    unplayed.delete()
    transaction.on_commit(partial(unused.mark, loose), robust=True)


@transaction.atomic
def add_card(deck: Deck, name: str, picture: str) -> Card:
    """Add a card, or return the one that already has the very same picture."""
    _lock(deck)
    if card := deck.kept_cards.filter(picture=picture).first():
        return card
    name = _name_for_newcomer(deck, one_line(name[: limits.TITLE], limits.TITLE) or "1")
    return Card.objects.create(deck=deck, name=name, picture=picture)


@transaction.atomic
def loose_card(owner_id: int, picture: str) -> Card:
    """Keep a picture that belongs in no deck, such as a slide's, as a card that is never dealt."""
    hidden = {"owner_id": owner_id, "name": LOOSE, "removed": True}
    deck = Deck.objects.filter(**hidden).first() or Deck.objects.create(**hidden)
    name = str(deck.cards.count() + 1)
    return deck.cards.filter(picture=picture).first() or deck.cards.create(
        name=name, picture=picture, removed=True
    )


@transaction.atomic
def rename_card(card: Card, name: str) -> None:
    _lock(card.deck)
    name = _checked(name)
    others = card.deck.kept_cards.exclude(pk=card.pk).values_list("name", flat=True)
    if free_name(name, others, limits.TITLE) != name:
        raise Refusal("This deck already has a card called %(name)s.", name=name)
    card.name = name
    card.save(update_fields=["name"])


@transaction.atomic
def retouch_card(card: Card, was: str, picture: str) -> None:
    """Give the same card a better picture, in past rounds too, unless `was` is out of date."""
    _lock(card.deck)
    if Card.objects.filter(pk=card.pk, picture=was).exists():
        # One picture is one card, in however many decks it is.
        give_picture(Card.objects.filter(deck__owner=card.deck.owner_id, picture=was), picture)
        card.refresh_from_db(fields=["picture", "known_as"])


def give_picture(cards: Iterable[Card], picture: str) -> None:
    """Make the rows one card that shows this picture, and is known by every hash that any had."""
    cards = list(cards)
    hashes = {each for card in cards for each in card.hashes}
    for card in cards:
        card.picture = picture
        card.know_as(hashes)
        card.save(update_fields=["picture", "known_as"])
    _announce(*{card.deck for card in cards})


@transaction.atomic
def learn_hashes(card: Card, hashes: Collection[str]) -> None:
    """Know the card by these hashes too, which a file gives it."""
    if not card.hashes.issuperset(hashes):
        card.know_as({*card.hashes, *hashes})
        card.save(update_fields=["known_as"])


@transaction.atomic
def replace_card(card: Card, picture: str) -> Card:
    """Put another card under this one's name. Past rounds keep the old one."""
    remove_card(card)
    new = add_card(card.deck, card.name, picture)
    new.replaces = sorted({*card.hashes, *card.replaces} - new.hashes)
    new.save(update_fields=["replaces"])
    return new


@transaction.atomic
def remove_card(card: Card) -> None:
    _lock(card.deck)
    card.removed = True
    card.save(update_fields=["removed"])


@transaction.atomic
def restore_card(card: Card) -> None:
    _lock(card.deck)
    if not card.deck.kept_cards.filter(picture=card.picture).exists():
        card.name, card.removed = _name_for_newcomer(card.deck, card.name), False
        card.save(update_fields=["name", "removed"])
        for other in card.deck.cards.exclude(known_as=[]):
            if card.hashes < other.hashes:  # they were merged, and are two cards again
                other.know_as(other.hashes - card.hashes)
                other.save(update_fields=["known_as"])


def _lock(deck: Deck) -> None:
    if not deck.row.select_for_update().filter(removed=False):
        raise Refusal("The deck %(name)s has been deleted.", code="deleted", name=deck.name)


def _announce(*decks: Deck) -> None:
    showing = Q(decks__in=decks) | Q(rounds__laid__card__deck__in=decks)
    refresh_screens(Session.objects.filter(showing))


def _used_cards(deck: Deck) -> set[int]:
    moves = DealerMove.objects.filter(round__session__owner=deck.owner_id)
    dealt = {pk for cards in moves.values_list("cards", flat=True) for pk in cards}
    shown = Q(plays__isnull=False) | Q(offers__isnull=False) | Q(plan_steps__isnull=False)
    used = set(deck.cards.filter(shown).values_list("pk", flat=True))
    return used | dealt.intersection(deck.cards.values_list("pk", flat=True))


def _name_for_newcomer(deck: Deck, name: str) -> str:
    taken = list(deck.kept_cards.values_list("name", flat=True))
    if len(taken) >= MAX_CARDS:
        raise Refusal(
            "A deck holds at most %(limit)s cards. Start another deck.",
            code="full",
            limit=MAX_CARDS,
        )
    return free_name(name, taken, limits.TITLE)


def _checked(name: str) -> str:
    if not (name := one_line(name, limits.TITLE)):
        raise Refusal("Type a name.")
    return name
