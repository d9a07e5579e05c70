"""A practice game: the teacher on the console and one phone, against three pretend players."""

from collections.abc import Sequence
from contextlib import suppress

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from games.dixit.rules import Rules
from games.refusal import Refusal
from workshop.core.actions.seating import NewSeat
from workshop.core.actions.sessions import changing, delete
from workshop.core.write_lock import teachers_turn
from workshop.decks.actions import delete_deck
from workshop.dixit.actions import phones
from workshop.dixit.actions.dealer import CHANCE
from workshop.dixit.actions.setup import set_up
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import Card, Deck, Person, Phase, Session

HAND = 4  # fits the small phone on the page
TEACHERS_SEAT = 1  # so that a pretend player narrates first, and the teacher second
VOTED_ALOUD = 2  # in this round one vote is left for the console, as with a box of cards


def begin(owner: User, language: str, cards: Sequence[tuple[str, str]]) -> Session:
    """Start a practice in place of any earlier one. Each card is a name and a stored picture."""
    names = [_("Ben"), _("Alex"), _("Clara"), _("Finn")]
    with teachers_turn(owner.pk):
        end(owner)
        deck = Deck.objects.create(owner=owner, name=_("Practice"), removed=True)
        Card.objects.bulk_create(Card(deck=deck, name=name, picture=pic) for name, pic in cards)
        session = set_up(
            owner,
            title=_("Practice"),
            language=language,
            rules=Rules(dealt=True, hand_size=HAND),
            seats=[NewSeat([name]) for name in names],
            decks=[deck],
        )
        Session.objects.filter(pk=session.pk).update(practice=True)
        people = Person.objects.filter(seat__session=session)
        for person in people.exclude(name=names[TEACHERS_SEAT]):
            people.filter(pk=person.pk).update(computer=True, phone=_phone_of(person))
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


def let_the_others_play(session: Session) -> None:
    """Move the pretend players by real phones' actions. With nothing to do, write nothing."""
    game = DixitGame(session)
    if (table := game.latest) is None or session.ended:
        return
    number, phase = table.round.number, table.round.phase
    pretend = [person for person in game.room.everyone_present if person.computer]
    for person in pretend:
        aloud = person == pretend[-1] and (number, phase) == (VOTED_ALOUD, Phase.VOTING)
        phone = "" if aloud else _phone_of(person)
        with suppress(Refusal):  # the teacher has moved the game on meanwhile
            if person.phone != phone:
                with changing(session):
                    Person.objects.filter(pk=person.pk).update(phone=phone)
            if phone:
                _play(game, table, person, phone)


def _phone_of(person: Person) -> str:
    """Return a pretend player's phone, which no cookie hashes to."""
    return f"pretend-{person.pk}"


def _play(game: DixitGame, table: StoredTable, person: Person, phone: str) -> None:
    session, number = game.session, table.round.number
    match table.round.phase:
        case Phase.EXCHANGE if person in game.yet_to_exchange(table):
            phones.exchange(session, phone, number, [])
        case Phase.LAYING if person.seat in table.yet_to_lay:
            phones.lay(session, phone, number, game.dealer.hands[person.pk][0])
        case Phase.VOTING if person.seat in table.yet_to_vote:
            others = [place for place in table.places if place not in table.places_of(person.seat)]
            phones.vote(session, phone, number, CHANCE.choice(others))
