"""Adding a backup's decks to a teacher's own."""

from collections import defaultdict
from collections.abc import Iterator

from django.contrib.auth.models import User
from pydantic import TypeAdapter, ValidationError

from workshop.backups.reading import damaged
from workshop.backups.scratch import SCRATCH
from workshop.decks.actions import find_deck
from workshop.decks.arriving import Arrivals, ArrivingDeck
from workshop.decks.pictures import Hash
from workshop.models import Card, Deck, LaidCard

HASHES = TypeAdapter(list[tuple[Hash, list[Hash], list[Hash]]])


class BackedUpDecks:
    """The decks are read at once, so that only `add` needs the teacher's turn."""

    def __init__(self) -> None:
        decks = Deck.objects.using(SCRATCH).prefetch_related("cards")
        self._decks = list(decks.order_by("removed", "pk"))  # the library's have first choice
        try:
            cards = Card.objects.using(SCRATCH).values_list("picture", "known_as", "replaces")
            HASHES.validate_python(list(cards))
        except ValidationError as error:
            raise damaged() from error
        self.met: set[int] = set()  # the file's decks that were here once, and may be deleted
        self._rounds = defaultdict(set)
        for card, round_ in LaidCard.objects.using(SCRATCH).values_list("card", "round"):
            self._rounds[card].add(round_)

    def add(self, teacher: User) -> Iterator[tuple[type[Deck | Card], int, int]]:
        """Add what is not here, and yield each deck's and card's model, its id, and its id here."""
        arrivals = Arrivals(
            teacher, lambda one, other: bool(self._rounds[one] & self._rounds[other])
        )
        for deck in self._decks:
            cards = list(deck.cards.all())
            if cards or not (deck.removed or find_deck(teacher, deck.name)):
                theirs = ArrivingDeck(deck.name, cards, True, True, deck.starter)
                if deck.removed or (deck.pk in self.met and not arrivals.own_copy(theirs)):
                    theirs = ArrivingDeck(deck.name, cards, whole=False, for_the_library=False)
                yield Deck, deck.pk, arrivals.add(theirs).pk
        yield from ((Card, pk, card.pk) for pk, card in arrivals.cards.items())
