"""A practice: the teacher leads a game with a box for pretend players, and tries one phone."""

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from games.dixit.rules import Rules
from workshop.core.actions.seating import NewSeat
from workshop.core.actions.sessions import changing, delete
from workshop.core.write_lock import teachers_turn
from workshop.decks import starter
from workshop.decks.actions import delete_deck
from workshop.dixit.actions.pictures import lay_pictures
from workshop.dixit.actions.setup import set_up
from workshop.dixit.pretend import ROUNDS
from workshop.dixit.state import DixitGame
from workshop.models import Card, Deck, Person, Phase, Session


def begin(owner: User, language: str) -> Session:
    """Start a practice in place of any earlier one."""
    pretend = [_("Ben"), _("Clara"), _("Finn")]
    numbers = [starter.names("en").index(card) for round_ in ROUNDS for card in round_.cards]
    with teachers_turn(owner.pk):
        end(owner)
        deck = Deck.objects.create(owner=owner, name=_("Practice"), removed=True)
        Card.objects.bulk_create(
            Card(deck=deck, name=starter.names(language)[number], picture=starter.store(number))
            for number in numbers
        )
        session = set_up(
            owner,
            title=_("Practice"),
            language=language,
            rules=Rules(),
            seats=[NewSeat([name]) for name in (*pretend, _("Alex"))],
            decks=[deck],
        )
        Session.objects.filter(pk=session.pk).update(practice=True)
        Person.objects.filter(seat__session=session, name__in=pretend).update(computer=True)
        return session


def end(owner: User) -> None:
    with teachers_turn(owner.pk):
        for session in Session.objects.filter(owner=owner, practice=True):
            decks = list(session.decks.filter(removed=True))
            delete(session)
            for deck in decks:
                delete_deck(deck)
                if not deck.cards.exists():  # an imported game may have come to share them
                    deck.delete()


def lay_out_the_cards(session: Session) -> None:
    """After a clue, put its cards on the table, as a photo would. Otherwise write nothing."""
    if not _awaits_cards(DixitGame(session)):
        return
    with changing(session):
        game = DixitGame(session)
        if (table := game.latest) and _awaits_cards(game):  # the teacher may have moved on
            first = sum(len(round_.cards) for round_ in ROUNDS[: table.round.number - 1])
            cards = Card.objects.filter(deck__sessions=session).order_by("pk")[first:]
            laid = cards[: len(ROUNDS[table.round.number - 1].cards)]
            lay_pictures(table, {p: card.pk for p, card in zip(table.places, laid, strict=False)})


def _awaits_cards(game: DixitGame) -> bool:
    table = game.latest
    if table is None or table.round.phase != Phase.VOTING or game.round_count > len(ROUNDS):
        return False
    return not any(row.card_id for row in table.laid)
