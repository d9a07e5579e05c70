"""A stored game of Zodiac, driven by its players' names."""

from unittest.mock import patch

from django.test import Client

from games.zodiac.cards import read_cards
from games.zodiac.moves import read_move
from games.zodiac.rules import TableOptions
from tests.games.zodiac.play import stacked_deck
from tests.phones import seat
from workshop.core.phones import COOKIE, phone_of
from workshop.zodiac.actions import hands, playing, table
from workshop.zodiac.state import ZodiacGame

DARAS = "2S 3S 3C 4C 7H 8H KD"
SHIRINS = "4H QD 4S 9S 6S 10C KS"
STRAIGHT = "3H 4H 5H 6H 7H 8H 9H"
EIGHTY = "8C KC AC 10D 2D 3D 4D"


class Table:
    def __init__(self, teacher, names=("Dara", "Shirin"), computers=0, language="en", **rules):
        self.session = table.open_table(
            teacher,
            title="Zodiac",
            language=language,
            rules=TableOptions(**rules),
            names=names,
            computers=computers,
        )

    @classmethod
    def of(cls, session):
        found = cls.__new__(cls)
        found.session = session
        return found

    @property
    def game(self):
        self.session.refresh_from_db()
        return ZodiacGame(self.session)

    @property
    def totals(self):
        game = self.game
        return {game.room.seats[seat].name: total for seat, total in game.match.totals.items()}

    @property
    def moves(self):
        return [move.code for move in self.game.latest.moves.all()]

    @property
    def moment(self):
        return playing.MoveNumber(len(self.game.hands), len(self.moves) + 1)

    def person(self, name):
        return next(person for person in self.game.room.people.values() if person.name == name)

    def seat(self, name):
        return self.person(name).seat_id

    def phone(self, name):
        """The id of a phone that holds this person's seat."""
        phone = phone_of({COOKIE: f"phone-{self.person(name).pk}"})
        seat(self.session, phone, self.person(name).pk)
        return phone

    def client(self, name):
        self.phone(name)
        client = Client()
        client.cookies[COOKIE] = f"phone-{self.person(name).pk}"
        return client

    def deal(self, *held, top="2H", stock=""):
        """The hands are listed from the dealer's left."""
        deck = stacked_deck(*(held or (DARAS, SHIRINS)), top=top, stock=stock)
        with patch.object(playing, "shuffle", return_value=deck):
            playing.deal(self.session, self.game.next_number)
        return self

    def play(self, *moves):
        """On the device that is passed round."""
        for move in moves:
            playing.play_on_shared_device(self.session, self.moment, read_move(move))
        return self

    def score(self, winner, **left):
        hands.score_hand(self.session, self.game.next_number, self.seat(winner), self.left(**left))
        return self

    def left(self, **left):
        return {self.seat(name): read_cards(cards) for name, cards in left.items()}
