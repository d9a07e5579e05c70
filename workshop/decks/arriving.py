"""Finding or adding the decks and cards that come in a file, so that none is here twice."""

from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

from django.contrib.auth.models import User

from games.refusal import Refusal
from workshop.decks import pictures
from workshop.decks.actions import create_deck, learn_hashes, remove_card, restore_card
from workshop.decks.merging import merge_cards
from workshop.models import Card, Deck

Apart = Callable[[int, int], bool]  # given two of a file's ids: they lie on one table there


@dataclass(frozen=True)
class ArrivingDeck:
    name: str
    cards: list[Card]  # never saved; each has the file's id as its `pk`
    whole: bool  # or else only some of its cards came, for the history
    for_the_library: bool
    starter: bool = False


class Arrivals:
    """The arrivals are one file's decks. Use them in the teacher's turn."""

    def __init__(self, owner: User, apart: Apart) -> None:
        self.owner, self._apart = owner, apart
        self.cards: dict[int, Card] = {}  # ours, by the file's id
        self._taken: dict[Card, list[int]] = defaultdict(list)
        own = Deck.objects.filter(owner=owner).exclude(removed=True, sessions__practice=True)
        self._spare = list(own.prefetch_related("cards"))

    def add(self, theirs: ArrivingDeck) -> Deck:
        """Return the deck here, which then has all their cards. Ours keep names and pictures."""
        if (deck := self.own_copy(theirs)) is None:
            return self._create(theirs)
        self._spare.remove(deck)
        rows = list(deck.cards.all())
        self._find(theirs.cards, rows)
        self._take_over_replaced(theirs, rows)
        for card in theirs.cards:
            if row := self.cards.get(card.pk):
                self._follow_merges(card, row, rows)
            else:
                self.cards[card.pk] = _add(deck, card, theirs.whole, rows)
        return deck

    def own_copy(self, theirs: ArrivingDeck) -> Deck | None:
        """Find our copy. Cards come and go between sessions, so it need only be mostly the same."""
        fits = {}
        for deck in self._spare:
            rows = deck.cards.all()
            kept, namesake = sum(not row.removed for row in rows), deck.name == theirs.name
            if deck.removed and (theirs.for_the_library or (theirs.whole and not kept)):
                continue
            here = {each for row in rows for each in (*row.hashes, *row.replaces)}
            shared = sum(not here.isdisjoint({*c.hashes, *c.replaces}) for c in theirs.cards)
            if theirs.whole:
                size = (min if namesake else max)(sum(not c.removed for c in theirs.cards), kept)
            else:
                size = 1 if namesake else len(theirs.cards)
            if shared and 2 * shared >= size:
                fits[deck] = (shared, namesake, not deck.removed, -deck.pk)
        return max(fits, key=fits.__getitem__, default=None)

    def _find(self, cards: list[Card], rows: list[Card]) -> None:
        by_hash = defaultdict(list)
        for row in rows:
            for each in row.hashes:
                by_hash[each].append(row)
        merged = {
            row
            for row in rows
            if row.removed and any(row.hashes < other.hashes for other in by_hash[row.picture])
        }
        for card in cards:
            ranks = {
                row: (row not in merged, row not in self._taken, *_likeness(card, row))
                for each in sorted(card.hashes)
                for row in by_hash[each]
                if not any(self._apart(card.pk, other) for other in self._taken.get(row, ()))
            }
            if ranks:
                self._take(card, max(ranks, key=ranks.__getitem__))
        # A card that an earlier version turned or scaled has no hash in common with ours.
        for card in (card for card in cards if card.pk not in self.cards):
            named = (row for row in rows if row.name == card.name and row not in self._taken)
            if same := next(
                (r for r in named if pictures.look_alike(card.picture, r.picture)), None
            ):
                self._take(card, same)

    def _take(self, card: Card, row: Card) -> None:
        self.cards[card.pk] = row
        self._taken[row].append(card.pk)

    def _take_over_replaced(self, theirs: ArrivingDeck, rows: list[Card]) -> None:
        """Remove the cards whose places a newcomer takes. Past rounds keep them."""
        kept = [card for card in theirs.cards if theirs.whole and not card.removed]
        new = [card for card in kept if card.pk not in self.cards and pictures.exists(card.picture)]
        gone = {each for card in new for each in card.replaces}
        gone -= {each for card in kept for each in card.hashes}  # it was put back
        for row in rows:
            if row.hashes & gone:
                with suppress(Refusal):  # the deck is not in the library
                    remove_card(row)

    def _follow_merges(self, card: Card, row: Card, rows: list[Card]) -> None:
        """Make one card of those here that the file knows as one, and learn its hashes."""
        if card.hashes <= row.hashes:
            return
        new, others = card.hashes - row.hashes, (each for each in rows if each != row)
        for other in [each for each in others if each.hashes & new]:
            if not any(self._apart(card.pk, each) for each in self._taken.get(other, ())):
                with suppress(Refusal):
                    merge_cards(other, row)
                    for each in self._taken.pop(other, ()):
                        self.cards[each] = row
            new -= other.hashes
        row.refresh_from_db()
        learn_hashes(row, new)

    def _create(self, theirs: ArrivingDeck) -> Deck:
        if theirs.for_the_library:
            has_starter = Deck.objects.filter(owner=self.owner, starter=True).exists()
            deck = create_deck(self.owner, theirs.name, starter=theirs.starter and not has_starter)
        else:
            deck = Deck.objects.create(owner=self.owner, name=theirs.name, removed=True)
        rows = Card.objects.bulk_create(_copy(card, deck, card.removed) for card in theirs.cards)
        self.cards |= {card.pk: row for card, row in zip(theirs.cards, rows, strict=True)}
        return deck


def _likeness(card: Card, row: Card) -> tuple[bool, ...]:
    same_state = card.removed == row.removed
    return card.picture == row.picture, same_state, card.name == row.name, not row.removed


def _add(deck: Deck, card: Card, whole: bool, rows: Collection[Card]) -> Card:
    """Add a card. One that cannot join the deck in the library is kept only for the history."""
    row = _copy(card, deck, removed=card.removed or not deck.removed)
    row.save()
    is_outdated = any(card.hashes & {*other.replaces, *other.hashes} for other in rows)
    if whole and not card.removed and not is_outdated and pictures.exists(card.picture):
        with suppress(Refusal):  # the deck is full, or not in the library
            restore_card(row)
    return row


def _copy(card: Card, deck: Deck, removed: bool) -> Card:
    fields = {field.attname: getattr(card, field.attname) for field in Card._meta.fields}
    return Card(**fields | {"id": None, "deck_id": deck.pk, "removed": removed})
