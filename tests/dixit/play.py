"""Playing Astrological Dixit through the actions, by name."""

from games.astrology.parser import parse
from games.dixit.rules import Rules
from tests.phones import seat
from workshop.core.actions import sessions
from workshop.core.actions.seating import NewSeat
from workshop.core.phones import phone_of
from workshop.core.showing import Showing
from workshop.dixit.actions import entries, rounds, setup, steps
from workshop.dixit.state import DixitGame
from workshop.models import Person, Seat, Session

FOUR = ("Ala", "Bożena", "Eryk", "Iga")


class Play:
    def __init__(self, owner, players=FOUR, *, language="en", decks=(), group="", **rules):
        """A player is a name, or a list of names for a team."""
        self.session = setup.set_up(
            owner,
            title="Archetypy Zodiaku",
            language=language,
            rules=Rules(**rules),
            seats=[NewSeat([p] if isinstance(p, str) else p) for p in players],
            decks=decks,
            group=group,
        )
        self.code = self.session.code

    @property
    def game(self):
        return DixitGame(Session.objects.get(pk=self.session.pk))

    @property
    def table(self):
        return self.game.latest

    @property
    def number(self):
        return self.session.rounds.count()

    @property
    def totals(self):
        return self.game.tally.totals

    def person(self, name):
        """The person with that name, as it is stored or as the room calls them."""
        people = Person.objects.filter(seat__session=self.session)
        if person := people.filter(name=name).first():
            return person
        return people.get(pk={p.name: pk for pk, p in self.game.room.people.items()}.get(name))

    def seat(self, name):
        """The id of the seat with that name, or else of that person's."""
        seat = Seat.objects.filter(session=self.session, name=name).first()
        seat = seat or next((s for s in self.game.room.seats.values() if s.name == name), None)
        return seat.pk if seat else self.person(name).seat_id

    def phone(self, name):
        """Seat a phone whose cookie is the person's id, and return what the actions call it."""
        person = self.person(name)
        phone = phone_of({"phone": str(person.pk)})
        seat(self.session, phone, person.pk)
        return phone

    def hand(self, name):
        return self.game.dealer.hands.get(self.person(name).pk, [])

    def show(self, view):
        sessions.show(self.session, Showing.posted(view))

    def open(self):
        rounds.open_round(self.session, self.number + 1)

    def clue(self, text="Mars w Byku"):
        rounds.give_clue(self.session, self.number, text, parse(text).clue.to_data())

    def vote(self, name, place, number=None):
        entries.enter_vote(self.session, number or self.number, self.seat(name), place)

    def own(self, name, place, number=None):
        """No name makes the card a decoy."""
        entries.enter_owner(self.session, number or self.number, place, name and self.seat(name))

    def reveal(self):
        rounds.reveal(self.session, self.number)

    def undo(self):
        steps.undo(self.session, self.game.step_to_undo.pk)

    def round(self, votes, owners, clue="Mars w Byku"):
        """A whole round: who voted for which place, and whose card lay where."""
        self.open()
        self.clue(clue)
        for name, place in votes.items():
            self.vote(name, place)
        for name, place in owners.items():
            self.own(name, place)
        self.reveal()
