"""A session's cards, into a record and out of one."""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from workshop.decks import pictures
from workshop.decks.arriving import Apart, Arrivals, ArrivingDeck
from workshop.dixit.record import model
from workshop.models import Card, Session

LISTED = ("name", "picture", "removed", "known_as", "replaces")


def list_decks(session: Session, used: Collection[int]) -> tuple[list[Any], dict[int, int]]:
    """List the decks in play, whole, and any other card used. Also return each card's new id."""
    in_play = set(session.decks.values_list("pk", flat=True))
    wanted = Card.objects.filter(deck__in=in_play, removed=False) | Card.objects.filter(pk__in=used)
    rows = wanted.filter(deck__owner=session.owner_id).values_list(
        "deck__name", "deck", "pk", *LISTED
    )
    ids, decks = {}, defaultdict(list)
    for number, (deck_name, deck, pk, *values) in enumerate(sorted(rows), start=1):
        ids[pk] = number
        decks[deck, deck_name].append({"id": number, **dict(zip(LISTED, values, strict=True))})
    return [
        {"name": name, "in_play": deck in in_play, "cards": listed}
        for (deck, name), listed in decks.items()
    ], ids


def store_decks(record: model.DixitRecord, session: Session) -> dict[int, int]:
    """Store the record's decks, and return each card's primary key by its id in the record."""
    arrivals = Arrivals(session.owner, _apart_in(record))
    for listed in sorted(record.decks, key=lambda deck: not deck.in_play):
        if cards := [Card(**dict(card)) for card in listed.cards]:
            # A JSON file names pictures that it lacks, and a blank deck stays out of the library.
            is_pictured = 2 * sum(pictures.exists(card.picture) for card in cards) >= len(cards)
            deck = arrivals.add(
                ArrivingDeck(listed.name, cards, listed.in_play, listed.in_play and is_pictured)
            )
            if listed.in_play:
                session.decks.add(deck)
    return {number: card.pk for number, card in arrivals.cards.items()}


def _apart_in(record: model.DixitRecord) -> Apart:
    """Tell the cards that must stay two: those of one table, or on the open table and in a hand."""
    tables = [{card.card for card in round_.table} for round_ in record.all_rounds]
    in_play = tables[-1] if record.open_round and record.rules.dealt else set()
    return lambda *both: bool(in_play & {*both}) or any(table >= {*both} for table in tables)
