"""A session's cards, into a record and out of one."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from games.refusal import Refusal
from workshop.decks import pictures
from workshop.decks.actions import create_deck, restore_card
from workshop.dixit.record import model
from workshop.models import Card, Deck, Session


def list_decks(session: Session, used: Collection[int]) -> tuple[list[Any], dict[int, int]]:
    """List the decks in play, whole, and any other card used. Also return each card's new id."""
    in_play = set(session.decks.values_list("pk", flat=True))
    wanted = Card.objects.filter(deck__in=in_play, removed=False) | Card.objects.filter(pk__in=used)
    rows = wanted.filter(deck__owner=session.owner_id).values_list(
        "deck__name", "deck", "pk", "name", "picture", "removed"
    )
    ids, decks = {}, defaultdict(list)
    for number, (deck_name, deck, pk, name, picture, removed) in enumerate(sorted(rows), start=1):
        ids[pk] = number
        card = {"id": number, "name": name, "picture": picture, "removed": removed}
        decks[deck, deck_name].append(card)
    return [
        {"name": name, "in_play": deck in in_play, "cards": listed}
        for (deck, name), listed in decks.items()
    ], ids


def store_decks(decks: list[model.DeckRecord], session: Session) -> dict[int, int]:
    """Store the record's decks, and return each card's primary key by its id in the record."""
    keys: dict[int, int] = {}
    for listed in decks:
        if not listed.cards:
            continue
        taken = set(keys.values())
        own = _own_copy(listed, session, taken)
        cards = _complete(own, listed, taken) if own else _create(listed, session)
        keys |= {card.id: row.pk for card, row in zip(listed.cards, cards, strict=True)}
        if listed.in_play:
            session.decks.add(cards[0].deck_id)
    return keys


def _is_usable(listed: model.DeckRecord) -> bool:
    """Say whether a deck may join the library. A JSON file names pictures that it lacks."""
    here = sum(pictures.exists(card.picture) for card in listed.cards)
    return listed.in_play and 2 * here >= len(listed.cards)


def _own_copy(listed: model.DeckRecord, session: Session, taken: set[int]) -> Deck | None:
    """Find the teacher's own copy of a deck, so that twenty imports do not make twenty decks.

    Cards are renamed, added and removed between sessions, so it need only be mostly the same.
    """
    wanted = {card.picture for card in listed.cards}
    decks = Deck.objects.filter(owner=session.owner_id, cards__picture__in=wanted).distinct()
    if _is_usable(listed):
        decks = decks.filter(removed=False)
    fits = {}
    for deck in decks:
        rows = [row for row in deck.cards.all() if row.pk not in taken]
        kept = sum(not row.removed for row in rows)
        if listed.in_play and deck.removed and not kept:  # deleted, so nothing is left to play with
            continue
        shared = len(wanted & {row.picture for row in rows})
        if not listed.in_play:  # only the cards that were used are listed
            size = len(wanted)
        else:
            size = (min if deck.name == listed.name else max)(len(wanted), kept)
        if shared and 2 * shared >= size:
            fits[deck] = (shared, deck.name == listed.name, not deck.removed, -deck.pk)
    return max(fits, key=fits.__getitem__, default=None)


def _complete(deck: Deck, listed: model.DeckRecord, taken: set[int]) -> list[Card]:
    """Find or add the deck's row for each listed card. Those found keep their present names."""
    spare = [row for row in deck.cards.all() if row.pk not in taken]
    found = {}
    for is_same in (_same_card, _same_picture, _retouched):
        for card in listed.cards:
            rows = (row for row in spare if is_same(card, row))
            if card.id not in found and (row := next(rows, None)):
                spare.remove(row)
                found[card.id] = row
    return [found.get(card.id) or _add(deck, card, listed.in_play) for card in listed.cards]


def _same_card(card: model.CardRecord, row: Card) -> bool:
    return (card.picture, card.removed) == (row.picture, row.removed)


def _same_picture(card: model.CardRecord, row: Card) -> bool:
    return card.picture == row.picture


def _retouched(card: model.CardRecord, row: Card) -> bool:
    """Say whether the row is the same card turned or scaled, and so with another hash."""
    return card.name == row.name and pictures.look_alike(card.picture, row.picture)


def _add(deck: Deck, card: model.CardRecord, in_play: bool) -> Card:
    """Add a card. One that cannot join the deck in the library is kept only for the history."""
    removed = card.removed or not deck.removed
    row = Card.objects.create(deck=deck, name=card.name, picture=card.picture, removed=removed)
    if in_play and not card.removed and pictures.exists(card.picture):
        with suppress(Refusal):  # the deck is full, or not in the library
            restore_card(row)
    return row


def _create(listed: model.DeckRecord, session: Session) -> list[Card]:
    if _is_usable(listed):
        deck = create_deck(session.owner, listed.name)
    else:
        deck = Deck.objects.create(owner=session.owner, name=listed.name, removed=True)
    return Card.objects.bulk_create(
        Card(deck=deck, name=card.name, picture=card.picture, removed=card.removed)
        for card in listed.cards
    )
